// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import { array, check, literal, maxBytes, maxLength, pipe, string } from 'valibot';
import { isLexiconDateTime } from '../../validators/checks/date-time.ts';
import { isLexiconUri } from '../../validators/checks/uri.ts';
import { expecting, openObject, optional } from '../../validators/valibot.ts';

export function buildBrain() {
  return openObject({
    did: string(),
    name: pipe(string(), maxBytes(200)),
    role: pipe(string(), maxBytes(500)),
    values: pipe(array(pipe(string(), maxBytes(200))), maxLength(50)),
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
    tags: optional(pipe(array(string()), maxLength(50))),
    examples: optional(pipe(array(string()), maxLength(20))),
    description: pipe(string(), maxBytes(2000)),
  });
}

export function buildBrainCard() {
  return openObject({
    $type: optional(literal('ai.rizom.brain.card')),
    brain: buildBrain(),
    model: string(),
    anchor: buildAnchor(),
    skills: pipe(array(buildBrainSkill()), maxLength(100)),
    siteUrl: pipe(
      string(),
      expecting(check(isLexiconUri), 'a URI such as https://example.com, without spaces, up to 8 KB'),
    ),
    version: string(),
    createdAt: pipe(
      string(),
      expecting(check(isLexiconDateTime), 'a date and time such as 2026-01-31T09:30:00Z'),
    ),
    updatedAt: optional(
      pipe(string(), expecting(check(isLexiconDateTime), 'a date and time such as 2026-01-31T09:30:00Z')),
    ),
  });
}
