import type { AgentIR, Identity, ReportEntry } from '@agentfmt/core/validators';
import type { Listing } from '../client/types.ts';

interface Converted {
  readonly agent: AgentIR;
  readonly from?: string | undefined;
  readonly report?: readonly ReportEntry[] | undefined;
}

/**
 * An update replaces the whole agent, yet few sources hold all that a listing shows. These are the listing's values
 * for what the source left to a default, or did not mention.
 */
export function keptIdentity(
  { agent: { identity }, report = [], from = 'houston' }: Converted,
  listing: Listing,
  live: AgentIR | undefined,
): Partial<Identity> {
  const { creator, icon, tagline, color, tags, category, description } = listing;
  const isDefaulted = (key: keyof Identity): boolean =>
    report.some(({ kind, path }) => kind === 'defaulted' && path[0] === 'identity' && path[1] === key);
  // An AgentIR could have said so, and so means what it leaves out.
  const isOmitted = (value: unknown): boolean => from !== 'houston' && !value;
  return {
    // A listing shows the name of its owner's profile, whatever the agent says.
    ...(identity.creator.displayName === 'Unclaimed' && {
      creator: live?.identity.creator ?? {
        displayName: creator.displayName,
        ...(creator.url && { url: creator.url }),
      },
    }),
    ...(isDefaulted('category') && { category }),
    ...(isDefaulted('description') && description && { description }),
    ...(isOmitted(identity.tagline !== undefined) && tagline && { tagline }),
    ...(isOmitted(identity.color !== undefined) && color && { color }),
    ...(isOmitted(identity.tags?.length) && tags.length > 0 && { tags }),
    ...(isOmitted(identity.icon) && icon?.kind === 'emoji' && { icon: { kind: 'emoji', value: icon.value } }),
    ...(isOmitted(identity.icon) && icon?.kind === 'url' && { icon: { kind: 'url', url: icon.value } }),
  };
}
