// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import { createValidator, type Validator } from '../../validators/validator.ts';
import { isAnchor, isBrain, isBrainCard, isBrainSkill } from './guard.ts';
import { buildAnchor, buildBrain, buildBrainCard, buildBrainSkill } from './schema.ts';

/**
 * Public discovery card for a Rizom brain. The operational A2A Agent Card is conventionally served at /.well-known/agent-card.json under siteUrl.
 */
export interface BrainCard {
  $type?: 'ai.rizom.brain.card';
  /**
   * Brain identity described by this discovery card.
   */
  brain: Brain;
  /**
   * Rizom brain model identifier.
   */
  model: string;
  /**
   * Minimal owner/operator snapshot for discovery grouping and display.
   */
  anchor: Anchor;
  /**
   * User-facing skills this brain advertises for discovery.
   *
   * At most 100 items.
   */
  skills: BrainSkill[];
  /**
   * Public site URL. Consumers derive the A2A Agent Card URL from this base.
   *
   * A URI of at most 8 KB.
   */
  siteUrl: string;
  /**
   * Brain runtime/model implementation version.
   */
  version: string;
  /**
   * An AT Protocol date and time.
   */
  createdAt: string;
  /**
   * An AT Protocol date and time.
   */
  updatedAt?: string;
}

/**
 * Brain identity described by this discovery card.
 */
export interface Brain {
  /**
   * Public DID for the brain identity.
   */
  did: string;
  /**
   * Human-readable brain name.
   *
   * At most 200 UTF-8 bytes.
   */
  name: string;
  /**
   * Brain role or persona.
   *
   * At most 500 UTF-8 bytes.
   */
  role: string;
  /**
   * Public values or principles for this brain.
   *
   * At most 50 items. Each item: At most 200 UTF-8 bytes.
   */
  values: string[];
  /**
   * Short public description of what this brain is for.
   *
   * At most 2,000 UTF-8 bytes.
   */
  purpose: string;
}

/**
 * User-facing skill this brain advertises for discovery.
 */
export interface BrainSkill {
  /**
   * At most 200 UTF-8 bytes.
   */
  id: string;
  /**
   * At most 200 UTF-8 bytes.
   */
  name: string;
  /**
   * At most 50 items.
   */
  tags?: string[];
  /**
   * At most 20 items.
   */
  examples?: string[];
  /**
   * At most 2,000 UTF-8 bytes.
   */
  description: string;
}

/**
 * Minimal owner/operator snapshot for discovery grouping and display.
 */
export interface Anchor {
  /**
   * Public DID for the owner/operator anchor identity.
   */
  did: string;
  /**
   * Open semantic profile kind selected by the publishing brain.
   *
   * At most 200 UTF-8 bytes.
   */
  kind: string;
  /**
   * Human-readable anchor name.
   *
   * At most 200 UTF-8 bytes.
   */
  name: string;
  /**
   * Stable structural category for discovery and grouping.
   */
  category: 'person' | 'team' | 'organization' | (string & {});
}

/** Checks a value against the `BrainCard` spec. */
export const BrainCard: Validator<
  BrainCard,
  ReturnType<typeof buildBrainCard>
> = /* @__PURE__ */ createValidator('BrainCard', isBrainCard, buildBrainCard);

/** Checks a value against `Brain`, a part of `BrainCard`. */
export const Brain: Validator<Brain, ReturnType<typeof buildBrain>> = /* @__PURE__ */ createValidator(
  'Brain',
  isBrain,
  buildBrain,
);

/** Checks a value against `Anchor`, a part of `BrainCard`. */
export const Anchor: Validator<Anchor, ReturnType<typeof buildAnchor>> = /* @__PURE__ */ createValidator(
  'Anchor',
  isAnchor,
  buildAnchor,
);

/** Checks a value against `BrainSkill`, a part of `BrainCard`. */
export const BrainSkill: Validator<
  BrainSkill,
  ReturnType<typeof buildBrainSkill>
> = /* @__PURE__ */ createValidator('BrainSkill', isBrainSkill, buildBrainSkill);
