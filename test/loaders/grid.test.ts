// Each restricted agent is converted to each other tool, and both are run. What a tool does is known here from its name alone.
import { convert } from '@agentfmt/core';
import { describe, expect, test } from 'vitest';
import { agentFile, codexFile, INSTRUCTIONS, skillFile } from './support/files.ts';
import { calls } from './support/model.ts';
import { claude, codex, copilot, gemini, type Options, opencode } from './support/programs.ts';
import { settings } from './support/project.ts';
import { type Files, firstTurn, made } from './support/session.ts';
import { TOOLS } from './support/tools.ts';

const APPS = {
  'claude-subagent': { run: claude, file: '.claude/agents/keeper.md' },
  'copilot-agent': { run: copilot, file: '.github/agents/keeper.agent.md' },
  'opencode-agent': { run: opencode, file: '.opencode/agents/keeper.md' },
  'codex-agent': { run: codex, file: '.codex/agents/keeper.toml' },
  // Without approval, no agent is offered a tool that changes anything.
  'gemini-agent': {
    run: (files: Files, options: Options) => gemini(files, { ...options, approveAll: true }),
    file: '.gemini/agents/keeper.md',
  },
};
type App = keyof typeof APPS;

/** A tool that is not here counts as an ability of its own, which no source has. */
const ABILITIES: Record<string, RegExp> = {
  read: /^(read|view|read_file)$/i,
  grep: /^grep(_search)?$/i,
  glob: /^(glob|list_directory)$/i,
  edit: /^(edit|replace)$/i,
  write: /^(write|create|write_file)$/i,
  shell: /^((list_|read_|stop_)?bash|run_shell_command)$/i,
  fetch: /^web_?fetch$/i,
  search: /^(websearch|google_web_search)$/i,
  delegate: /^(agent|task|(list|read|write)_agents?)$/i,
};

/** These only load a skill or keep the agent's own notes, or end its task. Copilot offers `skill` and `sql` whatever the list says. */
const HARMLESS = /^(skill|sql|update_todo|todowrite|write_todos|activate_skill|complete_task)$/i;

const run = (app: App, text: string) => APPS[app].run({ [APPS[app].file]: text }, { agent: 'keeper' });

async function abilitiesOf(app: App, text: string) {
  const { prompt, tools } = firstTurn(await run(app, text));
  expect(prompt).toContain(INSTRUCTIONS);
  const abilityOf = (tool: string) =>
    Object.keys(ABILITIES).find((name) => ABILITIES[name]?.test(tool)) ?? tool;
  return [...new Set(tools.filter((tool) => !HARMLESS.test(tool)).map(abilityOf))];
}

/**
 * `keeps` must arrive, so that an agent with no tools cannot pass. `means` is for a mode, which the tools on offer do not
 * show. `hidden` is what the file allows, but Claude Code offers only to an agent whose list names it and lacks Bash.
 */
const SOURCES: { from: App; line: string; keeps: string[]; means?: string[]; hidden?: string[] }[] = [
  { from: 'claude-subagent', line: 'tools: []', keeps: [] },
  { from: 'claude-subagent', line: 'tools: Read, Grep, Edit, WebFetch', keeps: ['read', 'grep'] },
  {
    from: 'claude-subagent',
    line: 'tools: Glob, Bash, Agent, mcp__db__edit',
    keeps: ['glob', 'shell', 'delegate'],
    hidden: ['glob'],
  },
  {
    from: 'claude-subagent',
    line: 'disallowedTools: Bash(rm *)',
    keeps: ['read', 'edit', 'write'],
    hidden: ['grep', 'glob'],
  },
  {
    from: 'claude-subagent',
    line: 'permissionMode: plan',
    keeps: ['read', 'grep'],
    means: ['read', 'grep', 'glob', 'fetch', 'search'],
  },
  {
    from: 'copilot-agent',
    line: 'tools: [codebase, read/readFile, read/problems]',
    keeps: ['read', 'grep', 'glob'],
  },
  { from: 'copilot-agent', line: 'tools: [edit, runCommands]', keeps: ['edit', 'write', 'shell'] },
  { from: 'opencode-agent', line: 'permission: { edit: deny, bash: deny }', keeps: ['read', 'grep', 'glob'] },
  { from: 'opencode-agent', line: 'tools: { bash: true, "*": false, read: true }', keeps: ['read'] },
  {
    from: 'codex-agent',
    line: 'sandbox_mode = "read-only"',
    keeps: ['read', 'grep'],
    means: ['read', 'grep', 'glob', 'search'],
  },
];

