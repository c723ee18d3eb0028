// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import { boolean, exactOptional, literal, maxLength, pipe, regex, string } from 'valibot';
import { dateTime, maxCodePoints, minCodePoints, uri } from '../../validators/valibot/actions.ts';
import { enumOf, taggedBy } from '../../validators/valibot/choices.ts';
import { arrayOf, closedObject } from '../../validators/valibot/containers.ts';

export function houstonSchema() {
  return closedObject({
    irVersion: literal('2.0.0'),
    identity: closedObject({
      slug: pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)),
      name: pipe(string(), minCodePoints(1), maxCodePoints(120)),
      tagline: exactOptional(pipe(string(), maxCodePoints(160))),
      description: pipe(string(), minCodePoints(1), maxCodePoints(20000)),
      icon: exactOptional(
        taggedBy('kind', {
          emoji: closedObject({
            kind: literal('emoji'),
            value: pipe(string(), minCodePoints(1), maxCodePoints(80)),
          }),
          url: closedObject({
            kind: literal('url'),
            url: pipe(string(), maxCodePoints(2048), regex(/^https:\/\//u), uri()),
          }),
        }),
      ),
      color: exactOptional(pipe(string(), maxCodePoints(32))),
      category: pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)),
      tags: exactOptional(arrayOf(pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)), maxLength(6))),
      creator: closedObject({
        displayName: pipe(string(), minCodePoints(1), maxCodePoints(80)),
        url: exactOptional(pipe(string(), maxCodePoints(2048), regex(/^https:\/\//u), uri())),
      }),
    }),
    instructions: pipe(string(), maxCodePoints(200000)),
    skills: exactOptional(
      arrayOf(
        closedObject({
          slug: pipe(string(), regex(/^[a-z0-9][a-z0-9-]{0,63}$/u)),
          body: pipe(string(), minCodePoints(1), maxCodePoints(200000)),
        }),
        maxLength(64),
      ),
    ),
    learnings: exactOptional(
      arrayOf(
        closedObject({
          id: pipe(string(), minCodePoints(1), maxCodePoints(64)),
          text: pipe(string(), minCodePoints(1), maxCodePoints(4000)),
          createdAt: exactOptional(pipe(string(), dateTime())),
        }),
        maxLength(500),
      ),
    ),
    integrations: exactOptional(arrayOf(pipe(string(), regex(/^[A-Z0-9_]{1,64}$/u)), maxLength(64))),
    provenance: closedObject({
      createdVia: enumOf(['houston', 'agent-post']),
      exporter: exactOptional(pipe(string(), maxCodePoints(80))),
      houstonVersion: exactOptional(pipe(string(), maxCodePoints(40))),
      anonymized: exactOptional(boolean()),
    }),
  });
}
