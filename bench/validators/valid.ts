import { readFileSync } from 'node:fs';
import { race } from '../harness/race.ts';
import { duration, printTable, times, versions } from '../harness/report.ts';
import { contests, passOver } from './contest.ts';
import { documents } from './documents.ts';

const againstPeers: string[][] = [];
const againstIs: string[][] = [];
const leads: number[] = [];

for (const { format, name, validator, specFile, peers } of contests) {
  const spec = JSON.parse(readFileSync(specFile, 'utf8'));
  const { is, parse, safeParse } = validator;
  const checks: Record<string, (value: unknown) => unknown> = {
    is,
    parse,
    safeParse: (value) => safeParse(value).success,
  };
  for (const [peer, file] of Object.entries(peers))
    checks[peer] = (await import(`./peers/${file}.ts`)).prepare(spec);

  for (const size of ['typical', 'large'] as const) {
    const inputs = documents(format, size);
    const passes = Object.entries(checks).map(([who, check]) => [who, passOver(inputs, check)]);
    const result = race<string>(Object.fromEntries(passes), { rounds: 30, turnMs: 20 });
    const ms = (who: string): number => (result[who] ?? Number.NaN) / inputs.length;

    const ranked = Object.keys(peers).sort((a, b) => ms(a) - ms(b));
    const lead = Math.min(...ranked.map(ms)) / ms('is');
    leads.push(lead);
    const cell = `${name}, ${size}`;
    againstPeers.push([
      cell,
      duration(ms('is')),
      ranked.map((peer) => `${peer} ${duration(ms(peer))}`).join(', '),
      times(lead),
    ]);
    const costs = ['parse', 'safeParse'].map((method) => ms(method) / ms('is'));
    againstIs.push([cell, ...costs.map((cost) => times(cost))]);
  }
}

const mean = leads.reduce((product, lead) => product * lead) ** (1 / leads.length);
printTable(
  '`is` on valid documents',
  ['Documents', 'agentfmt', 'Peers, fastest first', 'Lead'],
  [...againstPeers, ['Geometric mean', '', '', times(mean)]],
);
printTable('Time against `is`', ['Documents', '`parse`', '`safeParse`'], againstIs);
console.log(`Peers: ${versions('ajv', 'typebox', 'zod', 'sury', '@atcute/lexicons', '@atproto/lexicon')}.\n`);
