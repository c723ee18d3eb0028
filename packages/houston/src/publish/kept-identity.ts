import { slugFor } from '@agentfmt/core/internal/text';
import type { Identity } from '@agentfmt/core/validators';
import { isDefaulted, type Update } from './source.ts';

/**
 * An update replaces the whole agent, yet few sources hold all that a listing shows. These are the listing's values
 * for what the source left to a default, or did not mention. So is a name that only the listing has changed.
 */
export function keptIdentity(update: Update): Partial<Identity> {
  const { source, listing, live } = update;
  const {
    agent: { identity },
    from = 'houston',
  } = source;
  const { name, creator, icon, tagline, color, tags, category, description } = listing;
  const keepsName =
    name !== identity.name &&
    !source.supplied?.includes('name') &&
    (isDefaulted(source, 'name') || update.note?.sourceName === identity.name);
  // An AgentIR could have said so, and so means what it leaves out.
  const isOmitted = (value: unknown): boolean => from !== 'houston' && !value;
  return {
    ...(keepsName && { name }),
    // A slug that was made from the name would give it away.
    ...(keepsName && isDefaulted(source, 'slug') && { slug: live?.identity.slug ?? slugFor(name, 'agent') }),
    // A listing shows the name of its owner's profile, whatever the agent says.
    ...(identity.creator.displayName === 'Unclaimed' && {
      creator: live?.identity.creator ?? {
        displayName: creator.displayName,
        ...(creator.url && { url: creator.url }),
      },
    }),
    ...(isDefaulted(source, 'category') && { category }),
    ...(isDefaulted(source, 'description') && description && { description }),
    ...(isOmitted(identity.tagline !== undefined) && tagline && { tagline }),
    ...(isOmitted(identity.color !== undefined) && color && { color }),
    ...(isOmitted(identity.tags?.length) && tags.length > 0 && { tags }),
    ...(isOmitted(identity.icon) && icon?.kind === 'emoji' && { icon: { kind: 'emoji', value: icon.value } }),
    ...(isOmitted(identity.icon) && icon?.kind === 'url' && { icon: { kind: 'url', url: icon.value } }),
  };
}
