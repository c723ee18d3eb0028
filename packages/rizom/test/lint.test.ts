import { formatPath } from '@agentfmt/core/validators';
import {
  agentCardUrl,
  brainCard,
  cardBytes,
  cardUri,
  isDid,
  lint,
  MAX_CARD_BYTES,
  olderCardShape,
  upgradeCard,
  ValidationError,
} from '@agentfmt/rizom';
import { describe, expect, it } from 'vitest';

const card = brainCard('Atlas')
  .siteUrl('https://example.com')
  .role('Librarian')
  .purpose('Finds papers.')
  .anchor({ name: 'Example', category: 'team' })
  .addSkill({ name: 'Find', description: 'Searches.' })
  .build();
const [skill] = card.skills;
const withDid = (did: string) => ({ ...card, brain: { ...card.brain, did } });
const found = (document: unknown) =>
  lint(document).map(({ severity, code, path }) => `${severity} ${code} ${formatPath(path)}`.trim());

describe('lint', () => {
  it.each([
    ['error unknown-key extra', { ...card, extra: null }],
    ['error unknown-key brain.$type', { ...card, brain: { ...card.brain, $type: 'x' } }],
    ['error unknown-key skills[0].tag', { ...card, skills: [{ ...skill, tag: [] }] }],
    ['error unknown-category anchor.category', { ...card, anchor: { ...card.anchor, category: 'robot' } }],
    ['error site-not-https siteUrl', { ...card, siteUrl: 'http://example.com' }],
    ['error site-not-https siteUrl', { ...card, siteUrl: 'mailto:a@example.com' }],
    ['error site-credentials siteUrl', { ...card, siteUrl: 'https://user:secret@example.com' }],
    ['error invalid-did brain.did', withDid('example.com')],
    ['error invalid-did anchor.did', { ...card, anchor: { ...card.anchor, did: 'did:web:' } }],
    ['error did-mismatch brain.did', withDid('did:plc:abc')],
    ['error did-mismatch brain.did', withDid('did:web:example.com.example.org')],
    ['error did-mismatch brain.did', withDid('did:web:example.com%40example.org')],
    ['error did-mismatch brain.did', withDid('did:web:example.com%3A1%40example.org')],
    ['warning duplicate-id skills[1].id', { ...card, skills: [skill, skill] }],
  ])('finds %s', (finding, document) => {
    expect(found(document)).toEqual([finding]);
    expect(JSON.stringify(lint(document))).not.toContain('secret');
  });

  it.each(['did:web:EXAMPLE.com', 'did:web:example.com%3A8443', 'did:web:example.com:brain'])(
    'takes %s as the site',
    (did) => {
      expect(found(withDid(did))).toEqual([]);
    },
  );

  it('looks past a spec error, and says nothing more of the faulty place', () => {
    expect(found({ ...card, siteUrl: 7, skills: [skill, skill], extra: 1 })).toEqual([
      'error wrong-type siteUrl',
      'error unknown-key extra',
      'warning duplicate-id skills[1].id',
    ]);
  });

  it('explains a card with no site', () => {
    expect(found({ ...card, siteUrl: undefined })).toEqual([
      'error required siteUrl',
      'warning headless siteUrl',
    ]);
  });

  it('counts the size in bytes', () => {
    const full = { ...card, model: card.model + 'x'.repeat(MAX_CARD_BYTES - cardBytes(card)) };
    expect(found(full)).toEqual([]);
    expect(found({ ...full, model: full.model.replace('x', 'é') })).toEqual(['error too-large']);
  });

  it('is not thrown by deep, many or invalid fields', () => {
    const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
    expect(found({ ...card, deep })).toEqual(['error unknown-key deep']);
    expect(lint({ ...card, ...Array(1000).fill(0) })).toHaveLength(101);
    expect(lint(null)).toMatchObject([{ severity: 'error' }]);
  });
});

describe('older shapes', () => {
  const older = (kind: string) => ({ ...card, anchor: { did: card.anchor.did, name: 'Example', kind } });

  it.each([
    ['professional', 'C', 'person'],
    ['collective', 'C', 'organization'],
    ['person', 'D', 'person'],
    ['team', 'D', 'team'],
    ['organization', 'D', 'organization'],
  ])('upgrades the kind %s', (kind, shape, category) => {
    const value = older(kind);
    expect(olderCardShape(value)).toBe(shape);
    expect(upgradeCard(value)).toMatchObject({
      card: { ...card, anchor: { ...value.anchor, category } },
      report: [{ kind: 'defaulted', path: ['anchor', 'category'] }],
    });
    expect(value).toStrictEqual(older(kind));
    expect(found(value)).toEqual(['error required anchor.category', 'warning older-shape anchor']);
    expect(lint(value)[1]?.message).toContain('agentfmt convert card.json --to rizom');
  });

  it('leaves a current card alone, and guesses no category', () => {
    expect(upgradeCard(card)).toEqual({ card, report: [] });
    expect(() => upgradeCard(older('constructor'))).toThrow('anchor.category');
    expect(() => upgradeCard(null)).toThrow(ValidationError);
  });

  it('says why a flat card cannot be upgraded', () => {
    const flat = { $type: card.$type, name: 'Atlas', createdAt: card.createdAt };
    expect([flat, { ...flat, skills: [] }, { name: 'Atlas' }].map(olderCardShape)).toEqual([
      'A',
      'B',
      undefined,
    ]);
    expect(() => upgradeCard(flat)).toThrow('flat shapes');
  });
});

describe('names', () => {
  it.each([
    ['https://example.com/', 'https://example.com/.well-known/agent-card.json'],
    ['https://example.com:8443/brain/?a#b', 'https://example.com:8443/brain/.well-known/agent-card.json'],
  ])('finds the A2A card of %s', (site, url) => {
    expect(agentCardUrl(site)).toBe(url);
  });

  it('makes the URI of a card from a DID or a handle, and nothing else', () => {
    expect(cardUri('did:plc:abc')).toBe('at://did:plc:abc/ai.rizom.brain.card/self');
    expect(cardUri('@Example.com')).toBe('at://example.com/ai.rizom.brain.card/self');
    expect(() => cardUri('example.com/other')).toThrow(ValidationError);
  });

  it('knows the syntax of a DID', () => {
    expect(['did:web:a%3A1', 'did:m:a::b'].every(isDid)).toBe(true);
    expect(
      [
        'did:Web:a',
        'did:web:a:',
        'did:web:a%',
        'did:web:a/b',
        'did:web:a\n',
        `did:m:${'a'.repeat(2048)}`,
      ].some(isDid),
    ).toBe(false);
  });
});
