// How the model of each coding tool does the same few things.
import { codex, copilot, gemini, type Options, opencode } from './programs.ts';
import type { Call } from './protocols.ts';
import type { Files, Session } from './session.ts';

interface Tool {
  run(files: Files, options?: Options): Promise<Session>;
  shell(command: string): Call;
  read(path: string): Call;
  /** Loads a skill, of which `prompt` has the list. */
  skill(name: string, prompt: string): Call;
  /** Calls `key` of the server `stock`. */
  stockKey: Call;
}

const exec = (cmd: string) => ({ name: 'exec_command', input: { cmd } });
const bash = (command: string) => ({ name: 'bash', input: { command, description: 'Test' } });

export const TOOLS = {
  copilot: {
    run: copilot,
    shell: bash,
    read: (path) => ({ name: 'view', input: { path } }),
    skill: (skill) => ({ name: 'skill', input: { skill } }),
    stockKey: { name: 'stock-key', input: {} },
  },
  opencode: {
    run: opencode,
    shell: bash,
    read: (filePath) => ({ name: 'read', input: { filePath } }),
    skill: (name) => ({ name: 'skill', input: { name } }),
    stockKey: { name: 'stock_key', input: {} },
  },
  codex: {
    run: (files, options) => codex(files, { trustHooks: true, ...options }),
    shell: exec,
    read: (path) => exec(`cat ${path}`),
    // It has no tool for skills, so its model reads the file of one that is listed.
    skill: (name, prompt) =>
      exec(prompt.includes(`${name}/SKILL.md`) ? `cat .*/skills/${name}/SKILL.md` : 'false'),
    stockKey: { namespace: 'mcp__stock', name: 'key', input: {} },
  },
  gemini: {
    run: gemini,
    shell: (command) => ({ name: 'run_shell_command', input: { command } }),
    read: (file_path) => ({ name: 'read_file', input: { file_path } }),
    skill: (name) => ({ name: 'activate_skill', input: { name } }),
    stockKey: { name: 'mcp_stock_key', input: {} },
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
