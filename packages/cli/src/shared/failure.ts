import { join } from 'node:path';
import { ConversionError, type PlacedFinding, type Refusal } from '@agentfmt/core';
import { labelOf } from './inputs.ts';
import { issuesOf } from './issues.ts';
import { paint, safe } from './terminal.ts';

/** Values to paste for what a target most often lacks, by the path that `--set` takes. */
const SAMPLES = new Map([
  ['trigger', 'trigger.source=clipboard'],
  ['siteUrl', 'siteUrl=https://example.com'],
  ['anchor.category', 'anchor.category=person'],
  ['url', 'url=https://example.com/a2a'],
  ['supportedInterfaces.0.url', 'url=https://example.com/a2a'],
]);

const LISTED_ISSUES = 100;

/** `file:line:column: severity: message`, as editors read it. */
export function findingLine(
  input: string,
  { file, line, column, severity, message }: PlacedFinding,
  stream?: NodeJS.WriteStream,
): string {
  const place = [file ? join(input, file) : labelOf(input), line, column]
    .filter((part) => part !== undefined)
    .join(':');
  const text = file && message.startsWith(`${file}: `) ? message.slice(file.length + 2) : message;
  return `${paint('bold', safe(place), stream)}: ${paint(severity === 'error' ? 'red' : 'yellow', severity, stream)}: ${safe(text)}`;
}

/** Why an input was not converted and, for a refusal, the flags that would settle it. */
export function failureLines(input: string, error: unknown): string[] {
  const issues = issuesOf(error);
  const listed = issues.slice(0, LISTED_ISSUES);
  const more = issues.length > listed.length ? [`  and ${issues.length - listed.length} more`] : [];
  if (!(error instanceof ConversionError))
    return [...listed.map((issue) => findingLine(input, { ...issue, severity: 'error' })), ...more];
  const flags = [...new Set(error.issues.flatMap(flagFor))];
  return [
    `${paint('bold', safe(labelOf(input)))}: ${paint('red', 'refused')}, and nothing was written`,
    ...listed.map(({ code, message }) => `  ${paint('red', code.padEnd(12))}  ${safe(message)}`),
    ...more,
    ...(flags.length > 0
      ? [
          'To go ahead, add these flags, with your own values where they take one:',
          `  ${paint('bold', flags.join(' '))}`,
        ]
      : []),
    ...error.issues.flatMap(adviceFor).filter((advice, index, all) => all.indexOf(advice) === index),
  ];
}

function flagFor({ code, path }: Refusal): string[] {
  if (code === 'restrictions') return ['--drop-restrictions'];
  // In a folder, the first key is the manifest's file, which `--set` leaves out.
  const field = path.filter((key) => !String(key).endsWith('.json')).join('.');
  return code === 'missing' && field ? [`--set ${SAMPLES.get(field) ?? `${field}=NAME`}`] : [];
}

function adviceFor({ code, message }: Refusal): string[] {
  if (code === 'lossy') return ['Leave out --strict to accept these losses.'];
  if (code === 'too-large') return ['Shorten the source, or choose fewer skills with --skills a,b.'];
  return code === 'missing' && message.includes('one of the routines')
    ? ['For a routine, use --routine NAME in place of a trigger.']
    : [];
}
