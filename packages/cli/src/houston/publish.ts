import type { AgentIR, Format } from '@agentfmt/core';
import {
  checkUpload,
  type HoustonClient,
  houstonStoreUrl,
  type Listing,
  lint,
  type OwnedAgent,
} from '@agentfmt/houston';
import { confirm } from '../shared/confirm.ts';
import { conversionOptions } from '../shared/conversion-options.ts';
import { convertInput } from '../shared/convert-input.ts';
import { findingLine } from '../shared/failure.ts';
import { labelOf } from '../shared/inputs.ts';
import { masked } from '../shared/issues.ts';
import { printOutput } from '../shared/output.ts';
import { summaryLines } from '../shared/report.ts';
import { paint, print, safe, shellWord, tell } from '../shared/terminal.ts';
import type { PublishFlags } from './commands.ts';
import { type Outcome, settle } from './outcome.ts';
import { findHomePaths, previewLines } from './preview.ts';
import { hasPublication, PUBLICATION_FILE, readPublication, writePublication } from './publication.ts';
import { hasToken, nameOf, openStore } from './store.ts';
import { findTarget, keptIdentity, targetId } from './target.ts';

export async function publish(input: string, flags: PublishFlags): Promise<void> {
  const client = openStore(flags);
  await settle(input, flags, async () => {
    const options = conversionOptions('houston', flags);
    const conversion = await convertInput(input, options);
    const { output, from } = conversion;
    checkUpload(output);

    const id = targetId(input, client, flags);
    const listing = id === undefined || flags.dryRun ? undefined : await findTarget(client, id);
    const kept = Object.entries(listing ? keptIdentity(conversion, listing) : {}).filter(
      ([key]) => !Object.hasOwn(options.supply?.identity ?? {}, key),
    );
    const agent = { ...output, identity: { ...output.identity, ...Object.fromEntries(kept) } };
    checkUpload(agent);

    const isKept = (key: unknown): boolean => kept.some(([name]) => name === key);
    const report = conversion.report.filter(({ kind, path }) => kind !== 'defaulted' || !isKept(path[1]));
    const issues = [...lint(agent), ...findHomePaths(agent)].map(masked);
    tell(
      ...summaryLines(`${safe(labelOf(input))} (${from}) → houston`, report, { ...flags, to: 'houston' }),
      '',
      paint('bold', `${describePlan(id, listing)} at ${client.baseUrl}`),
      ...previewLines(agent),
      ...(kept.length > 0 ? [`Kept from the listing: ${kept.map(([key]) => key).join(', ')}`] : []),
      ...issues.map((issue) => findingLine(input, issue)),
      '',
    );

    if (flags.dryRun) return { ...rehearse(agent), report, issues };
    if (!(await confirm('Send it?', flags))) throw new Error('nothing was sent');
    if (!hasToken()) return { ...(await upload(client, agent, flags)), report, issues };
    const owned = listing
      ? await update(client, agent, listing)
      : await client.create(agent, { publish: true });
    const advice = await remember(input, from, owned, client.baseUrl, flags);
    const show = (): void => {
      print(safe(owned.shareUrl ?? owned.slug ?? owned.agentId));
      tell(`${listing ? 'Updated' : 'Published'}. Anyone with the link can read it.`, advice);
    };
    return { output: owned, report, issues, show };
  });
}

function describePlan(id: string | undefined, listing: Listing | undefined): string {
  if (id === undefined) return hasToken() ? 'A new listing of yours' : 'An anonymous upload';
  if (!listing) return `An update to ${safe(id)}`;
  return `An update to ${nameOf(listing)}${listing.state === 'published' ? '' : ', which makes it live,'}`;
}

function rehearse(agent: AgentIR): Outcome {
  return {
    output: agent,
    show() {
      printOutput(agent);
      tell('This was a dry run, so nothing was sent.');
    },
  };
}

async function upload(client: HoustonClient, agent: AgentIR, { store }: PublishFlags): Promise<Outcome> {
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

async function update(client: HoustonClient, agent: AgentIR, listing: Listing): Promise<OwnedAgent> {
  const { id, slug } = await client.update(listing.id, { ir: agent, publish: true });
  return { agentId: id, slug, shareUrl: client.shareUrl(slug) };
}

/** Notes the listing in a Houston folder, but never over a note of another store's. Says how to update it. */
async function remember(
  input: string,
  from: Format,
  owned: OwnedAgent,
  store: string,
  flags: PublishFlags,
): Promise<string> {
  const again = 'To update it, publish this folder again.';
  const byId = `To update it, publish with --id ${shellWord(safe(owned.agentId))}`;
  if (from !== 'houston-folder') return byId;
  const old = readPublication(input);
  if (old?.id === owned.agentId) return again;
  const isReplaced = flags.new && old && (old.store ?? houstonStoreUrl) === store;
  if (hasPublication(input) && !isReplaced) return byId;
  try {
    await writePublication(input, owned, store);
    return again;
  } catch (error) {
    // The listing exists by now, so this must not pass for a failed publish.
    tell(
      `${paint('yellow', 'warning')}: ${PUBLICATION_FILE} was not written: ${safe((error as Error).message)}`,
    );
    return byId;
  }
}
