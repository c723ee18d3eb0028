// OpenCode has no hooks but code. So hooks keep Claude Code's shape in a file of ours, and a plugin runs them.
import type { HookPlace } from '../../kit/index.ts';
import { PROMPT_PLUGIN, PROMPT_PLUGIN_FILE } from './prompt-hooks.ts';

export const HOOKS_FILE = '.opencode/agentfmt-hooks.json';
export const PLUGIN_FILE = '.opencode/plugins/agentfmt-hooks.js';

/** A stored format: a project is read by this very text. */
export const PLUGIN = `// agentfmt hook adapter, version 1. It runs the hooks in ${HOOKS_FILE}, which were written for Claude Code.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const TOOLS = { bash: 'Bash', read: 'Read', edit: 'Edit', write: 'Write', grep: 'Grep', glob: 'Glob', webfetch: 'WebFetch' };
const BLOCKS = /"permissionDecision":\\s*"(deny|ask|defer)"|"decision":\\s*"(block|deny)"|"continue":\\s*false/;

/** Gives the reason if the hook blocks. */
const run = ({ command, timeout = 600 }, input) =>
  new Promise((done) => {
    const options = { cwd: ROOT, env: { ...process.env, CLAUDE_PROJECT_DIR: ROOT }, timeout: timeout * 1000 };
    const child = execFile('bash', ['-c', command], options, (error, stdout, stderr) => {
      const blocks = error?.code === 2 || error?.code === 'ENOENT' || BLOCKS.test(stdout);
      done(blocks && \`A hook blocked this. \${stderr}\${stdout}\`);
    });
    child.stdin.on('error', () => {}).end(JSON.stringify(input));
  });

async function runAll(event, { tool, sessionID }, args = {}, more = {}) {
  const { hooks } = JSON.parse(readFileSync(resolve(ROOT, '${HOOKS_FILE}'), 'utf8'));
  const name = TOOLS[tool] ?? tool;
  const entries = Object.entries(args).map(([key, value]) => [
    key.replace(/[A-Z]/g, (letter) => \`_\${letter.toLowerCase()}\`),
    key === 'filePath' ? resolve(ROOT, value) : value,
  ]);
  const input = { session_id: sessionID, cwd: ROOT, hook_event_name: event, tool_name: name, tool_input: Object.fromEntries(entries), ...more };
  for (const { matcher = '*', hooks: handlers } of hooks[event] ?? []) {
    if (matcher !== '*' && !new RegExp(/^[\\w|]+$/.test(matcher) ? \`^(\${matcher})$\` : matcher).test(name)) continue;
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
    if (reason) result.output += \`\\n\\n\${reason}\`;
  },
});
`;

export const HOOKS: HookPlace = {
  file: HOOKS_FILE,
  dialects: [
    {
      id: 'opencode',
      events: { PreToolUse: 'PreToolUse', PostToolUse: 'PostToolUse' },
      mcp: ['', '_'],
      // With a GPT model, an edit comes as the text of a patch.
      sameInput: /^(Bash|Read|Grep|Glob|WebFetch)$/,
      adapter: { file: PLUGIN_FILE, text: PLUGIN },
    },
    {
      id: 'opencode-prompts',
      events: { SessionStart: 'SessionStart', UserPromptSubmit: 'UserPromptSubmit' },
      sameInput: /^$/,
      adapter: { file: PROMPT_PLUGIN_FILE, text: PROMPT_PLUGIN },
    },
  ],
};
