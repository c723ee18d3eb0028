import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Counts, claudeProject, marksOf, usualCounts, writeFiles } from '../harness/project.ts';
import { bestOf } from '../harness/race.ts';
import { duration, printTable, times } from '../harness/report.ts';

const ROUNDS = 9;

interface Job {
  readonly name: string;
  readonly counts: Counts;
  readonly ours: string;
  readonly theirs: string;
}

const JOBS: readonly Job[] = [
  {
    name: 'A project of 60 parts to OpenCode',
    counts: usualCounts(),
    // Into a folder of its own, since in place we would leave out what OpenCode loads where it is.
    ours: '. --to opencode --out out',
    theirs: '--from claudecode --to opencode --features rules,mcp,commands,subagents,skills',
  },
  {
    name: '1,000 subagents to Copilot agents',
    counts: { subagents: 1000 },
    ours: '.claude/agents --to copilot-agent --out .github/agents',
    theirs: '--from claudecode --to copilot --features subagents',
  },
];

const here = import.meta.dirname;
const node = process.env.BENCH_NODE ?? process.execPath;
const version = execFileSync(node, ['--print', 'process.versions.node'], { encoding: 'utf8' }).trim();
if (Number.parseInt(version, 10) < 22 || process.platform !== 'linux') {
  console.log(
    'The contest with rulesync was not run. It needs Linux, and Node 22 or its path in BENCH_NODE.\n',
  );
  process.exit();
}
execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', {
  cwd: here,
  stdio: ['ignore', 2, 2],
});

const home = mkdtempSync(join(tmpdir(), 'agentfmt-bench-'));
process.on('exit', () => rmSync(home, { recursive: true }));
const env = { HOME: home, TMPDIR: home, PATH: '/usr/bin:/bin' };

/** Throws unless every part is in some file of `folder`. */
function checkParts(folder: string, counts: Counts, script: string): void {
  const texts = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  const found = new Set(texts.flatMap((text) => text.match(/mark-[\w-]+/g) ?? []));
  const lacking = marksOf(counts).find((mark) => !found.has(mark));
  if (lacking) throw new Error(`${script} did not write ${lacking}.`);
}

/** A turn: the milliseconds that a package's command takes, with no network, to write every part anew. */
function command(folder: string, args: string, counts: Counts): () => number {
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = join(folder, String(Object.values(bin)[0]));
  const project = mkdtempSync(join(home, 'project-'));
  writeFiles(project, claudeProject(counts));
  execFileSync('git', ['init', '--quiet', project], { env, stdio: 'ignore' });
  const sources = readdirSync(project);
  return () => {
    const start = performance.now();
    execFileSync('unshare', ['--map-root-user', '--net', node, script, 'convert', ...args.split(' ')], {
      cwd: project,
      env,
      stdio: 'ignore',
    });
    const elapsed = performance.now() - start;
    const written = mkdtempSync(join(home, 'written-'));
    for (const name of readdirSync(project))
      if (!sources.includes(name)) renameSync(join(project, name), join(written, name));
    checkParts(written, counts, script);
    rmSync(written, { recursive: true });
    return elapsed;
  };
}

printTable(
  `Beside rulesync 17, on Node ${version}`,
  ['Job', 'agentfmt', 'rulesync', 'Lead'],
  JOBS.map(({ name, counts, ours, theirs }) => {
    const { agentfmt, rulesync } = bestOf(
      {
        agentfmt: command(join(here, '../../packages/cli'), ours, counts),
        rulesync: command(join(here, 'node_modules/rulesync'), theirs, counts),
      },
      ROUNDS,
    );
    return [name, duration(agentfmt), duration(rulesync), times(rulesync / agentfmt)];
  }),
);
