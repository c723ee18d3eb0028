// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import { createValidator, type Validator } from '../../validators/validator.ts';
import {
  isAgentIR,
  isCreator,
  isEmojiIcon,
  isIcon,
  isIdentity,
  isLearning,
  isProvenance,
  isSkill,
  isUrlIcon,
} from './guard.ts';
import {
  buildAgentIR,
  buildCreator,
  buildEmojiIcon,
  buildIcon,
  buildIdentity,
  buildLearning,
  buildProvenance,
  buildSkill,
  buildUrlIcon,
} from './schema.ts';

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
   * At most 64 items. Each item: Must be 1 to 64 capital letters, digits or underscores.
   */
  integrations?: string[];
  provenance: Provenance;
}

export interface Identity {
  /**
   * kebab-case, starts alphanumeric, 1..64 chars.
   *
   * Must be 1 to 64 lower-case letters, digits or hyphens, with no hyphen first.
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
   * Must be 1 to 64 lower-case letters, digits or hyphens, with no hyphen first.
   */
  category: string;

  /**
   * Up to 6 lowercase slug tags.
   *
   * At most 6 items. Each item: Must be 1 to 64 lower-case letters, digits or hyphens, with no hyphen first.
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
   * An RFC 3986 URI. At most 2,048 code points. Must be an address that starts with https://.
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
   * An RFC 3986 URI. At most 2,048 code points. Must be an address that starts with https://.
   */
  url?: string;
}

export interface Skill {
  /**
   * Must be 1 to 64 lower-case letters, digits or hyphens, with no hyphen first.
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
export const AgentIR: Validator<AgentIR, ReturnType<typeof buildAgentIR>> = /* @__PURE__ */ createValidator(
  'AgentIR',
  isAgentIR,
  buildAgentIR,
);

/** Checks a value against `Identity`, a part of `AgentIR`. */
export const Identity: Validator<
  Identity,
  ReturnType<typeof buildIdentity>
> = /* @__PURE__ */ createValidator('Identity', isIdentity, buildIdentity);

/** Checks a value against `Icon`, a part of `AgentIR`. */
export const Icon: Validator<Icon, ReturnType<typeof buildIcon>> = /* @__PURE__ */ createValidator(
  'Icon',
  isIcon,
  buildIcon,
);

/** Checks a value against `EmojiIcon`, a part of `AgentIR`. */
export const EmojiIcon: Validator<
  EmojiIcon,
  ReturnType<typeof buildEmojiIcon>
> = /* @__PURE__ */ createValidator('EmojiIcon', isEmojiIcon, buildEmojiIcon);

/** Checks a value against `UrlIcon`, a part of `AgentIR`. */
export const UrlIcon: Validator<UrlIcon, ReturnType<typeof buildUrlIcon>> = /* @__PURE__ */ createValidator(
  'UrlIcon',
  isUrlIcon,
  buildUrlIcon,
);

/** Checks a value against `Creator`, a part of `AgentIR`. */
export const Creator: Validator<Creator, ReturnType<typeof buildCreator>> = /* @__PURE__ */ createValidator(
  'Creator',
  isCreator,
  buildCreator,
);

/** Checks a value against `Skill`, a part of `AgentIR`. */
export const Skill: Validator<Skill, ReturnType<typeof buildSkill>> = /* @__PURE__ */ createValidator(
  'Skill',
  isSkill,
  buildSkill,
);

/** Checks a value against `Learning`, a part of `AgentIR`. */
export const Learning: Validator<
  Learning,
  ReturnType<typeof buildLearning>
> = /* @__PURE__ */ createValidator('Learning', isLearning, buildLearning);

/** Checks a value against `Provenance`, a part of `AgentIR`. */
export const Provenance: Validator<
  Provenance,
  ReturnType<typeof buildProvenance>
> = /* @__PURE__ */ createValidator('Provenance', isProvenance, buildProvenance);
