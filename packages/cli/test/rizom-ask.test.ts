import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { agentfmt, bin } from '../../../test/support/command.ts';
import { addA2aBrain, type Turn } from '../../rizom/test/a2a-server.ts';
import { setUp } from '../../rizom/test/set-up.ts';

async function brainThat(agent: (turn: Turn) => unknown, kind = {}) {
  const { network } = await setUp();
  const brain = addA2aBrain(network, agent, kind);
  const env = { RIZOM_PLC_URL: network.url, RIZOM_HANDLE_RESOLVER_URL: network.url, RIZOM_ALLOW_LOCAL: '1' };
  const ask = (args: string[], stdin?: string) =>
    agentfmt(['rizom', 'ask', brain.siteUrl, ...args], { env, stdin });
  return { brain, env, ask };
}

const HOSTILE = 'One\x1b]52;c;aGk=\x07\x9b2J\u202e\rover\r\nTwo';
const CONTROL_CODES = /[^\P{Cc}\n]|\u202e/u;

it('prints an answer as text that a terminal does not obey', async () => {
  const { ask } = await brainThat(({ start, result, status, text }) => {
    start();
    result([{ text }, { url: 'https://example.com/a', filename: text }]);
    status('COMPLETED');
  });
  const { code, stdout, stderr } = await ask(['-'], HOSTILE);
  expect([code, stdout]).toEqual([0, 'One\\u001b]52;c;aGk=\\u0007\\u009b2J\\u202e\\u000dover\nTwo\n']);
  expect(stderr).toMatch(/^The answer also has a file, One.*Two\. .*\nTo go on .* --context [\w-]+\n$/);
  const json = await ask(['-', '--json'], HOSTILE);
  expect(stderr + json.stdout).not.toMatch(CONTROL_CODES);
  expect(JSON.parse(json.stdout).results).toMatchObject([
    { ok: true, verified: true, output: { state: 'completed', text: HOSTILE } },
  ]);
});

it('keeps a failure off stdout, and on one line', async () => {
  const { ask } = await brainThat(({ start, status }) => [start(), status('FAILED', HOSTILE)]);
  const { code, stdout, stderr } = await ask(['Hello']);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: The brain failed: One.*Two\n$/);
  expect(stderr).not.toMatch(CONTROL_CODES);
  expect(JSON.parse((await ask(['Hello', '--json'])).stdout).results).toMatchObject([
    { ok: false, issues: [{ code: 'failed' }] },
  ]);
});

it('gives the flags that reply to a question', async () => {
  const { ask } = await brainThat(({ start, status, isReply }) => {
    start();
    status(isReply ? 'COMPLETED' : 'INPUT_REQUIRED', isReply ? 'Shelf 4.' : 'Which book?');
  });
  const first = await ask(['Where?']);
  expect(first).toMatchObject({ code: 1, stdout: 'Which book?\n' });
  const flags = first.stderr.trim().split('ask again with ')[1].split(' ');
  expect(await ask(['Emma', ...flags])).toMatchObject({ code: 0, stdout: 'Shelf 4.\n' });
});

it('sends nothing that is empty, or to a brain that is not verified', async () => {
  const { ask, brain } = await brainThat(({ say }) => say('Hi'));
  expect(await ask([''])).toMatchObject({ code: 2, stderr: expect.stringContaining('<message>') });
  brain.serve('.well-known/did.json', { id: 'did:web:example.com', alsoKnownAs: [`at://${brain.repo}`] });
  expect(await ask(['Hello'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--allow-unverified'),
  });
  expect(brain.methods).toEqual([]);
  expect(await ask(['Hello', '--allow-unverified'])).toMatchObject({
    code: 0,
    stdout: 'Hi\n',
    stderr: expect.stringMatching(/^unverified/),
  });
});

it('cancels the task after --max-wait, and on Ctrl+C', async () => {
  const { ask, brain, env } = await brainThat(({ start, cancelled }) => Promise.all([start(), cancelled]), {
    streaming: false,
  });
  expect(await ask(['Hello', '--max-wait', '2'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('within 2000 ms'),
  });
  expect(brain.methods.splice(0)).toContain('tasks/cancel');

  const child = spawn(process.execPath, [bin, 'rizom', 'ask', brain.siteUrl, 'Hello'], { env });
  onTestFinished(() => void child.kill());
  await vi.waitFor(() => expect(brain.methods).toContain('tasks/get'), 30_000);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([1, null]);
  expect(brain.methods).toContain('tasks/cancel');
});
