// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import {
  array,
  boolean,
  check,
  literal,
  maxCodePoints,
  maxLength,
  minCodePoints,
  picklist,
  pipe,
  regex,
  strictObject,
  string,
  variant,
} from 'valibot';
import { isDateTime } from '../../validators/checks/date-time.ts';
import { isUri } from '../../validators/checks/uri.ts';
import { expecting, optional } from '../../validators/valibot.ts';

export function buildEmojiIcon() {
  return strictObject({ kind: literal('emoji'), value: pipe(string(), minCodePoints(1), maxCodePoints(80)) });
}

export function buildUrlIcon() {
  return strictObject({
    kind: literal('url'),
    url: pipe(
      string(),
      maxCodePoints(2048),
      expecting(regex(/^https:\/\//u), 'an address that starts with https://'),
      expecting(check(isUri), 'a URI such as https://example.com, with spaces and non-ASCII escaped'),
    ),
  });
}

export function buildIcon() {
  return variant('kind', [buildEmojiIcon(), buildUrlIcon()]);
}

export function buildCreator() {
  return strictObject({
    displayName: pipe(string(), minCodePoints(1), maxCodePoints(80)),
    url: optional(
      pipe(
        string(),
        maxCodePoints(2048),
        expecting(regex(/^https:\/\//u), 'an address that starts with https://'),
        expecting(check(isUri), 'a URI such as https://example.com, with spaces and non-ASCII escaped'),
      ),
    ),
  });
}

export function buildIdentity() {
  return strictObject({
    slug: pipe(
      string(),
      expecting(
        regex(/^[a-z0-9][a-z0-9-]{0,63}$/u),
        '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
      ),
    ),
    name: pipe(string(), minCodePoints(1), maxCodePoints(120)),
    tagline: optional(pipe(string(), maxCodePoints(160))),
    description: pipe(string(), minCodePoints(1), maxCodePoints(20000)),
    icon: optional(buildIcon()),
    color: optional(pipe(string(), maxCodePoints(32))),
    category: pipe(
      string(),
      expecting(
        regex(/^[a-z0-9][a-z0-9-]{0,63}$/u),
        '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
      ),
    ),
    tags: optional(
      pipe(
        array(
          pipe(
            string(),
            expecting(
              regex(/^[a-z0-9][a-z0-9-]{0,63}$/u),
              '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
            ),
          ),
        ),
        maxLength(6),
      ),
    ),
    creator: buildCreator(),
  });
}

export function buildSkill() {
  return strictObject({
    slug: pipe(
      string(),
      expecting(
        regex(/^[a-z0-9][a-z0-9-]{0,63}$/u),
        '1 to 64 lower-case letters, digits or hyphens, with no hyphen first',
      ),
    ),
    body: pipe(string(), minCodePoints(1), maxCodePoints(200000)),
  });
}

export function buildLearning() {
  return strictObject({
    id: pipe(string(), minCodePoints(1), maxCodePoints(64)),
    text: pipe(string(), minCodePoints(1), maxCodePoints(4000)),
    createdAt: optional(
      pipe(string(), expecting(check(isDateTime), 'a date and time such as 2026-01-31T09:30:00Z')),
    ),
  });
}

export function buildProvenance() {
  return strictObject({
    createdVia: picklist(['houston', 'agent-post']),
    exporter: optional(pipe(string(), maxCodePoints(80))),
    houstonVersion: optional(pipe(string(), maxCodePoints(40))),
    anonymized: optional(boolean()),
  });
}

export function buildAgentIR() {
  return strictObject({
    irVersion: literal('2.0.0'),
    identity: buildIdentity(),
    instructions: pipe(string(), maxCodePoints(200000)),
    skills: optional(pipe(array(buildSkill()), maxLength(64))),
    learnings: optional(pipe(array(buildLearning()), maxLength(500))),
    integrations: optional(
      pipe(
        array(
          pipe(
            string(),
            expecting(regex(/^[A-Z0-9_]{1,64}$/u), '1 to 64 capital letters, digits or underscores'),
          ),
        ),
        maxLength(64),
      ),
    ),
    provenance: buildProvenance(),
  });
}
