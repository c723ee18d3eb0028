import {
  type AgentIR,
  addLearning,
  addSkill,
  houstonAgent,
  limits,
  lint,
  removeLearning,
  removeSkill,
  replaceLearning,
  replaceSkill,
  ValidationError,
} from '@agentfmt/houston';
import { describe, expect, it } from 'vitest';

const base = houstonAgent('Café Notes').description('Takes notes.').instructions('Be brief.');
const triage = '---\nname: triage\ntitle: Sort the inbox\ndescription: Sorts mail.\n---\nSort it.\n';

describe('houstonAgent', () => {
  it('fills in what the store would', () => {
    expect(base.build()).toStrictEqual({
      irVersion: '2.0.0',
      identity: {
        slug: 'cafe-notes',
        name: 'Café Notes',
        description: 'Takes notes.',
        category: 'other',
        creator: { displayName: 'Unclaimed' },
      },
      instructions: 'Be brief.',
      provenance: { createdVia: 'agent-post' },
    });
  });

  it('sets every field of the spec', () => {
    const agent = base
      .name('Notes')
      .slug('my-notes')
      .tagline('Short.')
      .icon('https://example.com/icon.png')
      .color('teal')
      .category('Customer Support')
      .tags(['Note Taking', 'note-taking', 'mail'])
      .creator({ displayName: 'Example', url: 'https://example.com' })
      .integrations([' gmail', 'GMAIL', 'slack'])
      .addSkill(triage)
      .addLearning({ text: 'No emoji.', createdAt: '2026-01-01T01:00:00+02:00' })
      .provenance({ exporter: 'app', houstonVersion: '1', anonymized: true })
      .build();
    expect(agent).toStrictEqual({
      irVersion: '2.0.0',
      identity: {
        slug: 'my-notes',
        name: 'Notes',
        tagline: 'Short.',
        description: 'Takes notes.',
        icon: { kind: 'url', url: 'https://example.com/icon.png' },
        color: 'teal',
        category: 'customer-support',
        tags: ['note-taking', 'mail'],
        creator: { displayName: 'Example', url: 'https://example.com' },
      },
      instructions: 'Be brief.',
      integrations: ['GMAIL', 'SLACK'],
      skills: [{ slug: 'triage', body: triage }],
      learnings: [{ id: 'learning-1', text: 'No emoji.', createdAt: '2025-12-31T23:00:00Z' }],
      provenance: { createdVia: 'agent-post', exporter: 'app', houstonVersion: '1', anonymized: true },
    });
    expect(lint(agent)).toEqual([]);
    expect(JSON.stringify(houstonAgent(agent).build())).toBe(JSON.stringify(agent));
  });

  it('derives the slug from the last name, but keeps that of a document', () => {
    expect(base.name('Other').build().identity.slug).toBe('other');
    expect(base.name('会計').build().identity.slug).toMatch(/^agent-\w+$/);
    expect(houstonAgent(base.build()).name('Other').build().identity.slug).toBe('cafe-notes');
  });

  it('unsets an optional field', () => {
    expect(base.icon('📝').build().identity.icon).toEqual({ kind: 'emoji', value: '📝' });
    expect(base.icon('📝').icon(undefined).build()).toStrictEqual(base.build());
  });

  it('shares nothing with its inputs, its outputs or its branches', () => {
    const creator = { displayName: 'Example' };
    const start = base.creator(creator);
    const first = start.build();
    const restarted = houstonAgent(first);
    creator.displayName = 'Changed';
    first.identity.creator.displayName = 'Changed';
    start.tagline('A branch.').addSkill(triage);
    expect(start.build()).toStrictEqual(base.creator('Example').build());
    expect(restarted.build()).toStrictEqual(start.build());
  });

  it.each([
    ['identity.name', base.name('x'.repeat(limits.identity.name.maxLength + 1))],
    ['identity.tags', base.tags([...'abcdefg'])],
    ['identity.tags[0]', base.tags(['会計'])],
    ['identity.icon.url', base.icon('http://example.com/icon.png')],
    ['identity.creator.url', base.creator({ displayName: 'Example', url: 'https://example.com:99999' })],
    ['integrations[0]', base.integrations(['google-sheets'])],
    ['skills[1].slug', base.addSkill(triage).addSkill({ slug: 'triage', body: 'Again.' })],
    ['learnings[0].createdAt', base.addLearning({ text: 'When?', createdAt: new Date('never') })],
  ])('refuses a bad %s', (path, builder) => {
    expect(() => builder.build()).toThrow(ValidationError);
    expect(() => builder.build()).toThrow(`${path}: `);
  });

  it('names a missing field to a caller without types', () => {
    // @ts-expect-error
    expect(() => houstonAgent('Notes').build()).toThrow(/identity\.description: .*\n.*instructions: /);
    expect(() => houstonAgent(null)).toThrow(ValidationError);
  });
});

