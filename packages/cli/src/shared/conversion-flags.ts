import { type Format, formats } from '@agentfmt/core';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface ConversionFlags {
  from?: Format;
  set?: string[];
  supply?: string;
  base?: string;
  skills?: string[];
  routine?: string;
  dropRestrictions?: boolean;
  allTools?: boolean;
  a2aVersion?: '0.3' | '1.0';
  strict?: boolean;
  dryRun?: boolean;
}

/** An option whose value is a format's name, in any letter case. */
export function formatOption(flags: string, description: string): Option {
  return new Option(flags, description).choices(formats).argParser((text): Format => {
    const format = formats.find((name) => name === text.toLowerCase());
    if (format) return format;
    throw new InvalidArgumentError(`The formats are ${formats.join(', ')}.`);
  });
}

export const fromOption = (): Option =>
  formatOption('--from <format>', "the input's format; by default its content decides");

const append = (value: string, values: string[] = []): string[] => [...values, value];

const appendWords = (text: string, words: string[] = []): string[] => [
  ...words,
  ...text
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean),
];

/** The flags of every command that converts. */
export function addConversionFlags(command: Command): Command {
  return command
    .option(
      '--set <path=value>',
      'set a field of the output, such as trigger.source=clipboard; repeatable',
      append,
    )
    .option('--supply <file>', 'a JSON file with part of the output; --set wins over it')
    .option('--skills <a,b>', 'carry only these skills', appendWords)
    .option('--drop-restrictions', 'agree to lose tool restrictions that the target cannot express')
    .option('--strict', 'refuse to drop or shorten anything');
}

/** The further flags of a command that can write any format. */
export function addTargetFlags(command: Command): Command {
  return command
    .option('--base <path>', 'a document or folder in the target format, to update with what differs')
    .option('--dry-run', 'list what would be created, changed and removed, and write nothing')
    .option('--routine <name>', "make this Houston routine the Cogitae agent's timer")
    .option('--all-tools', 'let a Cogitae output use every tool')
    .addOption(
      new Option('--a2a-version <version>', 'the version of an a2a output; by default 0.3').choices([
        '0.3',
        '1.0',
      ]),
    );
}
