// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import { createValidator, type Validator } from '../../validators/validator.ts';
import { isAgentIR } from './guard.ts';
import { houstonSchema } from './schema.ts';

/**
 * An emoji OR an https image URL.
 */
export type Icon = EmojiIcon | UrlIcon;

export type CreatedVia = 'houston' | 'agent-post';

/**
 * Houston Agent Store's framework-agnostic agent representation (v2.0.0). Build one from your agent's CLAUDE.md, its SKILL.md files, learnings and integrations, then POST it to /v1/agentstore/agents to publish (you get back a claimCode and a claimUrl to claim it).
 */
export interface AgentIR {
  irVersion: '2.0.0';
  identity: Identity;

  /**
   * The agent's CLAUDE.md. May be an empty string.
   *
   * At most 200,000 code points.
   */
  instructions: string;

  /**
   * Discrete skills; each `body` is a full SKILL.md file. Omit or send [].
   *
   * At most 64 items.
   */
  skills?: Skill[];

  /**
   * Captured learnings. Omit or send [].
   *
   * At most 500 items.
   */
  learnings?: Learning[];

  /**
   * Composio toolkit slugs the agent expects. Omit or send [].
   *
   * At most 64 items. Each item: Matches `^[A-Z0-9_]{1,64}$`.
   */
  integrations?: string[];
  provenance: Provenance;
}

export interface Identity {
  /**
   * kebab-case, starts alphanumeric, 1..64 chars.
   *
   * Matches `^[a-z0-9][a-z0-9-]{0,63}$`.
   */
  slug: string;

  /**
   * From 1 to 120 code points.
   */
  name: string;

  /**
   * At most 160 code points.
   */
  tagline?: string;

  /**
   * Markdown "what it does".
   *
   * From 1 to 20,000 code points.
   */
  description: string;
  icon?: Icon;

  /**
   * At most 32 code points.
   */
  color?: string;

  /**
   * Matches `^[a-z0-9][a-z0-9-]{0,63}$`.
   */
  category: string;

  /**
   * Up to 6 lowercase slug tags.
   *
   * At most 6 items. Each item: Matches `^[a-z0-9][a-z0-9-]{0,63}$`.
   */
  tags?: string[];
  creator: Creator;
}

export interface EmojiIcon {
  kind: 'emoji';

  /**
   * From 1 to 80 code points.
   */
  value: string;
}

export interface UrlIcon {
  kind: 'url';

  /**
   * An RFC 3986 URI. At most 2,048 code points. Matches `^https://`.
   */
  url: string;
}

/**
 * MAY be sent with only a placeholder — it is rewritten to you when you claim the upload.
 */
export interface Creator {
  /**
   * From 1 to 80 code points.
   */
  displayName: string;

  /**
   * An RFC 3986 URI. At most 2,048 code points. Matches `^https://`.
   */
  url?: string;
}

export interface Skill {
  /**
   * Matches `^[a-z0-9][a-z0-9-]{0,63}$`.
   */
  slug: string;

  /**
   * The full SKILL.md text (YAML frontmatter + markdown), verbatim.
   *
   * From 1 to 200,000 code points.
   */
  body: string;
}

export interface Learning {
  /**
   * From 1 to 64 code points.
   */
  id: string;

  /**
   * From 1 to 4,000 code points.
   */
  text: string;

  /**
   * An RFC 3339 date and time.
   */
  createdAt?: string;
}

export interface Provenance {
  createdVia: CreatedVia;

  /**
   * At most 80 code points.
   */
  exporter?: string;

  /**
   * At most 40 code points.
   */
  houstonVersion?: string;
  anonymized?: boolean;
}

/** Checks a value against the `AgentIR` spec. */
export const AgentIR: Validator<AgentIR, ReturnType<typeof houstonSchema>> = /* @__PURE__ */ createValidator(
  'AgentIR',
  isAgentIR,
  houstonSchema,
);
