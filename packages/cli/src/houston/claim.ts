import { print, safe, tell } from '../shared/terminal.ts';
import { idFlag } from './advice.ts';
import type { ClaimFlags } from './flags.ts';
import { askForListing, type Listed, listingLines } from './listing.ts';
import { runCommand } from './outcome.ts';
import { openStore, requireToken } from './store.ts';

export async function claim(link: string, flags: ClaimFlags): Promise<void> {
  const client = openStore(flags);
  // The link holds the claim code, so no message repeats it.
  await runCommand('claim link', flags, async () => {
    requireToken('Claiming');
    let owned = await client.claim(link);
    const { agentId } = owned;
    let listed: Listed | undefined;
    try {
      const displayName = flags.creator ?? (await client.getProfile())?.displayName;
      if (displayName) await client.update(agentId, { identity: { creator: { displayName } } });
      if (flags.publish) {
        const listing = await client.publish(agentId);
        owned = { agentId, slug: listing.slug, ...client.links(listing.slug) };
        if (flags.public) listed = await askForListing(client, agentId, listing);
      }
    } catch (error) {
      tell(
        `The agent ${safe(agentId)} is yours, but a later step failed. It is safe to run this command again.`,
      );
      throw error;
    }
    return {
      output: { ...owned, publicListing: listed },
      show() {
        print(safe(owned.shareUrl ?? owned.slug ?? agentId));
        tell(
          flags.publish
            ? 'Claimed and published.'
            : 'Claimed. To make it live, run this again with --publish.',
          ...(flags.publish ? listingLines(owned, listed) : []),
          `To update it, publish with ${idFlag(agentId)}`,
        );
      },
    };
  });
}
