// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

/** The limits of each field of `AgentIR`. Text lengths count code points. */
export const houstonLimits = {
  irVersion: { values: ['2.0.0'] },
  identity: {
    slug: {
      pattern: /^[a-z0-9][a-z0-9-]{0,63}$/u,
      patternWords: '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
    },
    name: { minLength: 1, maxLength: 120 },
    tagline: { maxLength: 160 },
    description: { minLength: 1, maxLength: 20000 },
    icon: {
      kind: { values: ['emoji', 'url'] },
      value: { minLength: 1, maxLength: 80 },
      url: { maxLength: 2048, pattern: /^https:\/\//u, patternWords: 'an address that starts with https://' },
    },
    color: { maxLength: 32 },
    category: {
      pattern: /^[a-z0-9][a-z0-9-]{0,63}$/u,
      patternWords: '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
    },
    tags: {
      maxItems: 6,
      items: {
        pattern: /^[a-z0-9][a-z0-9-]{0,63}$/u,
        patternWords: '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
      },
    },
    creator: {
      displayName: { minLength: 1, maxLength: 80 },
      url: { maxLength: 2048, pattern: /^https:\/\//u, patternWords: 'an address that starts with https://' },
    },
  },
  instructions: { maxLength: 200000 },
  skills: {
    maxItems: 64,
    items: {
      slug: {
        pattern: /^[a-z0-9][a-z0-9-]{0,63}$/u,
        patternWords: '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
      },
      body: { minLength: 1, maxLength: 200000 },
    },
  },
  learnings: {
    maxItems: 500,
    items: { id: { minLength: 1, maxLength: 64 }, text: { minLength: 1, maxLength: 4000 } },
  },
  integrations: {
    maxItems: 64,
    items: { pattern: /^[A-Z0-9_]{1,64}$/u, patternWords: '1 to 64 capital letters, digits or underscores' },
  },
  provenance: {
    createdVia: { values: ['houston', 'agent-post'] },
    exporter: { maxLength: 80 },
    houstonVersion: { maxLength: 40 },
  },
} as const;
