import type { A2aCard } from '@agentfmt/core';
import { RequestError } from '@agentfmt/core/internal/http';
import { quote } from '@agentfmt/core/internal/issues';
import { agentCardUrl, upgradeCard } from '@agentfmt/core/internal/rizom';
import type { BrainCard, ReportEntry } from '@agentfmt/core/validators';
import { unknown } from 'valibot';
import { checkBinding, checkDocument, checkSite } from './binding.ts';
import { isRepoFault, type RepoFault, VerificationError } from './errors.ts';
import type { Located } from './locate.ts';
import { readSite } from './names.ts';
import { invalid, type Network } from './network.ts';
import type { CardRecord } from './record.ts';
import { getJson } from './request.ts';

/** A card as it was found on the network. */
export interface FoundCard extends Omit<CardRecord, 'value'> {
  readonly card: BrainCard;
  /** Whether the card's site vouches for `repo`. Only `allowUnverified` lets this be `false`. */
  readonly verified: boolean;
  /** Why it is not verified. */
  readonly problem?: VerificationError | RequestError;
  /** What was changed to bring an older card up to date. Empty for a current one. */
  readonly upgrades: readonly ReportEntry[];
}

/** A repo whose card could not be taken: it is invalid, its site does not vouch for it, or a host failed. */
export interface FailedRepo {
  readonly type: 'failed';
  readonly repo: string;
  readonly error: RepoFault;
}

/** Reports a fault for its repo, so that it stops no other. */
export async function orFailure<T>(repo: string, work: () => Promise<T>): Promise<T | FailedRepo> {
  try {
    return await work();
  } catch (error) {
    if (isRepoFault(error)) return { type: 'failed', repo, error };
    throw error;
  }
}

export type UncheckedCard = Omit<FoundCard, 'verified' | 'problem'>;

export function readCard({ value, ...record }: CardRecord): UncheckedCard {
  const { card, report } = upgradeCard(value);
  return { ...record, card, upgrades: report };
}

export async function vouchFor(
  network: Network,
  found: UncheckedCard,
  { allowUnverified, askedHost }: Pick<Located, 'askedHost'> & { allowUnverified?: boolean | undefined },
): Promise<FoundCard> {
  try {
    const url = await checkSite(network, found.card, askedHost);
    await checkBinding(network, found.repo, await checkDocument(network, found.card, url), url);
    return { ...found, verified: true };
  } catch (problem) {
    if (!allowUnverified || !(problem instanceof VerificationError || problem instanceof RequestError))
      throw problem;
    return { ...found, verified: false, problem };
  }
}

export async function fetchAgentCard(network: Network, siteUrl: string): Promise<A2aCard> {
  const site = readSite(siteUrl);
  if (!site)
    throw invalid('siteUrl', `expected a URL such as "https://example.com", found ${quote(siteUrl)}`);
  const value = await getJson(network, agentCardUrl(site.href), unknown());
  const { A2aCard } = await import('./a2a.ts');
  return A2aCard.parse(value);
}
