// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

/** The limits of each field of `BrainCard`. Text lengths count UTF-8 bytes. */
export const rizomLimits = {
  $type: { values: ['ai.rizom.brain.card'] },
  brain: {
    name: { maxLength: 200 },
    role: { maxLength: 500 },
    values: { maxItems: 50, items: { maxLength: 200 } },
    purpose: { maxLength: 2000 },
  },
  anchor: {
    kind: { maxLength: 200 },
    name: { maxLength: 200 },
    category: { values: ['person', 'team', 'organization'] },
  },
  skills: {
    maxItems: 100,
    items: {
      id: { maxLength: 200 },
      name: { maxLength: 200 },
      tags: { maxItems: 50 },
      examples: { maxItems: 20 },
      description: { maxLength: 2000 },
    },
  },
} as const;
