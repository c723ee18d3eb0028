import { type Capability, mcpParts, type ToolTable } from './tool-table.ts';

const NAMES: ToolTable['names'] = {
  Read: ['read'],
  Grep: ['grep'],
  Glob: ['glob'],
  Edit: ['edit'],
  Write: ['write'],
  Bash: ['shell'],
  WebFetch: ['fetch'],
  WebSearch: ['web-search'],
  Agent: ['delegate'],
  TodoWrite: ['todo'],
  Skill: ['skill'],
};

/** Claude Code's names, which the frontmatter of skills uses in every app. */
export const commonTools: ToolTable = {
  names: NAMES,
  editNeedsRead: true,
  /** `Bash(git diff *)` is meant to grant less than `Bash`, so it stands for nothing elsewhere. */
  grants(name): Capability[] | undefined {
    const [, server, tool = '*'] = /^mcp__(.+?)(?:__(.+))?$/.exec(name) ?? [];
    if (server) return [`mcp:${server}/${tool}`];
    return name === 'Task' ? ['delegate'] : undefined;
  },
  nameFor(capability): string | undefined {
    const parts = mcpParts(capability);
    return parts && `mcp__${parts.server}${parts.tool === '*' ? '' : `__${parts.tool}`}`;
  },
};

/** The most that each word grants in any coding tool. */
const USUAL_WORDS: readonly (readonly [RegExp, readonly Capability[]])[] = [
  [/^(read|view|readfile|notebookread)$/i, ['read']],
  [/^(search|codebase)$/i, ['grep', 'glob']],
  [/^(grep|textsearch)$/i, ['grep']],
  [/^(glob|filesearch)$/i, ['glob']],
  [/^(edit|write|multiedit|notebookedit)$/i, ['edit', 'write']],
  [/^editfiles$/i, ['edit']],
  [/^(create|createfile)$/i, ['write']],
  [/^(execute|shell|bash|runcommands|runinterminal)$/i, ['shell']],
  [/^web$/i, ['fetch', 'web-search']],
  [/^(fetch|webfetch)$/i, ['fetch']],
  [/^websearch$/i, ['web-search']],
  [/^(agent|custom-agent|task|runsubagent)$/i, ['delegate']],
  [/^(todos?|todowrite)$/i, ['todo']],
  [/^skill$/i, ['skill']],
];

/** The most that a tool of this name grants in any coding tool, where the name is a usual one. */
export const usualMeaning = (name: string): readonly Capability[] | undefined =>
  USUAL_WORDS.find(([pattern]) => pattern.test(name))?.[1];

/** For an app that does not say what its tools are called. */
export const guessedTools: ToolTable = {
  names: {},
  grants: (name) => usualMeaning(name) ?? commonTools.grants?.(name),
};
