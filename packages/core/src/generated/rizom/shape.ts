// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import type { Shape } from '../../validators/shape.ts';

/** The keys that `BrainCard` knows, and their JSON types. */
export const rizomShape: Shape = {
  types: ['object'],
  required: ['brain', 'model', 'anchor', 'skills', 'siteUrl', 'version', 'createdAt'],
  fields: {
    $type: { types: ['string'] },
    brain: {
      types: ['object'],
      required: ['did', 'name', 'role', 'values', 'purpose'],
      fields: {
        did: { types: ['string'] },
        name: { types: ['string'] },
        role: { types: ['string'] },
        values: { types: ['array'], items: { types: ['string'] } },
        purpose: { types: ['string'] },
      },
    },
    model: { types: ['string'] },
    anchor: {
      types: ['object'],
      required: ['did', 'kind', 'name', 'category'],
      fields: {
        did: { types: ['string'] },
        kind: { types: ['string'] },
        name: { types: ['string'] },
        category: { types: ['string'] },
      },
    },
    skills: {
      types: ['array'],
      items: {
        types: ['object'],
        required: ['id', 'name', 'description'],
        fields: {
          id: { types: ['string'] },
          name: { types: ['string'] },
          tags: { types: ['array'], items: { types: ['string'] } },
          examples: { types: ['array'], items: { types: ['string'] } },
          description: { types: ['string'] },
        },
      },
    },
    siteUrl: { types: ['string'] },
    version: { types: ['string'] },
    createdAt: { types: ['string'] },
    updatedAt: { types: ['string'] },
  },
};
