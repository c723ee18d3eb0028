import { NotFoundError, RequestError, UnreachableError } from '@agentfmt/core/internal/http';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import type { DidDocument } from '@atcute/identity';
import type { Handle } from '@atcute/lexicons/syntax';
import { accountsIn, fetchDocument, repoOf, resolveAccount, resolveDid, webDocumentUrl } from './identity.ts';
import { type AccountName, type CardName, readSite } from './names.ts';
import type { Network } from './network.ts';
import { type CardRecord, fetchRecord } from './record.ts';
import { ifFound } from './request.ts';

export interface Located {
  readonly record: CardRecord;
  /** The host that named the repo, where the search began at a site. */
  readonly askedHost?: string | undefined;
}

async function inAccount(network: Network, name: AccountName): Promise<Located> {
  return { record: await fetchRecord(network, await resolveAccount(network, name)) };
}

function claimedHost({ value }: CardRecord): string | undefined {
  return isJsonObject(value) && typeof value.siteUrl === 'string'
    ? readSite(value.siteUrl)?.hostname
    : undefined;
}

/** A site may name several accounts, such as its owner's. The one whose card is for this site wins. */
async function inAccountsOf(network: Network, document: DidDocument, askedHost: string): Promise<Located> {
  let other: CardRecord | undefined;
  let failure: unknown;
  for (const account of await accountsIn(document)) {
    try {
      const { record } = await inAccount(network, account);
      if (claimedHost(record) === askedHost) return { record, askedHost };
      other ??= record;
    } catch (error) {
      network.signal?.throwIfAborted();
      if (failure === undefined || failure instanceof NotFoundError) failure = error;
    }
  }
  if (other) return { record: other, askedHost };
  throw failure ?? new NotFoundError(`The DID document of ${askedHost} names no account in "alsoKnownAs"`);
}

const siteDocument = (network: Network, site: URL): Promise<DidDocument> =>
  fetchDocument(network, new URL('/.well-known/did.json', site));

/** A did:web is either a repo, or a brain's DID, whose document names the repo. */
async function byWebDid(network: Network, did: string, { hostname }: URL): Promise<Located> {
  const document = await resolveDid(network, did);
  const record = await ifFound(repoOf(document).then((repo) => fetchRecord(network, repo)));
  return record ? { record } : inAccountsOf(network, document, hostname);
}

/** A bare domain may be a handle or a site, and as a handle it is often the owner's, with no card. */
async function byDomain(network: Network, handle: Handle): Promise<Located> {
  try {
    return await inAccount(network, { kind: 'handle', handle });
  } catch (absence) {
    // `.test` is reserved for the handles of development servers, and is in no DNS.
    if (!(absence instanceof NotFoundError) || handle.endsWith('.test')) throw absence;
    const document = await siteDocument(network, new URL(`https://${handle}`)).catch((error) => {
      // Most handles have no site. But where there is no such handle either, a site that is down is the news.
      const down = error instanceof UnreachableError && absence.code === 'HandleNotFound';
      throw error instanceof RequestError && !down ? absence : error;
    });
    return inAccountsOf(network, document, handle);
  }
}

/** @throws {NotFoundError} that says where the trail ends. */
export async function locateRecord(network: Network, name: CardName): Promise<Located> {
  if (name.kind === 'handle') return byDomain(network, name.handle);
  if (name.kind === 'site')
    return inAccountsOf(network, await siteDocument(network, name.site), name.site.hostname);
  const documentUrl = await webDocumentUrl(name.did);
  return documentUrl ? byWebDid(network, name.did, documentUrl) : inAccount(network, name);
}
