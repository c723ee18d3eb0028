import { NotFoundError, RequestError, UnreachableError } from '@agentfmt/core/internal/http';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import type { DidDocument } from '@atcute/identity';
import type { Handle } from '@atcute/lexicons/syntax';
import {
  accountsIn,
  fetchDocument,
  type Repo,
  repoOf,
  resolveAccount,
  resolveDid,
  webDocumentUrl,
} from './identity.ts';
import { type AccountName, type CardName, readSite } from './names.ts';
import type { Network } from './network.ts';
import { type CardRecord, fetchRecord } from './record.ts';
import { ifFound } from './request.ts';

export interface Located {
  readonly record: CardRecord;
  /** The host that named the repo, where the search began at a site. */
  readonly askedHost?: string | undefined;
}

interface Search extends Network {
  readonly emptyRepos: string[];
}

async function recordIn(search: Search, repo: Repo): Promise<CardRecord> {
  return fetchRecord(search, repo).catch((error) => {
    if (error instanceof NotFoundError && error.code === 'RecordNotFound') search.emptyRepos.push(repo.did);
    throw error;
  });
}

async function inAccount(search: Search, name: AccountName): Promise<Located> {
  return { record: await recordIn(search, await resolveAccount(search, name)) };
}

function claimedHost({ value }: CardRecord): string | undefined {
  return isJsonObject(value) && typeof value.siteUrl === 'string'
    ? readSite(value.siteUrl)?.hostname
    : undefined;
}

/** A site may name several accounts, such as its owner's. The one whose card is for this site wins. */
async function inAccountsOf(search: Search, document: DidDocument, askedHost: string): Promise<Located> {
  let other: CardRecord | undefined;
  let failure: unknown;
  for (const account of await accountsIn(document)) {
    try {
      const { record } = await inAccount(search, account);
      if (claimedHost(record) === askedHost) return { record, askedHost };
      other ??= record;
    } catch (error) {
      search.signal?.throwIfAborted();
      if (failure === undefined || failure instanceof NotFoundError) failure = error;
    }
  }
  if (other) return { record: other, askedHost };
  throw (
    failure ?? new NotFoundError(`The DID document of ${askedHost} does not name an account in "alsoKnownAs"`)
  );
}

const siteDocument = (search: Search, site: URL): Promise<DidDocument> =>
  fetchDocument(search, new URL('/.well-known/did.json', site));

/** A did:web is either a repo, or a brain's DID, whose document names the repo. */
async function byWebDid(search: Search, did: string, { hostname }: URL): Promise<Located> {
  const document = await resolveDid(search, did);
  const record = await ifFound(repoOf(document).then((repo) => recordIn(search, repo)));
  return record ? { record } : inAccountsOf(search, document, hostname);
}

/** A bare domain may be a handle or a site, and as a handle it is often the owner's, with no card. */
async function byDomain(search: Search, handle: Handle): Promise<Located> {
  try {
    return await inAccount(search, { kind: 'handle', handle });
  } catch (notFound) {
    // `.test` is reserved for the handles of development servers, and is in no DNS.
    if (!(notFound instanceof NotFoundError) || handle.endsWith('.test')) throw notFound;
    const document = await siteDocument(search, new URL(`https://${handle}`)).catch((error) => {
      // Most handles have no site. But where there is no such handle either, a site that is down is the news.
      const down = error instanceof UnreachableError && notFound.code === 'HandleNotFound';
      throw error instanceof RequestError && !down ? notFound : error;
    });
    return inAccountsOf(search, document, handle);
  }
}

/**
 * Each repo on the trail that holds no card is added to `emptyRepos`.
 *
 * @throws {NotFoundError} that says where the trail ends.
 */
export async function locateRecord(
  network: Network,
  name: CardName,
  emptyRepos: string[] = [],
): Promise<Located> {
  const search = { ...network, emptyRepos };
  if (name.kind === 'handle') return byDomain(search, name.handle);
  if (name.kind === 'site')
    return inAccountsOf(search, await siteDocument(search, name.site), name.site.hostname);
  const documentUrl = await webDocumentUrl(name.did);
  return documentUrl ? byWebDid(search, name.did, documentUrl) : inAccount(search, name);
}
