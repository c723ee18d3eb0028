import { formatPath } from '@agentfmt/core/validators';
import { houstonAgent, normalize, ValidationError } from '@agentfmt/houston';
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
  instruction: 'Misspelt.',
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
    'instruction',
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
  expect(report[1]?.message).toContain('did you mean "instructions"?');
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