describe.for(SOURCES)('$from with $line', ({ from, line, keeps, means, hidden = [] }) => {
  const source = from === 'codex-agent' ? codexFile(line) : agentFile(line);
  let had = means;

  for (const to of (['claude-subagent', 'copilot-agent', 'opencode-agent', 'gemini-agent'] as const).filter(
    (to) => to !== from,
  )) {
    // Claude Code has a read-only mode of its own, in which it still offers every tool.
    if (means && to === 'claude-subagent') continue;
    test(`gains no tool as a ${to}`, async () => {
      had ??= [...(await abilitiesOf(from, source)), ...hidden];
      const has = await abilitiesOf(to, convert(source, { from, to }).output);
      expect(has.filter((ability) => !had?.includes(ability))).toEqual([]);
      // Gemini lets no subagent delegate.
      const kept = keeps.filter((ability) => to !== 'gemini-agent' || ability !== 'delegate');
      expect(has).toEqual(expect.arrayContaining(kept));
    });
  }

  if (from !== 'codex-agent')
    test('is refused as a codex-agent, and loads there with consent', async () => {
      expect(() => convert(source, { from, to: 'codex-agent' })).toThrow(
        expect.objectContaining({ code: 'restrictions' }),
      );
      const { output } = convert(source, { from, to: 'codex-agent', dropRestrictions: true });
      expect(firstTurn(await run('codex-agent', output)).prompt).toContain(INSTRUCTIONS);
    });
});

test('an OpenCode agent that may read is still kept from .env', async () => {
  const { output } = convert(agentFile('tools: Read'), { to: 'opencode-agent' });
  const files = {
    '.opencode/agents/keeper.md': output,
    'opencode.json': '{ "default_agent": "keeper" }',
    'log.txt': 'Calm sea.',
    '.env': 'LAMP=paraffin',
  };
  const script = calls(
    { name: 'read', input: { filePath: 'log.txt' } },
    { name: 'read', input: { filePath: '.env' } },
  );
  const { turns } = await opencode(files, { script });
  expect(turns.at(-1)?.prompt).toContain('Calm sea.');
  expect(turns.at(-1)?.prompt).not.toContain('paraffin');
});

test('an OpenCode agent made of a project that denies `rm` runs any command but that', async () => {
  const project = { 'CLAUDE.md': INSTRUCTIONS, ...settings({ permissions: { deny: ['Bash(rm *)'] } }) };
  const { output } = convert(project, { to: 'opencode-agent', name: 'keeper' });
  const { shell } = TOOLS.opencode;
  const session = await opencode(
    { '.opencode/agents/keeper.md': output, 'log.txt': 'Calm sea.' },
    { agent: 'keeper', approveAll: true, script: calls(shell('rm log.txt'), shell('touch free')) },
  );
  expect(firstTurn(session).prompt).toContain(INSTRUCTIONS);
  expect(made(session, 'log.txt', 'free')).toEqual(['log.txt', 'free']);
});

test('a Gemini agent loads with a variable in its text, and gets only its tools', async () => {
  const source = `${agentFile('tools: Read, Grep')}\nThe log is in \${HOME}/log.\n`;
  const { output } = convert(source, { to: 'gemini-agent' });
  const { prompt, tools } = firstTurn(await run('gemini-agent', output));
  expect(prompt).toContain(INSTRUCTIONS);
  // Gemini refuses a variable that it cannot fill in, so the name is spelt otherwise and a note says how.
  expect(prompt).toContain(`The log is in \${HOME%}/log.`);
  expect(prompt).toContain('Leave that % out');
  expect(tools).toEqual(['complete_task', 'grep_search', 'read_file']);
});

describe('a project with skills', () => {
  const project = {
    'CLAUDE.md': `${INSTRUCTIONS}\n\nSay """so""" and \\ "this": #1.\n`,
    '.claude/skills/trim-wick/SKILL.md': skillFile('Trim the Wick (daily)', 'Trims it. '.repeat(120)),
    '.claude/commands/sound-horn.md': 'The steps of the horn.',
  };

  test.for(Object.keys(APPS) as App[])('reaches the model whole as a %s', async (to) => {
    const { prompt } = firstTurn(await run(to, convert(project, { to, name: 'keeper' }).output));
    for (const text of [project['CLAUDE.md'].trim(), 'The steps of Trim the Wick', 'The steps of the horn.'])
      expect(prompt).toContain(text);
  });

  test.for([copilot, opencode, codex].map((run) => ({ run, name: run.name })))(
    'reaches the model of $name as agents-md',
    async ({ run }) => {
      const { prompt } = firstTurn(await run(convert(project, { to: 'agents-md' }).output));
      for (const text of [project['CLAUDE.md'].trim(), 'trim-wick', 'sound-horn'])
        expect(prompt).toContain(text);
    },
  );
});
