import { convert, readAgent } from '@agentfmt/core';
import { expect, it } from 'vitest';

it.each(['houston', 'houston-folder', 'opencode'])('all the code beside a shared script goes to %s', (to) => {
  const numbered = (name) => Array.from({ length: 60 }, (_, index) => `scripts/${name(index)}`);
  const [modules, data] = [numbered((index) => `step${index}.py`), numbered((index) => `a${index}.csv`)];
  const plugin = {
    '.claude-plugin/plugin.json': '{ "name": "mill", "description": "Grinds." }',
    'skills/grind/SKILL.md':
      '---\nname: grind\ndescription: Grinds.\n---\nRun $CLAUDE_PLUGIN_ROOT/scripts/main.py\n',
    ...Object.fromEntries(['scripts/main.py', ...modules, ...data].map((path) => [path, 'x = 1\n'])),
  };
  const [{ files }] = readAgent(convert(plugin, { to }).output, { from: to }).skills;
  expect(files.map(({ path }) => path).sort()).toEqual(['scripts/main.py', ...modules].sort());
});

it('where many parts share a crowded folder, what stays behind is reported', () => {
  const numbers = (count) => Array.from({ length: count }, (_, index) => 100 + index);
  const plugin = {
    '.claude-plugin/plugin.json': '{ "name": "mill", "description": "Grinds." }',
    'commands/grind.md': 'Run $CLAUDE_PLUGIN_ROOT/scripts/main.py\n',
    'scripts/main.py': 'x = 1\n',
    ...Object.fromEntries(numbers(200).map((index) => [`commands/c${index}.md`, 'Rest.\n'])),
    ...Object.fromEntries(numbers(60).map((index) => [`scripts/step${index}.py`, 'x = 1\n'])),
  };
  const { report } = convert(plugin, { to: 'opencode' });
  expect(report.filter(({ message }) => message.includes('stay behind'))).toMatchObject([
    { impact: 'loses', path: ['scripts/step150.py'] },
  ]);
});
