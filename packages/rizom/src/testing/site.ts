import { agentCardUrl } from '@agentfmt/core/internal/rizom';
import type { BrainCard } from '@agentfmt/core/validators';
import { siteFiles } from '../client/site.ts';
import { type Answerer, serveBrain } from './brain.ts';

/** By `placeOf` a URL: what answers a request there, given its JSON body. */
export type Pages = Map<string, (body: unknown) => Response>;

/** With no scheme or port, since a site on loopback is reached over http. */
export const placeOf = ({ hostname, pathname }: URL): string => hostname + decodeURIComponent(pathname);

/** The files by which a site vouches for `account`, and its brain. */
export async function pagesOf(card: BrainCard, account: string, answer: Answerer): Promise<Pages> {
  const { files } = await siteFiles(card, { account });
  const { hostname } = new URL(card.siteUrl);
  const documents = new Map(
    Object.entries(files).map(([path, text]) => [`${hostname}/${path}`, JSON.parse(text)]),
  );
  const agentCard = documents.get(placeOf(new URL(agentCardUrl(card.siteUrl))));
  // As a running brain describes itself.
  agentCard.protocolVersion = '0.2.2';
  agentCard.capabilities.streaming = true;
  const pages: Pages = new Map([...documents].map(([place, json]) => [place, () => Response.json(json)]));
  return pages.set(placeOf(new URL(agentCard.url)), (body) => serveBrain(body, answer));
}
