import { convert, fix, formats, validate } from '@agentfmt/core';
import { expect, it } from 'vitest';
import { houston } from '../convert/samples.ts';
import { markdown, template } from './support.ts';

const CUT = 'description: Use the # key to tag';
const file = (lines = CUT) => markdown(`name: tagger\n${lines}`);
const isCut = (entry) => (entry.problem ?? entry.message).includes('for a comment');
const warnings = (input, from) => validate(input, { from }).findings.filter(isCut);
const losses = (input, options) => convert(input, options).report.filter(isCut);

it.each([
  [CUT, '# key to tag'],
  ['description: Tags with\n  the # key', '# key'],
  ['description: Press "the # key" to tag', '# key\\" to tag'],
  ['description: Tag with #', '#'],
])('%j is reported as cut', (lines, rest) => {
  for (const text of [file(lines), `\uFEFF${file(lines).replaceAll('\n', '\r\n')}`]) {
    expect(losses(text, { from: 'claude-subagent', to: 'copilot-agent' })).toMatchObject([
      { impact: 'loses', path: ['description'], message: expect.stringContaining(`"${rest}"`) },
    ]);
    expect(warnings(text, 'claude-subagent')).toMatchObject([{ severity: 'warning', line: 3 }]);
  }
});

it.each([
  'description: Tags.\nmodel: opus # the best',
  'description: Tags. # for now',
  'description: Tags  # for now',
  'description: Tags\n# for now',
  'description: "Use the # key"',
  'description: "Tags" # for now',
  'description: > # folded\n  Use the # key',
  'description: Tags in C# and F#',
])('%j gives no noise', (lines) => {
  expect(losses(file(lines), { from: 'claude-subagent', to: 'copilot-agent' })).toEqual([]);
  expect(validate(file(lines), { from: 'claude-subagent' }).findings).toEqual([]);
});

it('fix does not settle it by putting quotes around the first half', () => {
  expect(fix(file('description: Use when: the # key is hit'))).toMatchObject({
    fixes: [],
    findings: [{ problem: expect.stringContaining('whether its # is text') }],
  });
});

const inProject = (from, path) => [from, path, { 'AGENTS.md': 'Tag.', [path]: file() }];
const HOMES = [
  ...['claude-subagent', 'copilot-agent', 'opencode-agent', 'gemini-agent'].map((from) => [
    from,
    'file',
    file(),
  ]),
  inProject('claude', '.claude/agents/tagger.md'),
  inProject('claude', '.claude/commands/tagger.md'),
  inProject('claude', '.claude/skills/tagger/SKILL.md'),
  inProject('opencode', '.opencode/agents/tagger.md'),
  inProject('opencode', '.opencode/commands/tagger.md'),
  inProject('copilot', '.github/prompts/tagger.prompt.md'),
  ['houston-folder', 'skill', template({ '.agents/skills/tagger/SKILL.md': file() })],
  ['houston', 'skill', houston({ skills: [{ slug: 'tagger', body: file() }] })],
];

it.each(HOMES)('in %s (%s), validate warns, and an output has the rest or reports it', (from, _, input) => {
  expect(warnings(input, from)).toHaveLength(1);
  const supplies = { a2a: { url: 'https://a.example' }, cogitae: { trigger: { source: 'clipboard' } } };
  // The first is a zip, and the second is a card like `a2a`.
  for (const to of formats.filter((id) => id !== 'houston-package' && id !== 'rizom')) {
    const { output, report } = convert(input, {
      from,
      to,
      supply: supplies[to],
      name: 'tagger',
      dropRestrictions: true,
    });
    expect(report.filter(isCut), to).toHaveLength(JSON.stringify(output).includes('# key to tag') ? 0 : 1);
  }
});
