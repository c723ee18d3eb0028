// How the model of each coding tool does the same few things.
import { claude, codex, copilot, gemini, type Options, opencode } from './programs.ts';
import type { Call } from './protocols.ts';
import type { Files, Session } from './session.ts';

interface Tool {
  /** An `agent` runs as a subagent, except in Claude Code. */
  run(files: Files, options?: Options): Promise<Session>;
  shell(command: string): Call;
  read(path: string): Call;
  /** Absent where an edit may come as a patch. */
  write?(path: string): Call;
  edit?(path: string, old: string): Call;
  /** Loads a skill, of which `prompt` has the list. */
  skill(name: string, prompt: string): Call;
  /** Calls `key` of the server `stock`. */
  stockKey: Call;
}

const exec = (cmd: string) => ({ name: 'exec_command', input: { cmd } });
const bash = (command: string) => ({ name: 'bash', input: { command, description: 'Test' } });

export const TARGETS = ['copilot', 'opencode', 'codex', 'gemini'] as const;
export type Target = (typeof TARGETS)[number];
export type ToolName = 'claude' | Target;

export const TOOLS: Record<ToolName, Tool> = {
  claude: {
    run: claude,
    shell: (command) => ({ name: 'Bash', input: { command } }),
    read: (file_path) => ({ name: 'Read', input: { file_path } }),
    write: (file_path) => ({ name: 'Write', input: { file_path, content: 'New.' } }),
    edit: (file_path, old_string) => ({ name: 'Edit', input: { file_path, old_string, new_string: 'New.' } }),
    skill: (skill) => ({ name: 'Skill', input: { skill } }),
    stockKey: { name: 'mcp__stock__key', input: {} },
  },
  copilot: {
    run: (files, options) => copilot(files, { asSubagent: true, ...options }),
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
    write: (file_path) => ({ name: 'write_file', input: { file_path, content: 'New.' } }),
    edit: (file_path, old_string) => ({
      name: 'replace',
      input: { file_path, old_string, new_string: 'New.', instruction: 'Test' },
    }),
    skill: (name) => ({ name: 'activate_skill', input: { name } }),
    stockKey: { name: 'mcp_stock_key', input: {} },
  },
};
