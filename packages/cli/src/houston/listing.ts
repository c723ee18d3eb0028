import type { AgentLinks, HoustonClient, Listing } from '@agentfmt/houston';
import { safe } from '../shared/terminal.ts';
import type { PublishFlags } from './flags.ts';

/** What came of `--public`. */
export type Listed = 'requested' | 'listed';

const NEWS: Record<Listed, string> = {
  requested: "Asked for a public listing. It appears in search once the store's staff approve it.",
  listed: 'It is listed in search already.',
};

export const willAsk = ({ listing }: { listing?: Listing }, flags: PublishFlags): boolean =>
  Boolean(flags.public) && listing?.visibility !== 'public';

/** A call of its own, after the publish, as Houston's app and website make it. */
export async function askForListing(client: HoustonClient, id: string, known?: Listing): Promise<Listed> {
  const { visibility } = known?.visibility === 'public' ? known : await client.requestPublic(id);
  return visibility === 'public' ? 'listed' : 'requested';
}

/** How people get a published agent. */
export function listingLines({ installUrl, webInstallUrl }: AgentLinks, listed?: Listed): string[] {
  // The link names no store, and on Houston's own the slug may be someone else's.
  const app = webInstallUrl ? "Houston's desktop app" : 'a Houston app that uses this store';
  return [
    installUrl && `To install it in ${app}: ${safe(installUrl)}`,
    webInstallUrl && `To install it in a browser: ${safe(webInstallUrl)}`,
    listed && NEWS[listed],
  ].flatMap((line) => line || []);
}
