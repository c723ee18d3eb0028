import { MalformedReplyError, NotFoundError, RejectedError } from '@agentfmt/core/internal/http';
import { quote } from '@agentfmt/core/internal/issues';
import type { DidDocument } from '@atcute/identity';
import type { Did, Handle } from '@atcute/lexicons/syntax';
import {
  array,
  custom,
  fallback,
  type GenericSchema,
  object,
  pipe,
  safeParse,
  string,
  transform,
  unknown,
} from 'valibot';
import { type AccountName, isDidName, readAccountName } from './names.ts';
import { invalidArgument, type Network } from './network.ts';
import { getJson, xrpc } from './request.ts';

export interface Repo {
  readonly did: Did;
  readonly pdsUrl: string;
}

/** Where a did:web keeps its document. */
export async function webDocumentUrl(did: string): Promise<URL | undefined> {
  const { isWebDid, webDidToDocumentUrl } = await import('@atcute/identity');
  // An escape other than a port's colon could move the document to any path of the host, such as an upload.
  if (!isDidName(did) || /%(?!3A\d+(?::|$))/i.test(did) || !isWebDid(did)) return undefined;
  try {
    return webDidToDocumentUrl(did);
  } catch {
    return undefined;
  }
}

/** The items of a list that pass `item`. One odd entry must not hide the others. */
function readable<Item>(item: GenericSchema<unknown, Item>): GenericSchema<unknown, Item[]> {
  const keep = (items: unknown[]): Item[] =>
    items.flatMap((value) => {
      const result = safeParse(item, value);
      return result.success ? [result.output] : [];
    });
  return fallback(pipe(array(unknown()), transform(keep)), []);
}

/** Reads only what we use, so that a hand-written document is not refused for the rest. */
export async function fetchDocument(network: Network, url: URL | string): Promise<DidDocument> {
  const { defs } = await import('@atcute/identity');
  const schema = object({
    id: custom<Did>(isDidName),
    alsoKnownAs: readable(string()),
    service: readable(defs.service),
  });
  return getJson(network, url, schema);
}

export async function resolveDid(network: Network, did: string): Promise<DidDocument> {
  const { isPlcDid } = await import('@atcute/identity');
  const url = isPlcDid(did) ? `${network.plcUrl}/${did}` : await webDocumentUrl(did);
  if (!url) throw invalidArgument('repo', `expected a well-formed did:plc or did:web, found ${quote(did)}`);
  const document = await fetchDocument(network, url);
  if (document.id === did) return document;
  throw new MalformedReplyError(`The DID document of ${did} has another id, ${quote(document.id)}`);
}

export async function repoOf(document: DidDocument): Promise<Repo> {
  const { getPdsEndpoint } = await import('@atcute/identity');
  const endpoint = getPdsEndpoint(document);
  if (endpoint) return { did: document.id, pdsUrl: new URL(endpoint).origin };
  throw new NotFoundError(`The DID document of ${document.id} does not name a PDS`);
}

export async function resolveRepo(network: Network, did: string): Promise<Repo> {
  return repoOf(await resolveDid(network, did));
}

export async function resolveHandle(network: Network, handle: Handle): Promise<Did> {
  const reply = object({ did: custom<Did>(isDidName) });
  try {
    const { did } = await xrpc(network, { url: network.handleResolverUrl }, reply, (client) =>
      client.get('com.atproto.identity.resolveHandle', { params: { handle } }),
    );
    return did;
  } catch (cause) {
    // Older servers have no token of their own for this.
    const unknown =
      cause instanceof NotFoundError || (cause instanceof RejectedError && cause.status === 400);
    throw unknown
      ? new NotFoundError(`No active account has the handle ${handle}`, { cause, code: 'HandleNotFound' })
      : cause;
  }
}

/** Each costs a request, and the list is untrusted. */
const MAX_ACCOUNTS = 10;

/** The accounts that a DID document names in `alsoKnownAs`. */
export async function accountsIn({ alsoKnownAs = [] }: DidDocument): Promise<AccountName[]> {
  const entries = alsoKnownAs.filter((entry) => /^at:\/\/[^/@\s]+\/?$/.test(entry)).slice(0, MAX_ACCOUNTS);
  return (await Promise.all(entries.map(readAccountName))).filter((name) => name !== undefined);
}

/** The repo of a DID, or of a handle that its DID document names back. */
export async function resolveAccount(network: Network, name: AccountName): Promise<Repo> {
  if (name.kind === 'did') return resolveRepo(network, name.did);
  const { getAtprotoHandle } = await import('@atcute/identity');
  const document = await resolveDid(network, await resolveHandle(network, name.handle));
  if (getAtprotoHandle(document)?.toLowerCase() === name.handle) return repoOf(document);
  throw new NotFoundError(`The handle ${name.handle} points to ${document.id}, which does not claim it`);
}
