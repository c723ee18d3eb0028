import { formatPath } from '@agentfmt/core/validators';
import { houstonAgent, lint, normalize, ValidationError } from '@agentfmt/houston';
import { expect, it } from 'vitest';

const valid = houstonAgent('Notes')
  .description('Takes notes.')
  .instructions('Be brief.')
  .addSkill('A skill.')
  .addLearning('One.')
  .build();

const messy = {
  identity: {
    name: ' My Notes ',
    slug: 'My Notes',
    tagline: 'Takes notes.',
    color: null,
    category: 'Customer Support',
    tags: ['A b', 'a-b', 7, '!', 'c', 'd', 'e', 'f', 'g', 'h'],
  },
  provenence: { exporter: 'Misspelt.' },
  skills: [
    { slug: 'a', body: 'One.' },
    { slug: 'a', body: 'Two.' },
    { slug: 'a-2', body: 'Three.' },
    { body: '---\ntitle: Close my month\n---\n' },
    { body: 'Five.' },
  ],
  learnings: [
    { text: 'One.', createdAt: '' },
    { id: ' x ', text: 'Two.', createdAt: '2026-01-01T02:00:00+02:00' },
  ],
  integrations: ['gmail', 'GMAIL', 'google-sheets'],
};

it('leaves a sound agent alone', () => {
  expect(normalize(valid)).toStrictEqual({ agent: valid, report: [] });
});

it('repairs a copy', () => {
  const before = structuredClone(messy);
  const { agent } = normalize(messy);
  expect(agent).toMatchObject({
    irVersion: '2.0.0',
    identity: {
      name: 'My Notes',
      slug: 'my-notes',
      description: 'Takes notes.',
      category: 'customer-support',
      tags: ['a-b', 'c', 'd', 'e', 'f', 'g'],
      creator: { displayName: 'Unclaimed' },
    },
    instructions: '',
    skills: ['a', 'a-3', 'a-2', 'close-my-month', 'skill-5'].map((slug) => ({ slug })),
    learnings: [{ id: 'learning-1' }, { id: 'x', createdAt: '2026-01-01T00:00:00Z' }],
    integrations: ['GMAIL'],
    provenance: { createdVia: 'agent-post' },
  });
  expect(messy).toStrictEqual(before);
  expect(normalize(agent)).toStrictEqual({ agent, report: [] });
});

it('reports each repair', () => {
  const { report } = normalize(messy);
  const paths = (wanted: string) =>
    report.filter(({ kind }) => kind === wanted).map(({ path }) => formatPath(path));
  expect(paths('dropped')).toEqual([
    'identity.color',
    'provenence',
    'identity.tags[1]',
    'identity.tags[2]',
    'identity.tags[3]',
    'identity.tags[9]',
    'learnings[0].createdAt',
    'integrations[1]',
    'integrations[2]',
  ]);
  expect(paths('changed')).toEqual([
    'identity.name',
    'identity.slug',
    'identity.category',
    'identity.tags[0]',
    'skills[1].slug',
    'learnings[1].id',
    'learnings[1].createdAt',
    'integrations[0]',
  ]);
  expect(paths('defaulted')).toEqual([
    'irVersion',
    'identity.description',
    'identity.creator.displayName',
    'instructions',
    'skills[3].slug',
    'skills[4].slug',
    'learnings[0].id',
    'provenance.createdVia',
  ]);
  expect(report[1]?.message).toContain('did you mean "provenance"?');
});

it('shortens a name and a tagline', () => {
  const long = 'word '.repeat(50).trim();
  const { agent, report } = normalize({
    ...valid,
    identity: { ...valid.identity, name: long, tagline: long },
  });
  expect(agent.identity.tagline).toMatch(/^(word )+word…$/);
  expect(report.map(({ kind }) => kind)).toEqual(['shortened', 'shortened']);
});

it('drops __proto__ like any unknown key', () => {
  const { agent, report } = normalize({ ...valid, ...JSON.parse('{"__proto__":{"tags":[]}}') });
  expect(agent).toStrictEqual(valid);
  expect(report).toMatchObject([{ kind: 'dropped', path: ['__proto__'] }]);
});

