import type { A2aCard } from '@agentfmt/core';
import { RequestError } from '@agentfmt/core/internal/http';
import { quote } from '@agentfmt/core/internal/issues';
import { acceptCard, agentCardUrl, type HeadlessCard } from '@agentfmt/core/internal/rizom';
import type { BrainCard, ReportEntry } from '@agentfmt/core/validators';
import { unknown } from 'valibot';
import { checkBinding, checkDocument, checkHeadless, checkSite } from './binding.ts';
import { HeadlessCardError, isRepoFault, type RepoFault, VerificationError } from './errors.ts';
import { readSite } from './names.ts';
import { invalidArgument, type Network } from './network.ts';
import type { ReadOptions } from './options.ts';
import type { CardRecord } from './record.ts';
import { getJson } from './request.ts';

export type AnyCard = BrainCard | HeadlessCard;

/** A card as it was found on the network. */
export interface FoundCard<Card extends AnyCard = BrainCard> extends Omit<CardRecord, 'value'> {
  readonly card: Card;
  /** Whether the card's site vouches for `repo`, or a brain with no site is `repo`. Only `allowUnverified` lets this be `false`. */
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

type UncheckedCard = Omit<FoundCard<AnyCard>, 'verified' | 'problem'>;

export interface Acceptance extends ReadOptions {
  readonly allowHeadless?: boolean;
  /** The host that named the repo, where the search began at a site. */
  readonly askedHost?: string | undefined;
}

export function readCard({ value, ...record }: CardRecord): UncheckedCard {
  const { card, report } = acceptCard(value);
  return { ...record, card, upgrades: report };
}

async function checkOwner(
  network: Network,
  { card, repo }: UncheckedCard,
  askedHost?: string,
): Promise<void> {
  if (card.siteUrl === undefined) return checkHeadless(card, repo, askedHost);
  const url = await checkSite(network, card, askedHost);
  await checkBinding(network, repo, await checkDocument(network, card, url), url);
}

export async function verifyOwner(
  network: Network,
  found: UncheckedCard,
  { allowUnverified, allowHeadless, askedHost }: Acceptance,
): Promise<FoundCard<AnyCard>> {
  const problem = await checkOwner(network, found, askedHost).catch((error) => {
    if (allowUnverified && (error instanceof VerificationError || error instanceof RequestError))
      return error;
    throw error;
  });
  if (found.card.siteUrl === undefined && !allowHeadless) throw new HeadlessCardError(found.card);
  return problem ? { ...found, verified: false, problem } : { ...found, verified: true };
}

export async function fetchAgentCard(network: Network, siteUrl: string): Promise<A2aCard> {
  const site = readSite(siteUrl);
  if (!site)
    throw invalidArgument('siteUrl', `expected a URL such as "https://example.com", found ${quote(siteUrl)}`);
  const value = await getJson(network, agentCardUrl(site.href), unknown());
  const { A2aCard } = await import('./a2a.ts');
  return A2aCard.parse(value);
}
