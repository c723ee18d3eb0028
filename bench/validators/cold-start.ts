import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { bestOf } from '../harness/race.ts';
import { duration, printTable, times } from '../harness/report.ts';
import { contests } from './contest.ts';
import { documents } from './documents.ts';
import { writePrograms } from './programs.ts';

/** Returns a turn: the milliseconds from `import` to the first verdict, as a new process sees them. */
function coldStart(program: string, document: unknown): () => number {
  const starter = program.replace(/\.js$/, '-start.js');
  writeFileSync(
    starter,
    `const document = JSON.parse(${JSON.stringify(JSON.stringify(document))});
    const start = performance.now();
    const { default: check } = await import('${pathToFileURL(program)}');
    if (!check(document)) throw new Error('A wrong verdict');
    const elapsed = performance.now() - start;
    process.stdout.write(String(elapsed));`,
  );
  return () => Number(execFileSync(process.execPath, [starter], { encoding: 'utf8' }));
}

const rows = contests.map((contest) => {
  const [document] = documents(contest.format, 'typical', 1);
  const turns = Object.entries(writePrograms(contest)).map(([who, program]) => [
    who,
    coldStart(program, document),
  ]);
  const {
    agentfmt = Number.NaN,
    'precompiled Ajv': precompiled,
    ...peers
  } = bestOf<string>(Object.fromEntries(turns), 10);
  const ranked = Object.entries(peers).sort(([, a], [, b]) => a - b);
  const share = agentfmt / Math.min(...Object.values(peers));
  return [
    contest.name,
    duration(agentfmt),
    ranked.map(([peer, ms]) => `${peer} ${duration(ms)}`).join(', '),
    times(share),
    precompiled ? duration(precompiled) : '',
  ];
});

printTable(
  'Import of `@agentfmt/core/validators` and a first validation, in a new process',
  [
    'Validator',
    'agentfmt',
    'Peers, fastest first',
    'Time against the fastest',
    'Ajv, compiled in a build step',
  ],
  rows,
);
