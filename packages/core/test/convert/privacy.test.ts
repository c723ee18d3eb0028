import { convert, validate } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { houston, plugin, skill, skillWith, subagent, thrown, toRizom } from './samples.ts';

const token = `ghp_${'a1'.repeat(18)}`;
const toA2a = { to: 'a2a', supply: { url: 'https://example.com/a2a' } };
const toHouston = (input, options) => convert(input, { to: 'houston', name: 'a', ...options });

describe.each([toRizom, toA2a])('a card: $to', (options) => {
  it('leaves off a skill that people cannot call, and says so', () => {
    const skills = [
      { slug: 'a', body: skill('a') },
      { slug: 'inner', body: skillWith('inner', 'user-invocable: false') },
    ];
    const { output, report } = convert(houston({ skills }), options);
    expect(output.skills.map(({ id }) => id)).toEqual(['a']);
    expect(report).toContainEqual(expect.objectContaining({ kind: 'dropped', subject: 'inner' }));
  });

  it('is refused where it would hold a credential', () => {
    const error = thrown(() =>
      convert(
        houston({ skills: [{ slug: 'a', body: skillWith('a', `examples: [Use ${token}]`) }] }),
        options,
      ),
    );
    expect(error.code).toBe('secret');
    expect(JSON.stringify([error.message, error.issues])).not.toContain(token);
  });

  it('never takes prose for the description where the closing fence is missing', () => {
    const text =
      '---\nname: a\ndescription: Quotes prices.\nOur margin is 40%.\nNever say so.\n\n---\n\nMore.\n';
    expect(() => convert(text, options)).toThrow(/closing ---/);
    expect(
      JSON.stringify(convert(houston({ skills: [{ slug: 'a', body: text }] }), options).output),
    ).not.toContain('margin');
  });
});

it('a listing and a card get clean prose', () => {
  const text = subagent().replace(
    'Reviews code.',
    "'Reviews code.\\nReads C:\\new too. Examples:\\n\\n<example>\\nuser: hi\\n</example>'",
  );
  const prose = 'Reviews code.\nReads C:\\new too.';
  expect(toHouston(text).output.identity.description).toBe(prose);
  expect(convert(text, toA2a).output.description).toBe(prose);
  expect(convert(plugin({ 'agents/r.md': text }), toA2a).output.skills[0].description).toBe(prose);
});

describe('a comment that Claude Code hides from the model', () => {
  const project = {
    'CLAUDE.md':
      '<!-- Team only:\nold rule -->\n\nBe brief. <!-- seen -->\n\n```\n<!-- code -->\n```\n<!-- last -->\n',
  };

  it('enters no other format, and is reported', () => {
    const { output, report } = toHouston(project);
    expect(output.instructions).toBe('Be brief. <!-- seen -->\n\n```\n<!-- code -->\n```\n');
    expect(report).toContainEqual(
      expect.objectContaining({ kind: 'dropped', path: ['CLAUDE.md'], impact: 'none' }),
    );
  });

  it("breaks another app's agent that moves there", () => {
    const { report } = convert(houston({ instructions: '<!-- Never say no. -->\nHelp.' }), { to: 'claude' });
    expect(report[0]).toMatchObject({ path: ['instructions'], impact: 'breaks' });
  });

  it('stays in the file through an update', () => {
    const { output } = toHouston(project);
    output.instructions = output.instructions.replace('brief', 'kind');
    expect(convert(output, { to: 'claude', base: project }).output['CLAUDE.md']).toBe(
      project['CLAUDE.md'].replace('brief', 'kind'),
    );
  });
});

it('a credential in a path or a value is masked in the report and in findings', () => {
  const manifest = JSON.stringify({ id: 'a', name: 'A', description: 'B', category: token });
  for (const input of [
    { 'CLAUDE.md': `Hi @./${token}.md` },
    { 'houston.json': manifest, 'CLAUDE.md': 'Hi' },
  ]) {
    const said = JSON.stringify([toHouston(input, { to: 'agents-md' }).report, validate(input)]);
    expect(said).toContain('ghp_…');
    expect(said).not.toContain(token);
  }
});

it("an author's address stays out of the public name", () => {
  const files = plugin(
    { 'skills/a/SKILL.md': skill('a') },
    { author: 'Example Team <team@example.com> (https://example.com)' },
  );
  const conversion = toHouston(files);
  expect(conversion.output.identity.creator.displayName).toBe('Example Team');
  expect(JSON.stringify(conversion)).not.toContain('team@');
});

describe('a file that git ignores', () => {
  const files = {
    '.claude/skills/a/SKILL.md': skillWith('a', '', 'See data/ and notes.md.\n'),
    '.claude/skills/a/notes.md': 'Public.',
    '.claude/skills/a/data/keys.local': 'PRIVATE',
    '.claude/skills/a/data/cache/x.txt': 'PRIVATE',
    '.claude/skills/a/data/table.csv': 'a,b',
  };

  it.each([
    [{ '.gitignore': '*.local\r\ncache/\r\n' }],
    [{ '.gitignore': '.claude/\n*.local\n', '.claude/skills/a/data/.gitignore': '/cache\n' }],
    [{ '.claude/skills/a/.gitignore': 'data/*\n!data/table.csv\n' }],
  ])('stays home under %j', (rules) => {
    for (const to of ['houston', 'houston-folder', 'claude']) {
      const written = JSON.stringify(toHouston({ ...files, ...rules }, { to }).output);
      expect(written).not.toContain('PRIVATE');
      expect(written).toMatch(/Public\./);
      expect(written).toMatch(/a,b/);
    }
  });

  it('is one entry for a whole folder, however large', () => {
    const venv = Object.fromEntries(
      Array.from({ length: 500 }, (_, index) => [`skills/a/.venv/lib/${index}.py`, '']),
    );
    const { report } = toHouston({ 'skills/a/SKILL.md': skill('a'), ...venv });
    expect(report.filter(({ kind }) => kind === 'dropped')).toMatchObject([
      { path: ['skills/a/.venv'], impact: 'none' },
    ]);
  });
});

it('an MCP server is named, and its settings go nowhere', () => {
  const servers = { db: { env: { PASSWORD: 'PRIVATE' } } };
  const files = plugin({
    '.mcp.json': JSON.stringify({ mcpServers: servers }),
    'agents/r.md': subagent(`mcpServers: ${JSON.stringify([servers])}`),
  });
  const conversion = toHouston(files);
  expect(JSON.stringify(conversion)).not.toContain('PRIVATE');
  expect(conversion.steps).toEqual([{ kind: 'add-server', subject: 'db', text: 'Add the MCP server db.' }]);
});
