// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import type { JsonSchema } from '../../validators/json-schema/types.ts';

function makeEmojiIcon(): JsonSchema {
  return {
    title: 'EmojiIcon',
    type: 'object',
    required: ['kind', 'value'],
    properties: {
      kind: { type: 'string', const: 'emoji' },
      value: { type: 'string', minLength: 1, maxLength: 80 },
    },
    additionalProperties: false,
  };
}

function makeUrlIcon(): JsonSchema {
  return {
    title: 'UrlIcon',
    type: 'object',
    required: ['kind', 'url'],
    properties: {
      kind: { type: 'string', const: 'url' },
      url: { type: 'string', maxLength: 2048, pattern: '^https://', format: 'uri' },
    },
    additionalProperties: false,
  };
}

function makeIcon(): JsonSchema {
  return {
    title: 'Icon',
    description: 'An emoji OR an https image URL.',
    oneOf: [makeEmojiIcon(), makeUrlIcon()],
  };
}

function makeCreator(): JsonSchema {
  return {
    title: 'Creator',
    description: 'MAY be sent with only a placeholder — it is rewritten to you when you claim the upload.',
    type: 'object',
    required: ['displayName'],
    properties: {
      displayName: { type: 'string', minLength: 1, maxLength: 80 },
      url: { type: 'string', maxLength: 2048, pattern: '^https://', format: 'uri' },
    },
    additionalProperties: false,
  };
}

function makeIdentity(): JsonSchema {
  return {
    title: 'Identity',
    type: 'object',
    required: ['slug', 'name', 'description', 'category', 'creator'],
    properties: {
      slug: {
        description: 'kebab-case, starts alphanumeric, 1..64 chars.',
        type: 'string',
        pattern: '^[a-z0-9][a-z0-9-]{0,63}$',
      },
      name: { type: 'string', minLength: 1, maxLength: 120 },
      tagline: { type: 'string', maxLength: 160 },
      description: {
        description: 'Markdown "what it does".',
        type: 'string',
        minLength: 1,
        maxLength: 20000,
      },
      icon: makeIcon(),
      color: { type: 'string', maxLength: 32 },
      category: {
        type: 'string',
        pattern: '^[a-z0-9][a-z0-9-]{0,63}$',
        examples: [
          'writing',
          'productivity',
          'research',
          'marketing',
          'sales',
          'coding',
          'design',
          'data',
          'education',
          'finance',
          'customer-support',
          'personal',
          'fun',
          'other',
        ],
      },
      tags: {
        description: 'Up to 6 lowercase slug tags.',
        type: 'array',
        maxItems: 6,
        items: { type: 'string', pattern: '^[a-z0-9][a-z0-9-]{0,63}$' },
      },
      creator: makeCreator(),
    },
    additionalProperties: false,
  };
}

function makeSkill(): JsonSchema {
  return {
    title: 'Skill',
    type: 'object',
    required: ['slug', 'body'],
    properties: {
      slug: { type: 'string', pattern: '^[a-z0-9][a-z0-9-]{0,63}$' },
      body: {
        description: 'The full SKILL.md text (YAML frontmatter + markdown), verbatim.',
        type: 'string',
        minLength: 1,
        maxLength: 200000,
      },
    },
    additionalProperties: false,
  };
}

function makeLearning(): JsonSchema {
  return {
    title: 'Learning',
    type: 'object',
    required: ['id', 'text'],
    properties: {
      id: { type: 'string', minLength: 1, maxLength: 64 },
      text: { type: 'string', minLength: 1, maxLength: 4000 },
      createdAt: { type: 'string', format: 'date-time' },
    },
    additionalProperties: false,
  };
}

function makeProvenance(): JsonSchema {
  return {
    title: 'Provenance',
    type: 'object',
    required: ['createdVia'],
    properties: {
      createdVia: { type: 'string', enum: ['houston', 'agent-post'] },
      exporter: { type: 'string', maxLength: 80 },
      houstonVersion: { type: 'string', maxLength: 40 },
      anonymized: { type: 'boolean' },
    },
    additionalProperties: false,
  };
}

function makeAgentIR(): JsonSchema {
  return {
    title: 'AgentIR',
    description:
      "Houston Agent Store's framework-agnostic agent representation (v2.0.0). Build one from your agent's CLAUDE.md, its SKILL.md files, learnings and integrations, then POST it to /v1/agentstore/agents to publish (you get back a claimCode and a claimUrl to claim it).",
    type: 'object',
    required: ['irVersion', 'identity', 'instructions', 'provenance'],
    properties: {
      irVersion: { type: 'string', const: '2.0.0' },
      identity: makeIdentity(),
      instructions: {
        description: "The agent's CLAUDE.md. May be an empty string.",
        type: 'string',
        maxLength: 200000,
      },
      skills: {
        description: 'Discrete skills; each `body` is a full SKILL.md file. Omit or send [].',
        type: 'array',
        maxItems: 64,
        items: makeSkill(),
      },
      learnings: {
        description: 'Captured learnings. Omit or send [].',
        type: 'array',
        maxItems: 500,
        items: makeLearning(),
      },
      integrations: {
        description: 'Composio toolkit slugs the agent expects. Omit or send [].',
        type: 'array',
        maxItems: 64,
        items: { type: 'string', pattern: '^[A-Z0-9_]{1,64}$' },
      },
      provenance: makeProvenance(),
    },
    additionalProperties: false,
  };
}

export const houstonJsonSchemas = {
  AgentIR: makeAgentIR,
  Identity: makeIdentity,
  Icon: makeIcon,
  EmojiIcon: makeEmojiIcon,
  UrlIcon: makeUrlIcon,
  Creator: makeCreator,
  Skill: makeSkill,
  Learning: makeLearning,
  Provenance: makeProvenance,
};
