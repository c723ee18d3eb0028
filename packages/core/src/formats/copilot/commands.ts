// Copilot's command runs skills and Claude Code's commands, but no prompt file. So a new command becomes a skill.
import { asText, type CommandPlace, markdownFile, type Source } from '../../kit/index.ts';

const file = /* @__PURE__ */ markdownFile();

const take = (source: Source, ...keys: string[]): Record<string, unknown> =>
  Object.fromEntries(keys.map((key) => [key, source.skip(key) ?? source.peek(key)]));

/** VS Code's own modes, and the subagent of Claude Code that may do as little. */
const MODES: Readonly<Record<string, string | undefined>> = {
  agent: undefined,
  edit: undefined,
  ask: 'Explore',
  plan: 'Plan',
};

export const PROMPTS: CommandPlace = {
  kind: 'command',
  folders: ['.github/prompts'],
  ending: '.prompt.md',
  isClosed: true,
  isManual: true,
  obeys: ['other'],
  file,
  read(source) {
    const { agent, mode } = take(source, 'agent', 'mode');
    const name = asText(agent ?? mode) || 'agent';
    const runner = Object.hasOwn(MODES, name.toLowerCase()) ? MODES[name.toLowerCase()] : name;
    source.leave('name', "a command goes by its file's name", 'none');
    source.leave('model', "only VS Code knows a prompt's model by this name");
    return {
      ...take(source, 'description', 'argument-hint', 'tools'),
      ...(runner && { context: 'fork', agent: runner }),
      body: source.text('body')?.value,
    };
  },
  write: ({ description, body, ...rest }) => ({ description, 'argument-hint': rest['argument-hint'], body }),
};

export const CLAUDE_COMMANDS: CommandPlace = {
  kind: 'command',
  folders: ['.claude/commands'],
  ending: '.md',
  isClosed: true,
  obeys: ['manual-only'],
  file,
  read: (source) => ({
    ...take(source, ...source.keys()),
    tools: undefined,
    body: source.text('body')?.value,
  }),
  write: (command) => command,
};
