import { findListing, type HoustonClient, type Listing, NotFoundError } from '@agentfmt/houston';
import { confirm } from '../shared/confirm.ts';
import { tell } from '../shared/terminal.ts';
import type { ChangeFlags } from './flags.ts';
import { runCommand } from './outcome.ts';
import { nameOf, openStore, ownAgents, requireToken } from './store.ts';

async function findOwn(client: HoustonClient, reference: string): Promise<Listing> {
  const listing = findListing(await ownAgents(client), reference);
  if (listing) return listing;
  throw new NotFoundError(`you have no such agent at ${client.baseUrl}; "agentfmt houston list" shows yours`);
}

async function withdraw(
  reference: string,
  flags: ChangeFlags,
  verb: string,
  act: (client: HoustonClient, listing: Listing) => Promise<object>,
): Promise<void> {
  const client = openStore(flags);
  await runCommand(reference, flags, async () => {
    requireToken('Changing an agent');
    const listing = await findOwn(client, reference);
    return {
      output: flags.dryRun ? listing : await act(client, listing),
      show: () => tell(`${nameOf(listing)} ${flags.dryRun ? 'would be' : 'is'} ${verb}.`),
    };
  });
}

export const unpublish = (reference: string, flags: ChangeFlags): Promise<void> =>
  withdraw(reference, flags, 'unpublished', (client, { id }) => client.unpublish(id));

export const remove = (reference: string, flags: ChangeFlags): Promise<void> =>
  withdraw(reference, flags, 'deleted', async (client, listing) => {
    const question = `Delete ${nameOf(listing)} from ${client.baseUrl}? This cannot be undone.`;
    if (!(await confirm(question, flags))) throw new Error('nothing was deleted');
    await client.delete(listing.id);
    return listing;
  });
