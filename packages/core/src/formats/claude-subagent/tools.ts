import type { Capability, ToolTable } from '../../model/tool-table.ts';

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

export const claudeTools: ToolTable = {
  names: NAMES,
  /** `Bash(git diff *)` is meant to grant less than `Bash`, so it stands for nothing elsewhere. */
  grants(name): Capability[] | undefined {
    const [, server, tool = '*'] = /^mcp__(.+?)(?:__(.+))?$/.exec(name) ?? [];
    if (server) return [`mcp:${server}/${tool}`];
    return name === 'Task' ? ['delegate'] : undefined;
  },
  nameFor: (capability) =>
    capability.startsWith('mcp:')
      ? `mcp__${capability.slice(4).replace('/', '__').replace(/__\*$/, '')}`
      : undefined,
};
