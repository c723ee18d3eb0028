import type { Reading } from '../../convert/mapping.ts';
import type { Fields } from '../../internal/values/index.ts';
import { createAgent } from '../../model/agent.ts';
import { Source } from '../../model/source.ts';
import type { BrainCard } from '../../validators/index.ts';
import { readCardSkill } from '../shared/cards.ts';

export function readRizom(document: unknown): Reading {
  const card = new Source<BrainCard>(document);
  const brain = card.at('brain');
  const anchor = card.at('anchor');
  card.skip('$type');
  const agent = createAgent({
    site: card.text('siteUrl'),
    did: brain.text('did'),
    name: brain.text('name'),
    tagline: brain.text('role'),
    description: brain.text('purpose'),
    values: brain.texts('values'),
    authorDid: anchor.text('did'),
    author: anchor.text('name'),
    authorCategory: anchor.text('category'),
    authorKind: anchor.text('kind'),
    skills: card.items('skills').map(readCardSkill),
    application: card.text('model'),
    version: card.text('version'),
    createdAt: card.text('createdAt'),
    updatedAt: card.text('updatedAt'),
  });
  return { agent, extras: card.rest(), draft: () => document as Fields };
}
