// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import { boolean, exactOptional, literal, maxLength, pipe, regex, string } from 'valibot';
import { dateTime, maxCodePoints, minCodePoints, uri } from '../../validators/valibot/actions.ts';
import { enumOf, taggedBy } from '../../validators/valibot/choices.ts';
import { arrayOf, closedObject } from '../../validators/valibot/containers.ts';

export function buildEmojiIcon() {
  return closedObject({ kind: literal('emoji'), value: pipe(string(), minCodePoints(1), maxCodePoints(80)) });
}

export function buildUrlIcon() {
  return closedObject({
    kind: literal('url'),
    url: pipe(string(), maxCodePoints(2048), regex(/^https:\/\//u), uri()),
  });
}

export function buildIcon() {
  return taggedBy('kind', { emoji: buildEmojiIcon(), url: buildUrlIcon() });
}

export function buildCreator() {
  return closedObject({
    displayName: pipe(string(), minCodePoints(1), maxCodePoints(80)),
    url: exactOptional(pipe(string(), maxCodePoints(2048), regex(/^https:\/\//u), uri())),
  });
}

export function buildIdentity() {
  return closedObject({
    slug: pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)),
    name: pipe(string(), minCodePoints(1), maxCodePoints(120)),
    tagline: exactOptional(pipe(string(), maxCodePoints(160))),
    description: pipe(string(), minCodePoints(1), maxCodePoints(20000)),
    icon: exactOptional(buildIcon()),
    color: exactOptional(pipe(string(), maxCodePoints(32))),
    category: pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)),
    tags: exactOptional(arrayOf(pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)), maxLength(6))),
    creator: buildCreator(),
  });
}

export function buildSkill() {
  return closedObject({
    slug: pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)),
    body: pipe(string(), minCodePoints(1), maxCodePoints(200000)),
  });
}

export function buildLearning() {
  return closedObject({
    id: pipe(string(), minCodePoints(1), maxCodePoints(64)),
    text: pipe(string(), minCodePoints(1), maxCodePoints(4000)),
    createdAt: exactOptional(pipe(string(), dateTime())),
  });
}

export function buildProvenance() {
  return closedObject({
    createdVia: enumOf(['houston', 'agent-post']),
    exporter: exactOptional(pipe(string(), maxCodePoints(80))),
    houstonVersion: exactOptional(pipe(string(), maxCodePoints(40))),
    anonymized: exactOptional(boolean()),
  });
}

export function buildAgentIR() {
  return closedObject({
    irVersion: literal('2.0.0'),
    identity: buildIdentity(),
    instructions: pipe(string(), maxCodePoints(200000)),
    skills: exactOptional(arrayOf(buildSkill(), maxLength(64))),
    learnings: exactOptional(arrayOf(buildLearning(), maxLength(500))),
    integrations: exactOptional(arrayOf(pipe(string(), regex(/^[A-Z0-9_]{1,64}$/u)), maxLength(64))),
    provenance: buildProvenance(),
  });
}
