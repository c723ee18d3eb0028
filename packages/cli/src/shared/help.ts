import { commandName } from './command-name.ts';

export const examples = (...commands: string[]): string =>
  `\nExamples:\n${commands.map((command) => `  ${command.replace(/\bagentfmt(?= )/g, commandName)}`).join('\n')}`;
