import { brainCard, brainDidFor, lint, ValidationError } from '@agentfmt/rizom';
import { afterEach, expect, it, vi } from 'vitest';

const base = brainCard('Atlas')
  .siteUrl('https://Example.com')
  .role('Librarian')
  .purpose('Finds papers.')
  .anchor({ name: 'Example', category: 'person' });
const skill = { name: 'Find Papers!', description: 'Searches.' };

afterEach(() => vi.useRealTimers());

it('derives what Rizom derives', () => {
  vi.setSystemTime('2026-05-01T00:00:00Z');
  expect(base.addSkill(skill).build()).toStrictEqual({
    $type: 'ai.rizom.brain.card',
    siteUrl: 'https://example.com/',
    brain: {
      did: 'did:web:example.com',
      name: 'Atlas',
      role: 'Librarian',
      purpose: 'Finds papers.',
      values: [],
    },
    anchor: { did: 'did:web:example.com:anchor', name: 'Example', category: 'person', kind: 'professional' },
    skills: [{ id: 'find-papers', ...skill }],
    model: 'brain-app',
    version: '1.0.0',
    createdAt: '2026-05-01T00:00:00.000Z',
  });
});

it('sets every field of the lexicon', () => {
  const anchor = { name: 'Lab', category: 'team', kind: 'lab', did: 'did:plc:abc' } as const;
  const full = { id: 'find', ...skill, tags: ['search'], examples: ['Find one.'] };
  const card = base
    .name('Index')
    .did('did:web:example.com:brain')
    .values(['care'])
    .anchor(anchor)
    .addSkill(full)
    .model('rover')
    .version('2.1.0')
    .createdAt('2026-01-01T00:00:00+01:00')
    .updatedAt(new Date(0))
    .build();
  expect(card).toMatchObject({
    brain: { name: 'Index', did: 'did:web:example.com:brain', values: ['care'] },
    anchor,
    skills: [full],
    model: 'rover',
    version: '2.1.0',
    createdAt: '2025-12-31T23:00:00Z',
    updatedAt: '1970-01-01T00:00:00.000Z',
  });
  expect(lint(card)).toEqual([]);
});

it('gives back the card that it starts from, adding nothing', () => {
  const { $type: _, ...card } = { ...base.build(), siteUrl: 'https://example.com' };
  const copy = brainCard(card).build();
  expect(JSON.stringify(copy)).toBe(JSON.stringify(card));
  expect(copy.brain).not.toBe(card.brain);
});

it('moves derived DIDs to a new site, and only those', () => {
  const moved = (builder: typeof base) =>
    brainCard(builder.build()).siteUrl('https://bücher.example:8443').build();
  expect(moved(base)).toMatchObject({
    brain: { did: 'did:web:xn--bcher-kva.example' },
    anchor: { did: 'did:web:xn--bcher-kva.example:anchor' },
  });
  expect(moved(base.anchor({ name: 'Lab', category: 'team', did: 'did:plc:abc' })).anchor.did).toBe(
    'did:plc:abc',
  );
});

it('reads a host with an accent, however often it is asked', () => {
  const dids = Array.from({ length: 100_000 }, () => brainDidFor('https://bücher.example'));
  expect(new Set(dids)).toEqual(new Set(['did:web:xn--bcher-kva.example']));
});

it('keeps skill ids apart, and edits by id', () => {
  const two = base.addSkill(skill).addSkill(skill);
  expect(two.build().skills.map(({ id }) => id)).toEqual(['find-papers', 'find-papers-2']);
  const edited = two
    .removeSkill('find-papers')
    .replaceSkill('find-papers-2', { name: 'Cite', description: '' });
  expect(edited.build().skills).toEqual([{ id: 'find-papers-2', name: 'Cite', description: '' }]);
  expect(() => two.removeSkill('cite')).toThrow('there is no "cite"');
});

it.each([
  ['siteUrl', base.siteUrl('example.com')],
  ['siteUrl', base.siteUrl('http://example.com')],
  ['brain.did', base.did('did:web:example.org')],
  ['brain.name', base.name('é'.repeat(101))],
  ['createdAt', base.createdAt('yesterday')],
  ['updatedAt', base.updatedAt(new Date('never'))],
  ['extra', brainCard(Object.assign(base.build(), { extra: 1 }))],
])('refuses a bad %s', (path, builder) => {
  expect(() => builder.build()).toThrow(ValidationError);
  expect(() => builder.build()).toThrow(`${path}: `);
});

it('starts from a draft, and derives what it leaves out', () => {
  vi.setSystemTime('2026-05-01T00:00:00Z');
  const draft = {
    siteUrl: 'https://example.com/',
    brain: { name: 'Atlas', role: 'Librarian', purpose: 'Finds papers.' },
    anchor: { name: 'Example', category: 'person' },
    skills: [skill, skill],
  };
  const output = base.addSkill(skill).addSkill(skill).build();
  expect(brainCard(draft).safeBuild()).toStrictEqual({ success: true, output });
});

it.each([
  [brainCard('Atlas'), ['siteUrl', 'brain.role', 'brain.purpose', 'anchor']],
  [base.siteUrl('example.com'), ['siteUrl']],
  [base.name('x'.repeat(201)).siteUrl('http://example.com'), ['brain.name', 'siteUrl']],
])('lists the issues of draft %# after it is saved, and none of a DID that is derived', (builder, paths) => {
  const result = brainCard(JSON.parse(JSON.stringify(builder.toDraft()))).safeBuild();
  expect(result.issues.map(({ path }) => path.join('.')).sort()).toEqual(paths.sort());
});
