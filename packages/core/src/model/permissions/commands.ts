// The commands in a line of shell, as Claude Code finds them for its rules. It errs toward more: quotes hide none.

/** Each of these starts another command. */
const NEXT_COMMAND = /&&|\|\||[;|&\n`(){}]/;

/** A variable, or a program that runs the command after it. */
const WRAPPER = /^(\w+=|(env|sudo|doas|xargs|timeout|time|nice|nohup|stdbuf|setsid|command|exec)(\s|$))/;

/** A wrapper's own options come first, and none has more words than this. */
const MOST_SKIPPED = 20;

const withoutFolder = (command: string): string => command.replace(/^[^\s=]*\//, '');

export const commandsIn = (line: string): string[] =>
  line.split(NEXT_COMMAND).flatMap((part) => part.trim() || []);

/** A command, and those that it may stand for: `/bin/rm a` and `env A=1 rm a` may be `rm a`. */
export function spellingsOf(command: string): string[] {
  const spaces = WRAPPER.test(withoutFolder(command)) ? command.matchAll(/\s+/g) : [];
  const ends = [...spaces]
    .slice(0, MOST_SKIPPED)
    .map(({ index, 0: space }) => command.slice(index + space.length));
  return [command, ...ends].flatMap((one) => [one, withoutFolder(one)]);
}

/** Whether a pattern for commands may match one that stands for another. */
export const mayWrap = (pattern: string): boolean =>
  /^(\S*\/)?\*/.test(pattern) || WRAPPER.test(withoutFolder(pattern).replace(/\*.*/s, ''));
