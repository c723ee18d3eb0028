import { BrainCard, type CardRecord, isHeadlessCard } from '@agentfmt/rizom';
import type { ConversionFlags } from '../shared/conversion-flags.ts';
import { paint, print, printJson, safe, safeLines, tell } from '../shared/terminal.ts';
import { asAccount, requireConsent } from './connect.ts';
import type { AccountFlags } from './flags.ts';
import { loadCard } from './load-card.ts';
import { runCommand } from './outcome.ts';

const PUBLIC =
  'All of this card will be public. Anyone can copy it, and deleting it later will not remove their copies.';
const HEADLINES = { created: 'Published', updated: 'Updated', unchanged: 'Unchanged' } as const;

export function describeRecord({ value }: CardRecord): string {
  return BrainCard.is(value) || isHeadlessCard(value)
    ? `the card of "${value.brain.name}" (${value.siteUrl ?? 'no site'})`
    : 'a record that is not a valid card';
}

export function publish(input: string, flags: AccountFlags & ConversionFlags): Promise<void> {
  return runCommand(input, flags, async () => {
    const { card, report } = await loadCard(input, flags);
    if (flags.dryRun) {
      if (!flags.json) {
        printJson(card);
        tell(PUBLIC, 'This was a dry run, so nothing was sent.');
      }
      return { ok: true, output: card, report };
    }
    if (!flags.json || !flags.yes) tell(safeLines(JSON.stringify(card, null, 2)), paint('yellow', PUBLIC));

    const { card: output, ...published } = await asAccount(flags, async (client) => {
      // The client holds on to this version, so an edit that is made while we ask is not overwritten.
      const current = await client.getOwnRecord();
      const replacing = current ? `, in place of ${describeRecord(current)}` : '';
      await requireConsent(`Publish it as ${flags.account}${replacing}?`, flags);
      return client.publishCard(card, { swapRecord: flags.swapRecord });
    });
    if (!flags.json) print(`${HEADLINES[published.status]} ${published.uri}`);
    if (!flags.json && published.status === 'created') {
      tell(
        `Brains accept the card once ${safe(card.siteUrl)} vouches for it.`,
        'Host the files of `agentfmt rizom site` there, then run:',
        `  agentfmt rizom verify ${published.repo}`,
      );
    }
    return { ok: true, ...published, output, report };
  });
}
