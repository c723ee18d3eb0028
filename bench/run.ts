import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';

/** A suite is a script that prints Markdown. Each gets its own process, so that none warms up another. */
const suites = new Map([
  ['validators', 'validators/valid.ts'],
  ['invalid', 'validators/invalid.ts'],
  ['size', 'validators/size.ts'],
  ['cold-start', 'validators/cold-start.ts'],
  ['bad-input', 'validators/bad-input.ts'],
  ['library', 'width/library.ts'],
  ['projects', 'width/projects.ts'],
  ['command', 'width/command.ts'],
  ['rulesync', 'rulesync/contest.ts'],
  ['store', 'width/store.ts'],
  ['discovery', 'discovery.ts'],
  ['typing', 'typing.ts'],
]);

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !suites.has(name));
if (unknown.length > 0) {
  console.error(`No suite is called ${unknown.join(' or ')}. Choose from: ${[...suites.keys()].join(', ')}.`);
  process.exit(2);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}, ${memory} GB\n`,
);

for (const [name, file] of suites) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  // Extra certificates slow every Node start alike, which would flatter each ratio to an empty process.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TSX_TSCONFIG_PATH: here('tsconfig.json') };
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', here(file)], { env, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
