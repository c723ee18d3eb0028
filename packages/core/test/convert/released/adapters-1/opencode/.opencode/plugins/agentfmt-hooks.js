// agentfmt hook adapter, version 1. It runs the hooks in .opencode/agentfmt-hooks.json, which were written for Claude Code.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const TOOLS = { bash: 'Bash', read: 'Read', edit: 'Edit', write: 'Write', grep: 'Grep', glob: 'Glob', webfetch: 'WebFetch' };
const BLOCKS = /"permissionDecision":\s*"(deny|ask|defer)"|"decision":\s*"(block|deny)"|"continue":\s*false/;

/** Gives the reason if the hook blocks. */
const run = ({ command, timeout = 600 }, input) =>
  new Promise((done) => {
    const options = { cwd: ROOT, env: { ...process.env, CLAUDE_PROJECT_DIR: ROOT }, timeout: timeout * 1000 };
    const child = execFile('bash', ['-c', command], options, (error, stdout, stderr) => {
      const blocks = error?.code === 2 || error?.code === 'ENOENT' || BLOCKS.test(stdout);
      done(blocks && `A hook blocked this. ${stderr}${stdout}`);
    });
    child.stdin.on('error', () => {}).end(JSON.stringify(input));
  });

async function runAll(event, { tool, sessionID }, args = {}, more = {}) {
  const { hooks } = JSON.parse(readFileSync(resolve(ROOT, '.opencode/agentfmt-hooks.json'), 'utf8'));
  const name = TOOLS[tool] ?? tool;
  const entries = Object.entries(args).map(([key, value]) => [
    key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    key === 'filePath' ? resolve(ROOT, value) : value,
  ]);
  const input = { session_id: sessionID, cwd: ROOT, hook_event_name: event, tool_name: name, tool_input: Object.fromEntries(entries), ...more };
  for (const { matcher = '*', hooks: handlers } of hooks[event] ?? []) {
    if (matcher !== '*' && !new RegExp(/^[\w|]+$/.test(matcher) ? `^(${matcher})$` : matcher).test(name)) continue;
    for (const handler of handlers) {
      const reason = await run(handler, input);
      if (reason) return reason;
    }
  }
}

export const AgentfmtHooks = async () => ({
  async 'tool.execute.before'(call, { args }) {
    const reason = await runAll('PreToolUse', call, args);
    if (reason) throw new Error(reason);
  },
  async 'tool.execute.after'(call, result) {
    const reason = await runAll('PostToolUse', call, call.args, { tool_response: { stdout: result.output } });
    if (reason) result.output += `\n\n${reason}`;
  },
});
