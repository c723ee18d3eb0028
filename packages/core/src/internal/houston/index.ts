// Only an entry, for @agentfmt/houston. Code in core imports the rules themselves.
export * from '../../formats/houston/rules/index.ts';
