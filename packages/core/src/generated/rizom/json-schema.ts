// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import type { JsonSchema } from '../../validators/json-schema/types.ts';

function makeBrain(): JsonSchema {
  return {
    title: 'Brain',
    description: 'Brain identity described by this discovery card.',
    type: 'object',
    required: ['did', 'name', 'role', 'values', 'purpose'],
    properties: {
      did: { description: 'Public DID for the brain identity.', type: 'string' },
      name: {
        description: 'Human-readable brain name.',
        type: 'string',
        maxLength: 200,
        $comment: 'At most 200 UTF-8 bytes.',
      },
      role: {
        description: 'Brain role or persona.',
        type: 'string',
        maxLength: 500,
        $comment: 'At most 500 UTF-8 bytes.',
      },
      values: {
        description: 'Public values or principles for this brain.',
        type: 'array',
        maxItems: 50,
        items: { type: 'string', maxLength: 200, $comment: 'At most 200 UTF-8 bytes.' },
      },
      purpose: {
        description: 'Short public description of what this brain is for.',
        type: 'string',
        maxLength: 2000,
        $comment: 'At most 2,000 UTF-8 bytes.',
      },
    },
  };
}

function makeAnchor(): JsonSchema {
  return {
    title: 'Anchor',
    description: 'Minimal owner/operator snapshot for discovery grouping and display.',
    type: 'object',
    required: ['did', 'kind', 'name', 'category'],
    properties: {
      did: { description: 'Public DID for the owner/operator anchor identity.', type: 'string' },
      kind: {
        description: 'Open semantic profile kind selected by the publishing brain.',
        type: 'string',
        maxLength: 200,
        $comment: 'At most 200 UTF-8 bytes.',
      },
      name: {
        description: 'Human-readable anchor name.',
        type: 'string',
        maxLength: 200,
        $comment: 'At most 200 UTF-8 bytes.',
      },
      category: {
        description: 'Stable structural category for discovery and grouping.',
        type: 'string',
        examples: ['person', 'team', 'organization'],
      },
    },
  };
}

function makeBrainSkill(): JsonSchema {
  return {
    title: 'BrainSkill',
    description: 'User-facing skill this brain advertises for discovery.',
    type: 'object',
    required: ['id', 'name', 'description'],
    properties: {
      id: { type: 'string', maxLength: 200, $comment: 'At most 200 UTF-8 bytes.' },
      name: { type: 'string', maxLength: 200, $comment: 'At most 200 UTF-8 bytes.' },
      tags: { type: 'array', maxItems: 50, items: { type: 'string' } },
      examples: { type: 'array', maxItems: 20, items: { type: 'string' } },
      description: { type: 'string', maxLength: 2000, $comment: 'At most 2,000 UTF-8 bytes.' },
    },
  };
}

function makeBrainCard(): JsonSchema {
  return {
    title: 'BrainCard',
    description:
      'Public discovery card for a Rizom brain. The operational A2A Agent Card is conventionally served at /.well-known/agent-card.json under siteUrl.',
    type: 'object',
    required: ['brain', 'model', 'anchor', 'skills', 'siteUrl', 'version', 'createdAt'],
    properties: {
      $type: { type: 'string', const: 'ai.rizom.brain.card' },
      brain: makeBrain(),
      model: { description: 'Rizom brain model identifier.', type: 'string' },
      anchor: makeAnchor(),
      skills: {
        description: 'User-facing skills this brain advertises for discovery.',
        type: 'array',
        maxItems: 100,
        items: makeBrainSkill(),
      },
      siteUrl: {
        description: 'Public site URL. Consumers derive the A2A Agent Card URL from this base.',
        type: 'string',
        maxLength: 8192,
        pattern: '^[A-Za-z][A-Za-z0-9+.-]*:\\S+$',
        $comment: 'A URI of at most 8 KB.',
      },
      version: { description: 'Brain runtime/model implementation version.', type: 'string' },
      createdAt: { type: 'string', format: 'date-time', $comment: 'An AT Protocol date and time.' },
      updatedAt: { type: 'string', format: 'date-time', $comment: 'An AT Protocol date and time.' },
    },
  };
}

export const rizomJsonSchemas = {
  BrainCard: makeBrainCard,
  Brain: makeBrain,
  Anchor: makeAnchor,
  BrainSkill: makeBrainSkill,
};
