import { issueAt, quote } from '@agentfmt/core/internal/issues';
import { maskSecrets } from '@agentfmt/core/internal/secrets';
import { parseUrl } from '@agentfmt/core/internal/text';
import { ValidationError } from '@agentfmt/core/validators';
import type { Claim, Listing } from './types.ts';

const API_PATH = '/v1/agentstore';

/** The API base of Houston's own store. */
export const houstonStoreUrl = 'https://gateway.gethouston.ai/v1/agentstore';
export const houstonSiteUrl = 'https://agents.gethouston.ai';
export const houstonAppUrl = 'https://app.gethouston.ai';

function refuse(problem: string): never {
  throw new ValidationError([issueAt('invalid-argument', [], problem)]);
}

const shown = (text: string): string => quote(maskSecrets(text));

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** A URL as people type one, perhaps with no scheme. */
function readUrl(text: string): URL | undefined {
  const typed = text.trim();
  const hasScheme = typed.includes('://');
  const url = parseUrl(hasScheme ? typed : `https://${typed}`);
  return url && !hasScheme && isLoopback(url) ? new URL(`http://${typed}`) : url;
}

/** The API base that an origin, a full base, or the address of Houston's website stands for. */
export function apiBaseFor(address: string): string {
  const url = readUrl(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    refuse(`A store's address is an http or https URL with no user or password, such as ${houstonStoreUrl}`);
  }
  if (/^(agents|store)\.gethouston\.ai$/.test(url.host)) return houstonStoreUrl;
  const path = url.pathname.replace(/\/+/g, '/').replace(/\/$/, '');
  return url.origin + (path === '' || path === '/v1' ? API_PATH : path);
}

/** The share slug in a bare slug, a share link or an install link. The link's host is never contacted. */
export function shareSlugOf(reference: string): string {
  const url = reference.includes('/') ? readUrl(reference) : undefined;
  const slug = url
    ? (url.pathname.match(/^\/a\/([^/]+)\/?$/)?.[1] ??
      url.searchParams.get('slug') ??
      url.searchParams.get('install'))
    : reference.trim();
  if (slug && /^[a-z0-9][a-z0-9-]{0,79}$/i.test(slug) && !url?.username) return slug.toLowerCase();
  // Not quoted, as it could be a claim link.
  return refuse(`Expected an agent's slug, or a share link such as ${houstonSiteUrl}/a/my-agent`);
}

/** The listing with this id, slug or share link. */
export function findListing(listings: readonly Listing[], reference: string): Listing | undefined {
  const wanted = reference.includes('/') ? shareSlugOf(reference) : reference.trim().toLowerCase();
  return (
    listings.find(({ id }) => id.toLowerCase() === wanted) ?? listings.find(({ slug }) => slug === wanted)
  );
}

/** The agent and code in a claim link's fragment, if it has both. */
export function readClaimLink(link: string): Claim | undefined {
  const fragment = new URLSearchParams(readUrl(link)?.hash.slice(1));
  const [agentId, code] = [fragment.get('a'), fragment.get('c')];
  return agentId && code ? { agentId, code } : undefined;
}

export function claimOf(claim: string | Claim): Claim {
  const { agentId, code } =
    (typeof claim === 'string' ? readClaimLink(claim) : claim) ??
    refuse('A claim link ends in #c=CODE&a=ID. In a shell, put the whole link in quotes.');
  return { agentId: idOf(agentId), code };
}

/** An agent's id, checked so that it stays one segment of a path. */
export function idOf(id: string): string {
  const trimmed = id.trim();
  return /^[\w-]{1,100}$/.test(trimmed) ? trimmed : refuse("Expected an agent's id, which is a UUID");
}

/** A handle as the store keeps it: lower case, with no `@`. */
export const normalizeHandle = (handle: string): string => handle.trim().replace(/^@/, '').toLowerCase();

export const isHandle = (handle: string): boolean => /^[a-z0-9][a-z0-9_]{1,29}$/.test(handle);

export function handleOf(typed: string): string {
  const handle = normalizeHandle(typed);
  return isHandle(handle)
    ? handle
    : refuse(`${shown(typed)} is not a handle: expected 2 to 30 of a-z, 0-9 and _`);
}
