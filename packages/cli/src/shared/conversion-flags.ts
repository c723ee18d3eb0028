import type { Format } from '@agentfmt/core';
import { currentConverter } from '@agentfmt/core/node';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface ConversionFlags {
  from?: Format;
  set?: string[];
  supply?: string;
  skills?: string[];
  skip?: string[];
  embedFiles?: boolean;
  toolMap?: Record<string, string[]>;
  modelMap?: Record<string, string>;
  textMap?: Record<string, string>;
  accept?: string[];
  routine?: string;
  dropRestrictions?: boolean;
  dropRestrictionsFor?: string[];
  allTools?: boolean;
  a2aVersion?: '0.3' | '1.0';
  strict?: boolean;
  verbose?: boolean;
}

/** What `addTargetFlags` adds about the output, and the flags that go with it. */
export interface TargetFlags {
  to: Format;
  base?: string;
  prune?: boolean;
  zip?: boolean | undefined;
  force?: boolean;
  dryRun?: boolean;
  json?: boolean;
  dropRestrictions?: boolean;
}

/** An option whose value is a format's name, in any letter case. */
export function formatOption(flags: string, description: string): Option {
  const { formats } = currentConverter();
  return new Option(flags, description).choices(formats).argParser((text): Format => {
    const format = formats.find((name) => name === text.toLowerCase());
    if (format) return format;
    throw new InvalidArgumentError(`The formats are ${formats.join(', ')}.`);
  });
}

export const fromOption = (): Option =>
  formatOption('--from <format>', "the input's format; by default it is detected from the content");

const append = (value: string, values: string[] = []): string[] => [...values, value];

/** A comma in braces or parentheses belongs to its word, as in `pdf-{read,write}`. */
const appendWords = (text: string, words: string[] = []): string[] => [
  ...words,
  ...(text.match(/(?:\{[^{}]{0,500}\}|\([^()]{0,500}\)|[^,])+/g) ?? [])
    .map((word) => word.trim())
    .filter(Boolean),
];

/** The whole text counts too, since a path may hold a comma, or be empty for the agent itself. */
const appendPaths = (text: string, paths: string[] = []): string[] => appendWords(text, [...paths, text]);

function pairsIn(text: string, example: string): [from: string, to: string][] {
  return appendWords(text).map((pair) => {
    const [from, to] =
      /^(.+)=(.+)$/
        .exec(pair)
        ?.slice(1)
        .map((name) => name.trim()) ?? [];
    if (!from || !to) throw new InvalidArgumentError(`Expected pairs such as ${example}.`);
    return [from, to];
  });
}

function appendTools(text: string, given: Record<string, string[]> = {}): Record<string, string[]> {
  const tools = new Map(Object.entries(given));
  for (const [from, to] of pairsIn(text, 'Read=files,Grep=search'))
    tools.set(from, [...(tools.get(from) ?? []), to]);
  return Object.fromEntries(tools);
}

const appendPairs =
  (example: string) =>
  (text: string, given: Record<string, string> = {}): Record<string, string> => ({
    ...given,
    ...Object.fromEntries(pairsIn(text, example)),
  });

/** The flags of every command that converts. */
export function addConversionFlags(command: Command): Command {
  return command
    .option(
      '--set <path=value>',
      'set a field of the output, such as trigger.source=clipboard; repeatable',
      append,
    )
    .option('--supply <file>', 'a JSON file with part of the output; --set wins over it')
    .option('--skills <a,b>', 'convert only these skills, commands and subagents; globs work', appendWords)
    .option('--skip <a,b>', 'convert all but these', appendWords)
    .addOption(new Option('--embed-files').hideHelp())
    .option('--no-embed-files', "do not add a skill's files to the end of its text")
    .option('--drop-restrictions', 'agree to lose restrictions that the target does not support')
    .option('--drop-restrictions-for <a,b>', 'agree to that only for these parts; globs work', appendWords)
    .option('--strict', 'refuse the conversion if it breaks the agent or loses a value')
    .option('--accept <paths>', 'with --strict, allow losses at these paths of the report', appendPaths)
    .option('--verbose', 'print the whole report');
}

/** The further flags of a command that can write any format. */
export function addTargetFlags(command: Command): Command {
  return command
    .option('--base <path>', 'an existing file or folder in the target format, to update from the input')
    .option('--prune', 'let an update in place remove what is not in the input')
    .option('--zip', 'write a folder as a zip; the default if --out ends in .zip')
    .option('--dry-run', 'list what would be created, changed and removed, and write nothing')
    .option('--routine <name>', "make this Houston routine the Cogitae agent's timer")
    .option(
      '--tool-map <from=to>',
      "the target's name for a tool, such as Read=files; repeatable",
      appendTools,
    )
    .option(
      '--model-map <from=to>',
      "the target's name for a model, such as sonnet=gpt-5.5; repeatable",
      appendPairs('sonnet=gpt-5.5'),
    )
    .option(
      '--text-map <from=to>',
      'words to replace in every text, such as CLAUDE.md=AGENTS.md; repeatable',
      appendPairs('CLAUDE.md=AGENTS.md'),
    )
    .option('--all-tools', 'let a Cogitae output use every tool')
    .addOption(
      new Option('--a2a-version <version>', 'the version of an a2a output; by default 0.3').choices([
        '0.3',
        '1.0',
      ]),
    );
}
