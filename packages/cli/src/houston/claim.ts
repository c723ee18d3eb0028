import { print, safe, tell } from '../shared/terminal.ts';
import { idFlag } from './advice.ts';
import type { ClaimFlags } from './flags.ts';
import { runCommand } from './outcome.ts';
import { openStore, requireToken } from './store.ts';

export async function claim(link: string, flags: ClaimFlags): Promise<void> {
  const client = openStore(flags);
  // The link holds the claim code, so no message repeats it.
  await runCommand('claim link', flags, async () => {
    requireToken('Claiming');
    let owned = await client.claim(link);
    const { agentId } = owned;
    try {
      const displayName = flags.creator ?? (await client.getProfile())?.displayName;
      if (displayName) await client.update(agentId, { identity: { creator: { displayName } } });
      if (flags.publish) {
        const { slug } = await client.publish(agentId);
        owned = { agentId, slug, shareUrl: client.shareUrl(slug) };
      }
    } catch (error) {
      tell(
        `The agent ${safe(agentId)} is yours, but a later step failed. It is safe to run this command again.`,
      );
      throw error;
    }
    return {
      output: owned,
      show() {
        print(safe(owned.shareUrl ?? owned.slug ?? agentId));
        tell(
          flags.publish
            ? 'Claimed and published.'
            : 'Claimed. To make it live, run this again with --publish.',
          `To update it, publish with ${idFlag(agentId)}`,
        );
      },
    };
  });
}