it.each([
  ['no object', null],
  ['another format', { format: 'cogitae-agent', name: 'Notes', prompt: 'Be brief.' }],
  ['instructions that are not text', { ...valid, instructions: ['Be brief.'] }],
  ['a long learning', { ...valid, learnings: [{ text: 'x'.repeat(4001) }] }],
  ['too many skills', { ...valid, skills: Array(65).fill({ slug: 'a', body: 'A skill.' }) }],
  ['an unreadable date', { ...valid, learnings: [{ text: 'One.', createdAt: 'Tuesday' }] }],
])('refuses %s rather than lose text', (_, value) => {
  expect(() => normalize(value)).toThrow(ValidationError);
});

it.each([
  ['instruction', 'Be brief.', { instructions: 'Be brief.' }],
  ['Instructions', 'Be brief.', { instructions: 'Be brief.' }],
  ['system_prompt', 'Be brief.', { instructions: 'Be brief.' }],
  ['skill', [{ slug: 'a', body: 'One.' }], { skills: [{ slug: 'a', body: 'One.' }] }],
  ['skill', { slug: 'a', body: 'One.' }, { skills: [{ slug: 'a', body: 'One.' }] }],
  ['learning', 'One.', { learnings: [{ text: 'One.' }] }],
])('keeps what is under the key %j', (key, value, expected) => {
  const { agent, report } = normalize({
    ...valid,
    instructions: '',
    skills: [],
    learnings: null,
    [key]: value,
  });
  expect(agent).toMatchObject(expected);
  expect(report[0]).toMatchObject({ kind: 'changed', path: [key] });
});

it('puts no misspelt key in the place of the right one, and drops none that it cannot use', () => {
  expect(normalize({ ...valid, instruction: 'Other.' })).toMatchObject({
    agent: valid,
    report: [{ kind: 'dropped' }],
  });
  expect(() => normalize({ identity: valid.identity, instruction: ['Be brief.'] })).toThrow(ValidationError);
});

it('takes the short forms that the builder takes', () => {
  const skills = [
    '---\nname: sort\ntitle: Sort mail\n---\nGo.',
    { name: 'file', description: 'Files mail.', content: 'Go.' },
    { slug: 'send', title: 'Send mail', content: 'Go.' },
  ];
  const learnings = ['One.', { text: 'Two.', createdAt: new Date(0) }];
  const identity = { name: 'Notes', description: 'Takes notes.', icon: '📝', creator: 'Example' };
  let builder = houstonAgent('Notes')
    .description('Takes notes.')
    .instructions('')
    .icon('📝')
    .creator('Example');
  for (const skill of skills) builder = builder.addSkill(skill);
  for (const learning of learnings) builder = builder.addLearning(learning);
  expect(normalize({ identity, skills, learnings }).agent).toEqual(builder.build());
  expect(identity.icon).toBe('📝');
});

it('refuses a skill whose parts nest without end', () => {
  const extra = { deep: JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)) };
  expect(() => normalize({ ...valid, skills: [{ extra, content: 'Go.' }] })).toThrow(ValidationError);
});

it('counts an emoji as two, as the app does', () => {
  const notes = (count: number) => '📝'.repeat(count);
  const { agent } = normalize({
    identity: { name: notes(61), tagline: notes(81), description: notes(10_001), creator: notes(41) },
    learnings: [{ id: `a${notes(32)}`, text: 'One.' }],
  });
  expect(agent.identity.creator.displayName).toBe(`${notes(39)}…`);
  expect(agent.learnings?.[0]?.id).toBe(`a${notes(31)}`);
  expect(lint(agent).filter(({ severity }) => severity === 'error')).toEqual([]);
});

it('renames a skill that would hide another', () => {
  const body = (name: string) => `---\nname: ${name}\ndescription: Ships.\n---\nGo.`;
  const skills = [
    ['deploy', 'deploy'],
    ['deploy', 'deploy'],
    ['other', 'deploy-2'],
  ];
  const { agent } = normalize({
    ...valid,
    skills: skills.map(([slug, name]) => ({ slug, body: body(name) })),
  });
  expect(agent.skills?.map((skill) => skill.body)).toEqual(['deploy', 'deploy-2-2', 'deploy-2'].map(body));
  expect(lint(agent)).toEqual([]);
  expect(normalize(agent).report).toEqual([]);
});
