import type { Reading } from '../../convert/mapping.ts';
import { isJsonObject } from '../../internal/issues/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import { createAgent } from '../../model/agent.ts';
import { Source } from '../../model/source.ts';
import type { AgentIR, Icon, Provenance } from '../../validators/index.ts';
import { houstonDefaults } from './rules/index.ts';

export function readHouston(document: unknown): Reading {
  const source = new Source<AgentIR>(document);
  const identity = source.at('identity');
  const creator = identity.at('creator');
  source.skip('irVersion');
  const agent = createAgent({
    name: identity.text('name'),
    slug: identity.text('slug'),
    tagline: identity.text('tagline'),
    description: identity.text('description'),
    icon: identity.take('icon', (value): value is Icon => isJsonObject(value)),
    color: identity.text('color'),
    category: identity.text('category'),
    tags: identity.texts('tags'),
    author:
      creator.peek('displayName') === houstonDefaults.displayName
        ? creator.leave('displayName', 'it is a placeholder, not an author')
        : creator.text('displayName'),
    homepage: creator.text('url'),
    instructions: source.text('instructions'),
    skills: source.items('skills').flatMap((skill) => {
      const id = skill.text('slug');
      return id ? { path: skill.path, id, text: skill.text('body'), files: [] } : [];
    }),
    learnings: source.items('learnings').flatMap((learning) => {
      const [id, text] = [learning.text('id'), learning.text('text')];
      return id && text ? { path: learning.path, id, text, createdAt: learning.text('createdAt') } : [];
    }),
    integrations: source.texts('integrations'),
    provenance: source.take('provenance', (value): value is Provenance => isJsonObject(value)),
  });
  return { agent, extras: source.rest(), draft: () => document as Fields };
}
