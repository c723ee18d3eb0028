import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agentfmt } from '../../support/command.ts';
import { root } from './blocks.ts';

const TOKEN = /#.*|[\n|&;()<>]|(?:'[^']*'|"(?:\\.|[^"\\])*"|[^\s'"|&;()<>])+/g;

const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The words of each simple command, without the variables and the `npx` before them. */
function commandsOf(code: string) {
  const commands: string[][] = [[]];
  for (const token of code.replaceAll('\\\n', ' ').match(TOKEN) ?? []) {
    const words = commands.at(-1);
    if (/^[#\n|&;()<>]/.test(token)) commands.push([]);
    else if (words.length > 0 || !/^(\w+=|(npx|do|then|if)$)/.test(token)) words.push(token);
  }
  return commands;
}

const helps = new Map<string, Promise<string>>();

function helpOf(command: string[]) {
  const key = command.join(' ');
  if (!helps.has(key))
    helps.set(
      key,
      agentfmt([...command, '--help']).then(({ stdout }) => stdout),
    );
  return helps.get(key);
}

async function checkAgentfmt(words: string[], command: string[] = []) {
  const help = await helpOf(command);
  const name = ['agentfmt', ...command].join(' ');
  const [, subcommands] = help.split(/^Commands:$/m);
  const [next, ...rest] = words;
  if (subcommands && next && !next.startsWith('-')) {
    const known = subcommands.split('\n\n')[0].match(/(?<=^ {2})[\w-]+/gm);
    return known.includes(next)
      ? checkAgentfmt(rest, [...command, next])
      : [`${name} has no command ${next}`];
  }
  const flags = help.match(/(?<=^ {2}(-\w, )?)--?[\w-]+/gm);
  return words
    .flatMap((word) => word.match(/^--?[a-z][\w-]*/i) ?? [])
    .filter((flag) => !flags.includes(flag))
    .map((flag) => `${name} has no flag ${flag}`);
}

function checkNpm(words: string[]) {
  const [verb, operand] = words.filter((word) => !word.startsWith('-'));
  const script = verb === 'run' ? operand : verb?.match(/^(test|start)$/)?.[0];
  return script && !(script in scripts) ? [`package.json has no script ${script}`] : [];
}

/** The commands, flags and npm scripts that a shell block names and that do not exist. */
export async function unknownNames(code: string): Promise<string[]> {
  const problems = commandsOf(code).map(([program, ...words]) => {
    if (program === 'agentfmt') return checkAgentfmt(words);
    return program === 'npm' ? checkNpm(words) : [];
  });
  return (await Promise.all(problems)).flat();
}
