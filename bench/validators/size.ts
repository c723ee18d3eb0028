import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { kilobytes, printTable } from '../harness/report.ts';
import { contests } from './contest.ts';
import { writePrograms } from './programs.ts';

function bundledBytes(program: string): number {
  const options = { bundle: true, minify: true, format: 'esm', write: false, tsconfigRaw: {} } as const;
  return gzipSync(buildSync({ ...options, entryPoints: [program] }).outputFiles[0]?.contents ?? '').length;
}

const rows = contests.map((contest) => {
  const [ours, ...peers] = Object.entries(writePrograms(contest)).map(([who, program]) => ({
    who,
    bytes: bundledBytes(program),
  }));
  const listed = peers
    .sort((a, b) => a.bytes - b.bytes)
    .map(({ who, bytes }) => `${who} ${kilobytes(bytes)}`);
  return [contest.name, kilobytes(ours?.bytes ?? Number.NaN), listed.join(', ')];
});

printTable(
  'A browser bundle, minified and gzipped (target: at most 6 KB)',
  ['Validator', 'agentfmt', 'Peers, smallest first'],
  rows,
);
