// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import { exactOptional, literal, maxLength, pipe, string } from 'valibot';
import { lexiconDateTime, lexiconUri, maxBytes } from '../../validators/valibot/actions.ts';
import { arrayOf, openObject } from '../../validators/valibot/containers.ts';

export function buildBrain() {
  return openObject({
    did: string(),
    name: pipe(string(), maxBytes(200)),
    role: pipe(string(), maxBytes(500)),
    values: arrayOf(pipe(string(), maxBytes(200)), maxLength(50)),
    purpose: pipe(string(), maxBytes(2000)),
  });
}

export function buildAnchor() {
  return openObject({
    did: string(),
    kind: pipe(string(), maxBytes(200)),
    name: pipe(string(), maxBytes(200)),
    category: string(),
  });
}

export function buildBrainSkill() {
  return openObject({
    id: pipe(string(), maxBytes(200)),
    name: pipe(string(), maxBytes(200)),
    tags: exactOptional(arrayOf(string(), maxLength(50))),
    examples: exactOptional(arrayOf(string(), maxLength(20))),
    description: pipe(string(), maxBytes(2000)),
  });
}

export function buildBrainCard() {
  return openObject({
    $type: exactOptional(literal('ai.rizom.brain.card')),
    brain: buildBrain(),
    model: string(),
    anchor: buildAnchor(),
    skills: arrayOf(buildBrainSkill(), maxLength(100)),
    siteUrl: pipe(string(), lexiconUri()),
    version: string(),
    createdAt: pipe(string(), lexiconDateTime()),
    updatedAt: exactOptional(pipe(string(), lexiconDateTime())),
  });
}
