import { isDateTime } from '@agentfmt/core/internal/issues';
import { BlockedAddressError, RequestError, type RizomClient } from '@agentfmt/rizom';
import { paint, safe, tell } from '../shared/terminal.ts';
import { clientFor } from './connect.ts';
import type { StreamFlags } from './flags.ts';
import { throwIfFlagError } from './outcome.ts';
import { printResults } from './stream.ts';

interface WatchFlags extends StreamFlags {
  cursor?: string;
  allAccounts?: boolean;
}

const warn = (message: string): void => tell(`${paint('yellow', 'warning')}: ${safe(message)}`);

/** Jetstream reports every account of the network, and only the relay can tell which are brains. */
async function knownRepos(client: RizomClient, signal: AbortSignal): Promise<Set<string> | undefined> {
  const repos = new Set<string>();
  try {
    for await (const repo of client.listRepos({ signal })) repos.add(repo);
    return repos;
  } catch (error) {
    if (!(error instanceof RequestError) || error instanceof BlockedAddressError) throw error;
    warn(`The relay gave no list of brains, so every deactivated account is shown. ${error.message}`);
    return undefined;
  }
}

export async function watch(flags: WatchFlags): Promise<void> {
  const client = clientFor(flags);
  let cursor = flags.cursor ?? new Date().toISOString();
  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
  try {
    const known = flags.allAccounts ? undefined : await knownRepos(client, signal);
    const events = client.watch({
      cursor: flags.cursor && isDateTime(cursor) ? new Date(cursor) : flags.cursor,
      isKnown: known && ((repo) => known.has(repo)),
      allowUnverified: flags.allowUnverified,
      allowHeadless: true,
      concurrency: flags.concurrency,
      onWarning: ({ message }) => warn(message),
      signal,
    });
    if (process.stderr.isTTY) tell('Watching for changes. Press Ctrl+C to stop.');
    await printResults(events, flags, (event) => {
      cursor = event.cursor;
      if ('card' in event) known?.add(event.repo);
      if (event.type === 'deleted') known?.delete(event.repo);
    });
  } catch (error) {
    throwIfFlagError(error);
    if (!signal.aborted) throw error;
  }
  tell(`To resume from here, add --cursor ${safe(cursor)}`);
}
