import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { AgentIR, BrainCard, CogitaeAgent, type Validator } from '@agentfmt/core/validators';
import { duration, printTable } from '../harness/report.ts';
import { documents, type FormatId } from './documents.ts';

const HEAP_MB = 256;
const TIME_LIMIT_MS = 20_000;
const MILLION = 1_000_000;

const validators: Record<FormatId, Validator<unknown>> = {
  houston: AgentIR,
  rizom: BrainCard,
  cogitae: CogitaeAgent,
};
const many = (item: unknown): unknown[] => new Array(MILLION).fill(item);
const keys = (): object => Object.fromEntries(many(1).map((value, index) => [`key${index}`, value]));
const nested = (): unknown => JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
/** By way of JSON, so that the text is flat in memory before the clock starts. */
const long = (start: string, middle: string, end = ''): string =>
  JSON.parse(`"${start}${middle.repeat((50 * MILLION) / Buffer.byteLength(middle))}${end}"`);
const creator = (url: string): object => ({ identity: { creator: { url } } });

/** Each case is a format, and fields to put into a valid document. */
const cases: Record<string, [FormatId, () => object]> = {
  'A million valid items': ['cogitae', () => ({ tools: many('read') })],
  'A million valid items, where 64 are allowed': [
    'houston',
    () => ({ skills: many({ slug: 'a', body: 'b' }) }),
  ],
  'A million wrong items': ['rizom', () => ({ skills: many({ id: 1 }) })],
  'A million unknown keys': ['houston', keys],
  'A million unknown keys, and no required one': ['cogitae', () => ({ activeHours: keys() })],
  '100,000 levels in a forbidden field': ['houston', () => ({ extra: nested() })],
  '100,000 levels in an ignored field': ['rizom', () => ({ extra: nested() })],
  'A 50 MB text': ['houston', () => ({ instructions: long('', '語') })],
  'A 50 MB text, counted in bytes': ['rizom', () => ({ anchor: { name: long('', 'a') } })],
  'A 50 MB near miss of a slug': ['houston', () => ({ skills: [{ slug: long('', 'a', '!') }] })],
  'A 50 MB near miss of an integration': ['houston', () => ({ integrations: [long('', 'A', '!')] })],
  'A 50 MB near miss of a URI': ['houston', () => creator(long('https://', 'a:', ' '))],
  'A 50 MB near miss of a Lexicon URI': ['rizom', () => ({ siteUrl: long('https://', 'a', ' ') })],
  'A 50 MB near miss of a date': ['rizom', () => ({ createdAt: long('2026-01-31T09:30:00.', '1', '!') })],
};

function measure([format, fields]: [FormatId, () => object]): string[] {
  const input = Object.assign(documents(format, 'typical', 1)[0] ?? {}, fields());
  const start = performance.now();
  const result = validators[format].safeParse(input);
  return [
    result.success ? 'valid' : `invalid, issues: ${result.issues.length}`,
    duration(performance.now() - start),
  ];
}

function measureUnderCaps(name: string): string[] {
  const args = [...process.execArgv, `--max-old-space-size=${HEAP_MB}`, fileURLToPath(import.meta.url), name];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: TIME_LIMIT_MS });
  if (status === 0) return JSON.parse(stdout);
  process.exitCode = 1;
  return ['**none**', ''];
}

const chosen = cases[process.argv[2] ?? ''];
if (chosen) console.log(JSON.stringify(measure(chosen)));
else {
  printTable(
    `A first \`safeParse\` of bad input, in a ${HEAP_MB} MB heap`,
    ['Input', 'Verdict', 'Time'],
    Object.keys(cases).map((name) => [name, ...measureUnderCaps(name)]),
  );
}