describe('edits', () => {
  const agent = base
    .addSkill(triage)
    .addLearning({ text: 'One.', createdAt: new Date(0) })
    .addLearning('Two.')
    .build();
  const slugs = ({ skills }: AgentIR) => skills?.map((skill) => skill.slug);

  it('gives a new skill a free slug', () => {
    expect(slugs(addSkill(agent, triage))).toEqual(['triage', 'triage-2']);
    expect(slugs(addSkill(agent, { title: 'Close my month', content: '' }))).toEqual([
      'triage',
      'close-my-month',
    ]);
    expect(slugs(addSkill(agent, 'No frontmatter.'))).toEqual(['triage', 'skill-2']);
    expect(slugs(agent)).toEqual(['triage']);
  });

  it('takes a slug beside the parts of a skill', () => {
    expect(base.addSkill({ slug: 'close', title: 'Close my month', content: 'Go.' }).build().skills).toEqual([
      { slug: 'close', body: '---\ntitle: Close my month\n---\nGo.' },
    ]);
  });

  it('gives each skill a name of its own, so that Houston loads them all', () => {
    const three = addSkill(addSkill(agent, triage), { slug: 'later', body: triage });
    expect(three.skills?.map(({ body }) => body)).toEqual(
      ['triage', 'triage-2', 'later'].map((name) => triage.replace('triage', name)),
    );
    expect(lint(three)).toEqual([]);
    expect(replaceSkill(three, 'triage', triage)).toStrictEqual(three);
    expect(replaceSkill(three, 'later', triage)).toStrictEqual(three);
  });

  it('replaces in place, and removes', () => {
    expect(replaceSkill(agent, 'triage', 'New.').skills).toEqual([{ slug: 'triage', body: 'New.' }]);
    expect(removeSkill(agent, 'triage').skills).toEqual([]);
    expect(replaceLearning(agent, 'learning-1', 'New.').learnings).toEqual([
      { id: 'learning-1', text: 'New.', createdAt: '1970-01-01T00:00:00.000Z' },
      { id: 'learning-2', text: 'Two.' },
    ]);
  });

  it('never reuses an id that is in use', () => {
    const { learnings } = addLearning(removeLearning(agent, 'learning-1'), 'Three.');
    expect(learnings?.map(({ id }) => id)).toEqual(['learning-2', 'learning-3']);
  });

  it('refuses a slug or id that is not there', () => {
    expect(() => removeSkill(agent, 'trage')).toThrow('skills: there is no "trage"');
    expect(() => replaceLearning(agent, 'x', 'New.')).toThrow('learnings: there is no "x"');
  });
});

describe('drafts', () => {
  it('carries on from a saved draft that is not valid yet', () => {
    const draft = houstonAgent('Café Notes').instructions('Be brief.').toDraft();
    const reopened = houstonAgent(JSON.parse(JSON.stringify(draft)));
    expect(reopened.toDraft()).toStrictEqual(draft);
    expect(reopened.safeBuild()).toMatchObject({
      success: false,
      issues: [{ code: 'required', path: ['identity', 'description'] }],
    });
    expect(() => reopened.build()).toThrow(ValidationError);
    expect(reopened.description('Takes notes.').safeBuild()).toStrictEqual({
      success: true,
      output: base.build(),
    });
    expect(reopened.name('Other').description('Notes.').build().identity.slug).toBe('other');
  });

  it('derives the slugs and ids that a draft leaves out', () => {
    const { skills, learnings } = houstonAgent({
      ...base.toDraft(),
      skills: [{ body: triage }, { body: 'Two.' }],
      learnings: [{ text: 'One.' }, { id: 'learning-1', text: 'Two.' }],
    }).build();
    expect(skills?.map(({ slug }) => slug)).toEqual(['triage', 'skill-2']);
    expect(learnings?.map(({ id }) => id)).toEqual(['learning-2', 'learning-1']);
  });

  it('shares nothing with the draft that it gives', () => {
    base.toDraft().identity.name = 'Changed';
    expect(base.build().identity.name).toBe('Café Notes');
  });

  it('refuses to edit a list that is not one', () => {
    expect(() => houstonAgent({ skills: 'triage' }).addSkill(triage)).toThrow('skills: expected a list');
  });
});
