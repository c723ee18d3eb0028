import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { calls, type Script, type Turn } from './model.ts';
import { type Call, GEMINI_MODEL } from './protocols.ts';
import { type Files, type Launcher, PATH, runSession, type Setting } from './session.ts';

const installed = (path: string) => join(import.meta.dirname, '..', 'node_modules', path);
const PLATFORM = `linux-${process.arch}`;
const IS_ARM = process.arch === 'arm64';
const CODEX = installed(
  `@openai/codex-${PLATFORM}/vendor/${IS_ARM ? 'aarch64' : 'x86_64'}-unknown-linux-musl`,
);
const KEY = 'not-a-real-key';
const GREETING = 'Hello from the user.';
const TASK = 'A task from the parent.';

export interface Options extends Setting {
  /** The agent to run, whose turns are the ones returned. Without it, the program's own runs. */
  agent?: string;
  /** What the user says. */
  message?: string;
  /** A command of the project that the user runs, in the program's own way. `message` is then its arguments. */
  command?: string;
  /** Passes the program's flag that approves everything. Without it, whatever would ask is refused. */
  approveAll?: boolean;
  /** More arguments for the program. */
  flags?: string[];
}

/** What the user types, in a program whose commands begin with `sign`. */
const typed = ({ command, message }: Options, sign = '/') =>
  command === undefined ? (message ?? GREETING) : `${sign}${command} ${message ?? ''}`.trim();

const flagsOf = ({ approveAll, flags = [] }: Options, ...approving: string[]) => [
  ...flags,
  ...(approveAll ? approving : []),
];

const agentFlag = (agent?: string) => (agent === undefined ? [] : ['--agent', agent]);

/** For a program that runs a subagent only when its model starts one, which the mock does with `start`. */
async function delegate(launcher: Launcher, files: Files, options: Options, start: Call[]) {
  const { agent, script, message = GREETING } = options;
  if (agent === undefined) return runSession(launcher, files, options);
  const isChild = (turn: Turn) => !turn.prompt.includes(message);
  const parent = calls(...start);
  const session = await runSession(launcher, files, {
    ...options,
    script: (turn) => (isChild(turn) ? script : parent)?.(turn),
  });
  return { ...session, turns: session.turns.filter(isChild) };
}

const CLAUDE = installed(`@anthropic-ai/claude-code-${PLATFORM}/claude`);

const claudeEnv = (url: string) => ({
  ANTHROPIC_BASE_URL: url,
  ANTHROPIC_API_KEY: KEY,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  // Otherwise most tools are hidden until the model searches for them.
  ENABLE_TOOL_SEARCH: 'false',
});

export function claude(files: Files, options: Options = {}) {
  const launcher: Launcher = ({ url }) => ({
    command: [
      CLAUDE,
      ...agentFlag(options.agent),
      ...flagsOf(options, '--allowedTools', 'Bash,Edit,Write,Skill,mcp__stock'),
      '-p',
      typed(options),
    ],
    env: claudeEnv(url),
  });
  return runSession(launcher, files, options);
}

/** Runs lines of shell that call `claude`, all with one home folder. */
export function claudeScript(files: Files, lines: string[], home: Files = {}) {
  const launcher: Launcher = ({ url }) => ({
    command: ['sh', '-c', ['claude() { "$0" "$@"; }', ...lines].join('\n'), CLAUDE],
    env: claudeEnv(url),
    home,
  });
  return runSession(launcher, files);
}

/** Offline, Copilot offers no web tools to any agent. */
export function copilot(files: Files, options: Options & { asSubagent?: boolean } = {}) {
  const { agent, asSubagent } = options;
  // Only its terminal UI expands a command.
  const terminal = options.command !== undefined;
  const launcher: Launcher = ({ url, project }) => ({
    command: [
      installed(`@github/copilot-${PLATFORM}/copilot`),
      ...agentFlag(asSubagent ? undefined : agent),
      ...flagsOf(options, '--allow-all'),
      ...(terminal ? ['-i'] : ['--trust-folder', '-p']),
      typed(options),
    ],
    env: { COPILOT_OFFLINE: 'true', COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_MODEL: 'mock' },
    home: terminal ? { '.copilot/config.json': JSON.stringify({ trustedFolders: [project] }) } : {},
    terminal,
  });
  if (!asSubagent) return runSession(launcher, files, options);
  const input = { agent_type: agent, name: 'test', description: 'Test', prompt: TASK, mode: 'sync' };
  return delegate(launcher, files, options, [{ name: 'task', input }]);
}

