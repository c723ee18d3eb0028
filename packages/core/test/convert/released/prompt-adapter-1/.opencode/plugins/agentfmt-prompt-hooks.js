// agentfmt prompt hook adapter, version 1. It runs the hooks for SessionStart and UserPromptSubmit in
// .opencode/agentfmt-hooks.json, which were written for Claude Code.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const BLOCKS = /"decision":\s*"block"|"continue":\s*false/;

function contextIn(stdout) {
  try {
    return stdout.trim().startsWith('{') ? JSON.parse(stdout).hookSpecificOutput?.additionalContext : stdout;
  } catch {
    return stdout;
  }
}

/** Gives the reason if the hook blocks, and what it has to tell the model. */
const run = ({ command, timeout = 600 }, input) =>
  new Promise((done) => {
    const options = { cwd: ROOT, env: { ...process.env, CLAUDE_PROJECT_DIR: ROOT }, timeout: timeout * 1000 };
    const child = execFile('bash', ['-c', command], options, (error, stdout, stderr) => {
      const blocks = error?.code === 2 || error?.code === 'ENOENT' || BLOCKS.test(stdout);
      done({ reason: blocks && `A hook blocked this. ${stderr}${stdout}`, context: !error && contextIn(stdout) });
    });
    child.stdin.on('error', () => {}).end(JSON.stringify(input));
  });

function runAll(event, input) {
  const { hooks } = JSON.parse(readFileSync(resolve(ROOT, '.opencode/agentfmt-hooks.json'), 'utf8'));
  const groups = (hooks[event] ?? []).filter(({ matcher = '*' }) => !input.source || matcher === '*' || new RegExp(matcher).test(input.source));
  return Promise.all(groups.flatMap((group) => group.hooks).map((handler) => run(handler, { cwd: ROOT, hook_event_name: event, ...input })));
}

export const AgentfmtPromptHooks = async ({ client }) => {
  const [started, compacted] = [new Set(), new Set()];

  async function start(id) {
    if (compacted.delete(id)) return runAll('SessionStart', { session_id: id, source: 'compact' });
    if (started.has(id)) return [];
    const { data: earlier } = await client.session.messages({ path: { id } });
    return runAll('SessionStart', { session_id: id, source: earlier?.length ? 'resume' : 'startup' });
  }

  return {
    async event({ event }) {
      if (event.type === 'session.compacted') compacted.add(event.properties.sessionID);
    },
    async 'chat.message'({ sessionID }, { message, parts }) {
      // A subagent's task is no person's prompt.
      const { data: session } = await client.session.get({ path: { id: sessionID } });
      if (session?.parentID) return;
      const prompt = parts.flatMap((part) => (part.synthetic ? [] : (part.text ?? part.prompt ?? []))).join('\n');
      const answers = await runAll('UserPromptSubmit', { session_id: sessionID, prompt });
      const reason = answers.find((answer) => answer.reason)?.reason;
      if (reason) {
        // OpenCode shows an error of a plugin only in its log.
        await client.tui.showToast({ body: { message: reason, variant: 'error' } }).catch(() => {});
        throw new Error(reason);
      }
      const text = [...(await start(sessionID)), ...answers].flatMap(({ context }) => context || []).join('\n');
      started.add(sessionID);
      if (text.trim()) parts.push({ id: `${parts.at(-1).id}h`, sessionID, messageID: message.id, type: 'text', synthetic: true, text });
    },
  };
};
