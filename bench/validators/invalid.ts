import { readFileSync } from 'node:fs';
import { compile } from 'zod';
import { race } from '../harness/race.ts';
import { Random } from '../harness/random.ts';
import { duration, printTable, times } from '../harness/report.ts';
import { contests, passOver } from './contest.ts';
import { documents } from './documents.ts';
import { prepare as prepareAjv } from './peers/ajv.ts';
import { toZod } from './peers/zod.ts';

/** Turns a few values, anywhere in the document, to `null`, which no field allows. */
function spoil(document: Record<string, unknown>, random: Random): void {
  for (let faults = random.int(1, 3); faults > 0; faults--) {
    let parent = document;
    let key = random.pick(Object.keys(parent));
    for (
      let child = parent[key];
      child instanceof Object && Object.keys(child).length > 0;
      child = parent[key]
    ) {
      parent = child as Record<string, unknown>;
      key = random.pick(Object.keys(parent));
    }
    parent[key] = null;
  }
}

const rows: string[][] = [];
for (const { format, name, validator, specFile } of contests.filter((contest) => 'Ajv' in contest.peers)) {
  const spec = JSON.parse(readFileSync(specFile, 'utf8'));
  const ajv = prepareAjv(spec, { allErrors: true });
  const zod = toZod(spec);
  const compiledZod = compile(zod);
  for (const size of ['typical', 'large'] as const) {
    const inputs = documents(format, size);
    const random = new Random(1);
    for (const document of inputs) spoil(document, random);
    const ms = race(
      {
        ours: passOver(inputs, (value) => !validator.safeParse(value).success),
        ajv: passOver(inputs, (value) => !ajv(value)),
        zod: passOver(inputs, (value) => zod.safeParse(value).error?.issues),
        compiledZod: passOver(inputs, (value) => compiledZod.safeParse(value).error?.issues),
      },
      { rounds: 20 },
    );
    const peers = [ms.ajv, Math.min(ms.zod, ms.compiledZod)];
    const each = [ms.ours, ...peers].map((total) => duration(total / inputs.length));
    rows.push([`${name}, ${size}`, ...each, times(ms.ours / Math.min(...peers))]);
  }
}

printTable(
  'Listing all issues of a document with one to three faults',
  ['Documents', 'agentfmt', 'Ajv', 'Zod', 'Time against the faster'],
  rows,
);