export function opencode(files: Files, options: Options = {}) {
  const { command, message = GREETING } = options;
  const launcher: Launcher = ({ url }) => ({
    command: [
      installed(`opencode-${PLATFORM}/bin/opencode`),
      'run',
      '--title',
      'Test',
      ...flagsOf(options, '--auto'),
      ...(command === undefined ? [] : ['--command', command]),
      // It puts quotes around an argument that has a space.
      ...message.split(' '),
    ],
    env: {
      // It loads a skill with ripgrep, which it would download. Codex's package has one.
      PATH: `${PATH}:${join(CODEX, 'codex-path')}`,
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      // It installs a package for plugins when it starts.
      npm_config_offline: 'true',
      // Web search is offered only with this, or with OpenCode's own provider.
      OPENCODE_ENABLE_EXA: '1',
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'mock/mock',
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { mock: {} },
          },
        },
      }),
    },
  });
  const input = { subagent_type: options.agent, description: 'Test', prompt: TASK };
  return delegate(launcher, files, options, [{ name: 'task', input }]);
}

/** Codex skips a hook until its user trusts it, which `trustHooks` does for one run. */
export function codex(files: Files, options: Options & { trustHooks?: boolean } = {}) {
  const launcher: Launcher = ({ url, project }) => ({
    command: [
      join(CODEX, 'bin/codex'),
      'exec',
      ...flagsOf(options, '--dangerously-bypass-approvals-and-sandbox'),
      ...(options.trustHooks ? ['--dangerously-bypass-hook-trust'] : []),
      typed(options, '$'),
    ],
    home: {
      // Newer models are offered one tool that runs scripts, which hides the others.
      '.codex/config.toml': `
        model = "gpt-5.5"
        model_provider = "mock"
        model_providers.mock = { name = "mock", base_url = "${url}/v1" }
        projects."${project}".trust_level = "trusted"
        features = { multi_agent_v2 = true, plugins = false, apps = false }
        analytics.enabled = false
        check_for_update_on_startup = false`,
    },
  });
  const input = { agent_type: options.agent, task_name: 'test', message: TASK, fork_turns: 'none' };
  return delegate(launcher, files, options, [
    { namespace: 'collaboration', name: 'spawn_agent', input },
    { namespace: 'collaboration', name: 'wait_agent', input: {} },
  ]);
}

/** What Gemini stores when its user acknowledges an agent of the project, which it does not offer until then. */
function acknowledgment(files: Files, project: string, agent?: string): Files {
  if (agent === undefined) return {};
  const hash = createHash('sha256').update(files[`.gemini/agents/${agent}.md`] ?? '');
  return {
    '.gemini/acknowledgments/agents.json': JSON.stringify({ [project]: { [agent]: hash.digest('hex') } }),
  };
}

export function gemini(files: Files, options: Options = {}) {
  const launcher: Launcher = ({ url, project }) => ({
    command: [
      process.execPath,
      installed('@google/gemini-cli/bundle/gemini.js'),
      ...flagsOf(options, '--yolo'),
      ...['--model', GEMINI_MODEL, '-p', typed(options)],
    ],
    env: {
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: KEY,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      // Otherwise it starts itself again, with more memory.
      GEMINI_CLI_NO_RELAUNCH: 'true',
    },
    home: {
      ...acknowledgment(files, project, options.agent),
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    },
  });
  const input = { agent_name: options.agent, prompt: TASK };
  return delegate(launcher, files, options, [{ name: 'invoke_agent', input }]);
}

/** Houston's runtime, at the version that Houston uses. It needs Node 22 or Bun, and npm has Bun. */
export function pi(files: Files, script?: Script) {
  const launcher: Launcher = ({ url }) => ({
    command: [
      installed(`@oven/bun-linux-${IS_ARM ? 'aarch64' : 'x64'}/bin/bun`),
      installed('@earendil-works/pi-coding-agent/dist/bundle/cli.js'),
      ...['--offline', '--no-skills', '--skill', '.agents/skills', '--model', 'mock/mock', '-p', GREETING],
    ],
    home: {
      '.pi/agent/models.json': JSON.stringify({
        providers: {
          mock: { baseUrl: `${url}/v1`, api: 'openai-completions', apiKey: KEY, models: [{ id: 'mock' }] },
        },
      }),
    },
  });
  return runSession(launcher, files, { script });
}
