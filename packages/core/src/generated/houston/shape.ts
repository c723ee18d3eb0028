// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import type { Shape } from '../../validators/shape.ts';

/** The keys that `AgentIR` knows, and their JSON types. */
export const houstonShape: Shape = {
  types: ['object'],
  required: ['irVersion', 'identity', 'instructions', 'provenance'],
  fields: {
    irVersion: { types: ['string'] },
    identity: {
      types: ['object'],
      required: ['slug', 'name', 'description', 'category', 'creator'],
      fields: {
        slug: { types: ['string'] },
        name: { types: ['string'] },
        tagline: { types: ['string'] },
        description: { types: ['string'] },
        icon: {
          types: ['object'],
          required: ['kind'],
          fields: { kind: { types: ['string'] }, value: { types: ['string'] }, url: { types: ['string'] } },
        },
        color: { types: ['string'] },
        category: { types: ['string'] },
        tags: { types: ['array'], items: { types: ['string'] } },
        creator: {
          types: ['object'],
          required: ['displayName'],
          fields: { displayName: { types: ['string'] }, url: { types: ['string'] } },
        },
      },
    },
    instructions: { types: ['string'] },
    skills: {
      types: ['array'],
      items: {
        types: ['object'],
        required: ['slug', 'body'],
        fields: { slug: { types: ['string'] }, body: { types: ['string'] } },
      },
    },
    learnings: {
      types: ['array'],
      items: {
        types: ['object'],
        required: ['id', 'text'],
        fields: { id: { types: ['string'] }, text: { types: ['string'] }, createdAt: { types: ['string'] } },
      },
    },
    integrations: { types: ['array'], items: { types: ['string'] } },
    provenance: {
      types: ['object'],
      required: ['createdVia'],
      fields: {
        createdVia: { types: ['string'] },
        exporter: { types: ['string'] },
        houstonVersion: { types: ['string'] },
        anonymized: { types: ['boolean'] },
      },
    },
  },
};
