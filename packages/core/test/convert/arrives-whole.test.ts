import { convert, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { refusalsOf, saidOf, sectionsOf } from './round-trip.ts';
import { breaks, plugin, skill, skillWith } from './samples.ts';

it.each(['.mcp.json', 'hooks/pre-commit'])('a written folder is still a project once it has %s', (path) => {
  const { output } = convert({ 'CLAUDE.md': 'Hi\n' }, { to: 'claude', name: 'kit' });
  const files = {
    ...output,
    [path]: '{}',
    '.claude/commands/go.md': 'Go.\n',
    '.claude/settings.json': '{"permissions":{"deny":["Bash"]}}',
  };
  const agent = readAgent(files);
  expect(agent.instructions).toBe('Hi\n');
  expect(agent.skills.map(({ id }) => id)).toEqual(['go']);
  expect(agent.restrictions).toHaveLength(1);
});

it('a plugin copied to Claude keeps all but its private and ignored files', () => {
  const kept = {
    'skills/a/SKILL.md': skill('a'),
    'hooks/hooks.json': '{"hooks":{"Stop":[{"hooks":[{"command":"$CLAUDE_PLUGIN_ROOT/hooks/g.py"}]}]}}',
    'hooks/g.py': 'from lib.u import x\n',
    'lib/u.py': 'x = 1\n',
    LICENSE: 'Terms\n',
    'README.md': 'Read me\n',
    '.gitignore': 'notes.txt\n',
  };
  const files = plugin({ ...kept, '.env': 'KEY=1\n', 'notes.txt': 'Mine\n' });
  expect(convert(files, { to: 'claude' }).output).toEqual(plugin(kept));
});

it('a command or subagent whose name starts with "readme" arrives, and a README does not', () => {
  const files = plugin({
    'commands/readme-gen.md': 'Make a README.\n',
    'commands/README.md': 'About these.\n',
    'commands/README.fr.md': 'A propos.\n',
    'agents/readme-writer.md': skill('readme-writer'),
  });
  const { skills } = convert(files, { to: 'houston' }).output;
  expect(skills.map(({ slug }) => slug).sort()).toEqual(['readme-gen', 'readme-writer']);
});

it.each([
  ['a manifest', plugin({})],
  ['CLAUDE.md', { 'CLAUDE.md': 'Hi\n' }],
])('a skill at the root beside %s brings the files that it names', (_, beside) => {
  const files = {
    ...beside,
    'SKILL.md': skillWith('a', '', 'Read rules/x.md and REFERENCE.md\n'),
    'rules/x.md': 'Rule\n',
    'REFERENCE.md': 'Reference\n',
  };
  const { output, report } = convert(files, { to: 'houston', name: 'kit' });
  expect(sectionsOf(output.skills[0])).toEqual(['REFERENCE.md', 'rules/x.md']);
  expect(breaks(report)).toEqual([]);
});

it('a script brings the Python package that it imports, and the list of requirements', () => {
  const files = {
    'skills/a/SKILL.md': skillWith('a', '', 'Run scripts/a.py\n'),
    'skills/a/scripts/a.py': 'import lib\n',
    'skills/a/lib/__init__.py': 'x = 1\n',
    'skills/a/requirements.txt': 'requests\n',
    'skills/a/other/unused.py': 'y = 1\n',
  };
  const { skills } = convert(files, { to: 'houston', name: 'kit' }).output;
  expect(sectionsOf(skills[0])).toEqual(['lib/__init__.py', 'requirements.txt', 'scripts/a.py']);
});

describe('what cannot arrive', () => {
  it('is refused where it is all that a plugin has', () => {
    const files = plugin({ 'output-styles/a.md': 'Be terse.\n' });
    expect(refusalsOf(() => convert(files, { to: 'houston' }))).toEqual([expect.stringMatching(/^empty: /)]);
  });

  it('breaks the agent: commands that the manifest itself defines', () => {
    const files = plugin({ 'skills/a/SKILL.md': skill('a') }, { commands: { about: { content: 'Inline' } } });
    expect(breaks(convert(files, { to: 'houston' }).report)).toEqual([
      '.claude-plugin/plugin.json.commands: only paths are read here, and not parts that the manifest itself defines',
    ]);
  });

  it.each(['houston', 'claude'])("breaks the agent: a plugin's settings, to %s", (to) => {
    const files = plugin({ 'agents/a.md': skill('a'), 'settings.json': '{"agent":"a"}' });
    expect(saidOf(convert(files, { to }).report, 'settings.json')).toEqual([
      "breaks: a plugin's settings are private, so they stay where they are",
    ]);
  });
});
