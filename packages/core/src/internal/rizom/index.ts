// Only an entry, for @agentfmt/rizom. Code in core imports the rules themselves.
export * from '../../formats/rizom/rules/index.ts';
