import { convert, diff, formatInfo, formats, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { convertAnyhow, nameless } from './agents.ts';
import { cogitae, houston, plugin, skill, skillWith, subagent, thrown, toCogitae } from './samples.ts';

describe('strict', () => {
  const minimal = {
    irVersion: '2.0.0',
    identity: {
      slug: 'brief',
      name: 'Brief',
      description: 'Answers briefly.',
      category: 'other',
      creator: { displayName: 'Unclaimed' },
    },
    instructions: 'Be brief.',
    provenance: { createdVia: 'agent-post' },
  };

  it.each(formats)('lets a minimal agent become %s', (to) => {
    const accept = formatInfo(to).isCard ? ['instructions'] : nameless.includes(to) ? ['identity'] : [];
    expect(convertAnyhow(minimal, { to, strict: true, accept }).from).toBe('houston');
  });

  it('names the path to accept, and a path covers all below it', () => {
    const { issues } = thrown(() => convert(houston(), { ...toCogitae, strict: true }));
    const accept = issues.map(({ remedy }) => remedy.path);
    expect(accept).toEqual(['integrations[0]', 'identity.tags[0]', 'identity.tagline', 'identity.category']);
    expect(convert(houston(), { ...toCogitae, strict: true, accept }).output.name).toBe('Bookkeeper');
    const rest = thrown(() =>
      convert(houston(), {
        ...toCogitae,
        strict: true,
        accept: ['identity.tag', 'identity.tags', 'integrations'],
      }),
    );
    expect(rest.issues).toHaveLength(2);
  });
});

it('a missing value has its remedy as data', () => {
  expect(thrown(() => convert(houston(), { to: 'cogitae' })).issues[0].remedy).toMatchObject({
    option: 'supply',
    field: 'trigger.source',
    choices: expect.arrayContaining(['timer']),
  });
});

it('readAgent gives plain data', () => {
  const data = readAgent(
    plugin({
      'agents/r.md': subagent('tools: Read'),
      'skills/a/SKILL.md': skillWith('a', '', 'See b.md'),
      'skills/a/b.md': 'B',
    }),
  );
  expect(structuredClone(data)).toEqual(data);
  expect(data).toMatchObject({
    format: 'claude',
    name: 'kit',
    description: 'A kit.',
    instructions: '',
    skills: [
      {
        id: 'a',
        kind: 'skill',
        name: 'a',
        description: 'Does a.',
        text: skillWith('a', '', 'See b.md'),
        files: [{ path: 'b.md', isNeeded: true, text: 'B' }],
      },
      {
        id: 'reviewer',
        kind: 'subagent',
        name: 'reviewer',
        description: 'Reviews code.',
        text: subagent('tools: Read'),
        files: [],
      },
    ],
    learnings: [],
    routines: [],
    restrictions: [
      {
        kind: 'tools',
        part: 'reviewer',
        path: ['agents/r.md', 'tools'],
        tools: ['Read'],
        description: '"reviewer" could use every tool, not only Read',
      },
    ],
  });
});

describe('diff', () => {
  it('finds nothing between a plugin and what it became', () => {
    const files = plugin({
      'commands/go.md': 'Go.',
      'skills/a/SKILL.md': skillWith('a', '', 'See b.md'),
      'skills/a/b.md': 'B',
    });
    for (const to of ['houston', 'houston-package'])
      expect(diff(files, convert(files, { to }).output)).toEqual([]);
  });

  it('gives fields, skills and learnings', () => {
    const after = houston(
      {
        skills: [
          { slug: 'new', body: skill('new') },
          { slug: 'close', body: skill('close', 'Other.') },
        ],
        learnings: [],
      },
      { name: 'Books' },
    );
    expect(diff(houston(), after).map(({ kind, path }) => `${kind} ${path.join('.')}`)).toEqual([
      'changed name',
      'changed skills.close.text',
      'removed skills.audit',
      'added skills.new',
      'removed learnings.vat',
    ]);
  });

  it('puts privilege first, and sees the settings of one format', () => {
    const before = cogitae({ tools: ['Read'], limits: { tokenBudget: 5 } });
    const after = cogitae({
      name: 'B',
      tools: ['Read', 'Bash'],
      actionPolicy: 'notifyOnly',
      limits: { tokenBudget: 9 },
    });
    expect(diff(before, after)).toEqual([
      {
        kind: 'changed',
        path: ['restrictions', 'tools'],
        before: ['Read'],
        after: ['Read', 'Bash'],
        privilege: { change: 'gained', description: 'the agent could also use Bash' },
      },
      {
        kind: 'added',
        path: ['restrictions', 'read-only'],
        after: true,
        privilege: { change: 'lost', description: 'the agent could no longer edit files and run commands' },
      },
      ...diff(cogitae(), cogitae({ name: 'B' })),
      {
        kind: 'changed',
        path: ['settings', 'limits'],
        before: { tokenBudget: 5 },
        after: { tokenBudget: 9 },
      },
    ]);
  });
});
