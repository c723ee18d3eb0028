import type { AgentIR } from '@agentfmt/core';
import type { HoustonClient } from '@agentfmt/houston';
import { applyPublish, type Published, type PublishPlan } from '@agentfmt/houston/node';
import { paint, print, safe, shellWord, tell } from '../shared/terminal.ts';
import { idFlag } from './advice.ts';
import type { Candidate } from './candidates.ts';
import type { PublishFlags } from './flags.ts';
import { askForListing, listingLines } from './listing.ts';
import type { Outcome } from './outcome.ts';

const HEADLINES = {
  created: 'Published. Anyone with the link can read it.',
  updated: 'Updated. Anyone with the link can read it.',
  unchanged: 'Unchanged: the store already has this agent.',
} as const;

export async function upload(
  client: HoustonClient,
  agent: AgentIR,
  { store }: PublishFlags,
): Promise<Outcome> {
  const output = await client.upload(agent);
  const link = safe(output.claimUrl);
  // Where stdout is a closed pipe or a full disk, the link would be gone for good.
  process.stdout.prependOnceListener('error', () => tell(`The claim link: ${link}`));
  return {
    output,
    show() {
      print(link);
      tell(
        'Uploaded as a draft. Keep this claim link: it is shown only once, and whoever has it can claim the agent.',
        'Open it in a browser or, with HOUSTON_TOKEN set, run:',
        `  agentfmt houston claim 'LINK' --publish${store ? ` --store ${shellWord(client.baseUrl)}` : ''}`,
      );
    },
  };
}

function nextTime({ remembered, notePath, agentId }: Published): string[] {
  if (!remembered) return [`To update it, publish with ${idFlag(agentId)}`];
  return notePath
    ? [`To update it, publish again. ${safe(notePath)} remembers the listing; commit it too.`]
    : [];
}

export async function publishAsOwner(
  client: HoustonClient,
  plan: PublishPlan<Candidate>,
  { isBatch, ...flags }: PublishFlags & { isBatch: boolean },
): Promise<Outcome & Pick<Published, 'status'>> {
  const published = await applyPublish(client, plan);
  const { status, agentId, slug, shareUrl, installUrl, webInstallUrl, noteError, remembered } = published;
  if (noteError)
    tell(
      `${paint('yellow', 'warning')}: the file that remembers its listing was not written: ${safe(noteError.message)}`,
    );
  const link = safe(shareUrl ?? slug ?? agentId);
  const listed = flags.public
    ? await askForListing(client, agentId, plan.listing).catch((error) => {
        tell(`${link} is published, but asking for a public listing failed.`);
        tell(...nextTime(published));
        throw error;
      })
    : undefined;
  return {
    status,
    output: { agentId, slug, shareUrl, installUrl, webInstallUrl, publicListing: listed },
    show() {
      print(isBatch ? `${status.padEnd(9)}  ${safe(plan.source.label)}  ${link}` : link);
      if (!isBatch) tell(HEADLINES[status]);
      tell(...listingLines(published, listed).map((line) => (isBatch ? `  ${line}` : line)));
      if (!isBatch || !remembered) tell(...nextTime(published));
    },
  };
}
