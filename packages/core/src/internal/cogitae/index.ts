// Only an entry, for @agentfmt/cogitae. Code in core imports the rules themselves.
export * from '../../formats/cogitae/rules/index.ts';
