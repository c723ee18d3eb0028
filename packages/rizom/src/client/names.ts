import { quote } from '@agentfmt/core/internal/issues';
import { isDid } from '@agentfmt/core/internal/rizom';
import { parseUrl } from '@agentfmt/core/internal/text';
import type { Did, Handle } from '@atcute/lexicons/syntax';
import { invalidArgument } from './network.ts';

export type AccountName = { kind: 'did'; did: Did } | { kind: 'handle'; handle: Handle };

export type CardName = AccountName | { kind: 'site'; site: URL };

export const isDidName = (text: unknown): text is Did => typeof text === 'string' && isDid(text);

/** A handle or a DID, as people write them: in any case, after `@`, or in an `at://` URI. */
export async function readAccountName(text: string): Promise<AccountName | undefined> {
  const { isHandle } = await import('@atcute/lexicons/syntax');
  const name = text.trim().replace(/^(?:at:\/\/([^/]*).*|@)/is, '$1');
  if (isDidName(name)) return { kind: 'did', did: name };
  const handle = name.toLowerCase();
  return isHandle(handle) ? { kind: 'handle', handle } : undefined;
}

export async function parseAccountName(text: string): Promise<AccountName> {
  const name = await readAccountName(text);
  if (name) return name;
  // The text is not quoted: it may be a password in the wrong place.
  const hint = /.@/.test(text) ? ', not an email address' : '';
  throw invalidArgument('account', `expected a handle such as "brain.example.com" or a DID${hint}`);
}

/** A site's URL, which may lack its scheme. */
export function readSite(text: string): URL | undefined {
  const address = text.includes('://') ? text.trim() : `https://${text.trim()}`;
  const site = parseUrl(address);
  if (!site || !/^https?:$/.test(site.protocol) || site.username || site.password) return undefined;
  return /[.:]|^localhost$/.test(site.hostname) ? site : undefined;
}

export async function parseCardName(text: string): Promise<CardName> {
  const account = await readAccountName(text);
  if (account) return account;
  const site = readSite(text);
  if (site) return { kind: 'site', site };
  throw invalidArgument('brain', `expected a handle, a DID or a site's URL, found ${quote(text)}`);
}
