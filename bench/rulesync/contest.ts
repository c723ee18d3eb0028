import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bestOf } from '../harness/race.ts';
import { Random } from '../harness/random.ts';
import { duration, printTable, times } from '../harness/report.ts';

const COUNT = 1000;
const TARGET = 4;
const TOOL_LISTS = ['', 'tools: Read, Grep, Glob\n', 'tools: Read, Edit, Write, Bash\n'];
const OUT = '.github/agents';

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
const project = join(home, 'project');
mkdirSync(join(project, '.claude/agents'), { recursive: true });

// Each is about 6 KB, and valid YAML, since rulesync stops at a file that is not.
const random = new Random(17);
for (let index = 0; index < COUNT; index++) {
  const description = JSON.stringify(random.text(100, 400));
  const tools = TOOL_LISTS[index % TOOL_LISTS.length];
  const body = random.list(4, 20, () => random.text(400, 600)).join('\n\n');
  writeFileSync(
    join(project, `.claude/agents/agent-${index}.md`),
    `---\nname: agent-${index}\ndescription: ${description}\n${tools}model: sonnet\n---\n\n${body}\n`,
  );
}

/** A turn: the milliseconds that a package's command takes, with no network, to write every agent anew. */
function command(folder: string, ...args: string[]): () => number {
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = join(folder, String(Object.values(bin)[0]));
  return () => {
    rmSync(join(project, OUT), { recursive: true, force: true });
    const start = performance.now();
    execFileSync('unshare', ['--map-root-user', '--net', node, script, ...args], {
      cwd: project,
      env: { HOME: home, PATH: '/usr/bin:/bin' },
      stdio: 'ignore',
    });
    const elapsed = performance.now() - start;
    const written = readdirSync(join(project, OUT)).length;
    if (written !== COUNT) throw new Error(`${script} wrote ${written} of ${COUNT} agents.`);
    return elapsed;
  };
}

const ours = ['convert', '.claude/agents', '--to', 'copilot-agent', '--out', OUT];
const theirs = ['convert', '--from', 'claudecode', '--to', 'copilot', '--features', 'subagents'];
const { agentfmt, rulesync } = bestOf(
  {
    agentfmt: command(join(here, '../../packages/cli'), ...ours),
    rulesync: command(join(here, 'node_modules/rulesync'), ...theirs),
  },
  7,
);
printTable(
  `1,000 subagents to Copilot agents, on Node ${version} (target: ${TARGET}× as fast as rulesync 17)`,
  ['agentfmt', 'rulesync', 'Ratio'],
  [[duration(agentfmt), duration(rulesync), times(rulesync / agentfmt, rulesync / agentfmt >= TARGET)]],
);
