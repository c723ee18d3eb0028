import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Block, blocksOf, root, writtenPages } from './support/blocks.ts';
import { unknownNames } from './support/commands.ts';
import { type Compiled, compile } from './support/compile.ts';
import { openWorkshop } from './support/workshop.ts';

const pages = writtenPages()
  .map((page) => ({ page, blocks: blocksOf(readFileSync(join(root, page), 'utf8')) }))
  .filter(({ blocks }) => blocks.length > 0);

const mistakes = [
  [
    'ts check-only',
    "import { AgentIR } from '@agentfmt/houston';\nAgentIR.parse({}).nome;",
    /line 3: .*nome/,
  ],
  ['ts', "import { AgentIR } from '@agentfmt/houston';\nAgentIR.parse({});", /ValidationError/],
  ['sh', 'agentfmt validate absent.json | cat\ntrue', /no such file/],
  ['sh', 'echo one; echo two\n```\n```text output\ntwo\none', /did not print "one"/],
  ['sh fails', 'npx agentfmt validate examples/release-notes', /exited with 0/],
  ['sh fails', 'agentfmt validate --colour examples/release-notes', /no flag --colour/],
  // The guard lets only 127.0.0.1 through, so it stops even a socket of the example's own.
  [
    'ts',
    "import net from 'node:net';\nnet.createServer().listen('own.sock').unref();\nnet.connect('own.sock').end();",
    /needs the network/,
  ],
  ['sh check-only', 'echo "open', /unexpected EOF/],
  ['sh check-only', 'A=1 npx agentfmt rizom fetch', /no command fetch/],
  ['sh check-only', 'true && agentfmt houston publish . \\\n  --dry', /no flag --dry/],
  ['sh check-only', 'npm run absent', /no script absent/],
].map(([info, code, problem]) => ({ block: blocksOf(`\`\`\`${info}\n${code}\n\`\`\``)[0], problem }));

/** The shell's own exit codes, and that of the guards against the network: never the failure that a page means. */
const ACCIDENTS = [null, 70, 126, 127];

let workshop: Awaited<ReturnType<typeof openWorkshop>>;
let compiled: Map<Block, Compiled>;

beforeAll(async () => {
  workshop = await openWorkshop();
  const blocks = [...pages.flatMap(({ blocks }) => blocks), ...mistakes.map(({ block }) => block)];
  compiled = compile(
    blocks.filter(({ language }) => language === 'ts'),
    workshop.folder,
  );
}, 180_000);

afterAll(() => workshop?.close());

function firstAbsent(lines: string[], output: string) {
  const printed = output.split('\n').map((line) => line.trimEnd());
  let from = 0;
  return lines.find((line) => {
    from = printed.indexOf(line.trimEnd(), from) + 1;
    return from === 0;
  });
}

async function problemsOf(block: Block, desk: string): Promise<string[]> {
  const isShell = block.language === 'sh';
  const { file, errors = [] } = compiled.get(block) ?? {};
  // Success shows that the names exist, so only the other modes need them looked up.
  const problems = isShell && block.mode !== 'run' ? await unknownNames(block.code) : errors;
  if (problems.length > 0 || (!isShell && block.mode === 'check-only')) return problems;

  const { code, output } =
    block.mode === 'check-only'
      ? await workshop.parse(block.code)
      : await workshop.run(isShell ? block.code : `node '${file}'`, desk);
  const isRight = block.mode === 'fails' ? code !== 0 && !ACCIDENTS.includes(code) : code === 0;
  if (!isRight) return [`exited with ${code}:\n${output}`];
  const absent = firstAbsent(block.prints, output);
  return absent === undefined ? [] : [`did not print "${absent}":\n${output}`];
}

describe.each(pages)('$page', ({ blocks }) => {
  let desk: string;
  beforeAll(() => {
    desk = workshop.newDesk();
  });

  it.each(blocks)('line $line: $language, $mode', async (block) => {
    expect(await problemsOf(block, desk)).toEqual([]);
  });
});

it.each(mistakes)('finds the mistake in $block.code', async ({ block, problem }) => {
  expect((await problemsOf(block, workshop.newDesk())).join('\n')).toMatch(problem);
});
