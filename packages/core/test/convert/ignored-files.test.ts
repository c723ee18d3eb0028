import { convert } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { saidOf, sectionsOf } from './round-trip.ts';
import { breaks, skillWith } from './samples.ts';

const toHouston = { to: 'houston', name: 'kit' };

describe.each([
  ['an import', 'mine.md'],
  ['a rule', '.claude/rules/mine.md'],
])('%s', (_, path) => {
  const files = { 'CLAUDE.md': path === 'mine.md' ? 'See @mine.md\n' : 'Hi\n', [path]: 'My salary\n' };

  it.each(['houston', 'claude'])('that git ignores is reported, and stays out of %s', (to) => {
    const { output, report } = convert({ ...files, '.gitignore': 'mine.md\n' }, { to, name: 'kit' });
    expect(JSON.stringify([output, report])).not.toContain('salary');
    expect(breaks(report)).toContainEqual(expect.stringMatching(/mine\.md.*git ignores/));
  });

  it('travels where git ignores the whole agent', () => {
    const { output } = convert({ ...files, '.gitignore': 'CLAUDE.md\n.claude/\n' }, toHouston);
    expect(JSON.stringify(output)).toContain('My salary');
  });
});

it.each(['credentials.json', 'token.json', 'id_rsa', 'id_ed25519', 'server.pem', 'server.key'])(
  '%s beside a script stays home with no .gitignore',
  (name) => {
    const files = { 'SKILL.md': skillWith('a', '', 'Run x.py\n'), 'x.py': 'pass', [name]: 'hunter2' };
    const { output, report } = convert(files, toHouston);
    expect(sectionsOf(output.skills[0])).toEqual(['x.py']);
    expect(JSON.stringify([output, report])).not.toContain('hunter2');
    expect(saidOf(report, name)).toEqual([expect.stringContaining('private')]);
  },
);
