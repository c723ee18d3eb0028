import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type FileMap, type Format, formatInfo, formats } from '@agentfmt/core';
import { syncedProject, writeFiles } from '../harness/project.ts';
import { bestOf } from '../harness/race.ts';
import { duration, printTable, times } from '../harness/report.ts';
import { everyFormat, flagsFor, subagent } from './agents.ts';

const repository = fileURLToPath(new URL('../..', import.meta.url));
const cli = join(repository, 'packages/cli');
const bin = join(cli, JSON.parse(readFileSync(join(cli, 'package.json'), 'utf8')).bin.agentfmt);
const root = mkdtempSync(join(tmpdir(), 'agentfmt-bench-'));
process.on('exit', () => rmSync(root, { recursive: true }));

const write = (files: FileMap): void => writeFiles(root, files);

/** A turn: the milliseconds that a new Node process takes, with no output left from an earlier turn. */
const node =
  (...args: string[]) =>
  (): number => {
    rmSync(join(root, 'out'), { recursive: true, force: true });
    const start = performance.now();
    execFileSync(process.execPath, args, { cwd: root, stdio: 'ignore' });
    return performance.now() - start;
  };

function peakMegabytes(args: string[]): number {
  node('--require', './peak.cjs', ...args)();
  return Number(readFileSync(join(root, 'peak'), 'utf8')) / 1024;
}

for (const scale of [1, 10]) {
  for (const [format, agent] of Object.entries(everyFormat(scale))) {
    const isFile = typeof agent === 'string' || agent instanceof Uint8Array;
    const isFolder = formatInfo(format as Format).container === 'folder';
    const name = `${scale}/${format}`;
    if (isFolder) writeFiles(join(root, name), agent as FileMap);
    else write({ [name]: isFile ? agent : JSON.stringify(agent, null, 2) });
  }
  writeFiles(join(root, `${scale}/project`), syncedProject(scale));
  write({ [`${scale}/enter.cjs`]: "process.chdir(__dirname + '/project');" });
}
const subagents = Array.from({ length: 1000 }, (_, index) => `agents/${index}.md`);
write({
  ...Object.fromEntries(subagents.map((path, index) => [path, subagent(index)])),
  'empty.cjs': '',
  'peak.cjs':
    "process.on('exit', () => require('fs').writeFileSync(__dirname + '/peak', String(process.resourceUsage().maxRSS)));",
  'plain.cjs': `const fs = require('fs');
    const { load } = require(${JSON.stringify(join(repository, 'node_modules/js-yaml'))});
    fs.mkdirSync('out');
    for (const [index, path] of process.argv.slice(2).entries()) {
      const text = fs.readFileSync(path, 'utf8');
      const end = text.indexOf('\\n---\\n');
      let data = {};
      try { data = load(text.slice(4, end)); } catch {}
      fs.writeFileSync('out/' + index + '.json', JSON.stringify({ ...data, body: text.slice(end + 5) }, null, 2));
    }`,
});

const validations = Object.fromEntries(
  formats.map((format) => [format, node(bin, 'validate', `1/${format}`, '--from', format)]),
);
const { empty = Number.NaN, ...validated } = bestOf<string>({ empty: node('empty.cjs'), ...validations }, 8);
printTable(
  `\`agentfmt validate\` on one agent of 50 KB (an empty Node process takes ${duration(empty)})`,
  ['Format', 'Time', 'Against an empty process'],
  Object.entries(validated).map(([format, ms]) => [format, duration(ms), times(ms / empty)]),
);

const convertArgs = (inputs: string[], to: Format): string[] => [
  bin,
  'convert',
  ...inputs,
  ...flagsFor(to),
  '--out',
  'out',
];
const { plain, ...batches } = bestOf(
  {
    plain: node('plain.cjs', ...subagents),
    houston: node(...convertArgs(subagents, 'houston')),
    cogitae: node(...convertArgs(subagents, 'cogitae')),
  },
  7,
);
printTable(
  `\`agentfmt convert\` on 1,000 subagents (a script that only reads, parses and writes them takes ${duration(plain)})`,
  ['To', 'Time', 'Against the script'],
  Object.entries(batches).map(([to, ms]) => [to, duration(ms), times(ms / plain)]),
);

type Work = [name: string, args: (scale: number) => string[]];
const works: Work[] = [
  ...formats.map(
    (from): Work => [
      `convert ${from} to cogitae`,
      (scale) => convertArgs([`${scale}/${from}`, '--from', from], 'cogitae'),
    ],
  ),
  ...formats
    .filter((to) => to !== 'cogitae')
    .map((to): Work => [`convert cogitae to ${to}`, (scale) => convertArgs([`${scale}/cogitae`], to)]),
  ['convert 100 subagents', (scale) => convertArgs(subagents.slice(0, 100 * scale), 'houston')],
  ['validate 100 subagents', (scale) => [bin, 'validate', ...subagents.slice(0, 100 * scale)]],
  [
    'sync 60 parts to four tools, --dry-run',
    (scale) => ['--require', `./${scale}/enter.cjs`, bin, 'sync', '--dry-run'],
  ],
  ['diff', (scale) => [bin, 'diff', `${scale}/houston`, `${scale}/houston`]],
  [
    'houston publish --dry-run',
    (scale) => [
      bin,
      'houston',
      'publish',
      `${scale}/houston-folder`,
      '--dry-run',
      '--store',
      'http://127.0.0.1:9',
    ],
  ],
  [
    'rizom site',
    (scale) => [bin, 'rizom', 'site', `${scale}/rizom`, '--out', 'out', '--account', 'brain.example.com'],
  ],
];
printTable(
  'Commands, start-up included',
  ['Command', 'Usual', 'Ten times larger', 'Growth', 'Peak memory', 'Growth'],
  works.map(([name, args]) => {
    const { small, large } = bestOf({ small: node(...args(1)), large: node(...args(10)) }, 3);
    const [least = 0, most = 0] = [1, 10].map((scale) => peakMegabytes(args(scale)));
    return [
      name,
      duration(small),
      duration(large),
      times(large / small),
      `${least.toFixed(0)} to ${most.toFixed(0)} MB`,
      times(most / least),
    ];
  }),
);
