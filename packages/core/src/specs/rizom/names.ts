import { issueAt, quote } from '../../internal/issues/index.ts';
import { parseUrl, slugify } from '../../internal/text/index.ts';
import { rizomLimits, ValidationError } from '../../validators/index.ts';

export type AnchorCategory = (typeof rizomLimits.anchor.category.values)[number];

export const CARD_COLLECTION = 'ai.rizom.brain.card';
export const CARD_KEY = 'self';

const MAX_DID_LENGTH = 2048;

/** The AT Protocol's DID syntax, for any method. */
export function isDid(text: string): boolean {
  return text.length <= MAX_DID_LENGTH && /^did:[a-z]+:[\w.:%-]*[\w.-]$/.test(text);
}

function parseSite(siteUrl: string): URL {
  const site = parseUrl(siteUrl);
  if (site?.hostname) return site;
  const problem = `expected a URL such as "https://example.com", found ${quote(siteUrl)}`;
  throw new ValidationError([issueAt('invalid-url', ['siteUrl'], problem)]);
}

/** `did:web:` and the site's host, without its port. Throws a `ValidationError` for a text that is not a URL. */
export function brainDidFor(siteUrl: string): string {
  return `did:web:${parseSite(siteUrl).hostname}`;
}

/** The brain's DID with `:anchor` added. Throws a `ValidationError` for a text that is not a URL. */
export function anchorDidFor(siteUrl: string): string {
  return `${brainDidFor(siteUrl)}:anchor`;
}

/** Whether `did` is a did:web for the site's host, as discovery requires. Case, ports and paths don't count. */
export function brainDidFits(did: string, siteUrl: string): boolean {
  const host = /^did:web:([^:%]+)(?:%3[Aa]\d+)?(?:$|:)/.exec(did)?.[1];
  return isDid(did) && host !== undefined && host.toLowerCase() === parseUrl(siteUrl)?.hostname;
}

/** Where a brain serves its A2A Agent Card. Throws a `ValidationError` for a text that is not a URL. */
export function agentCardUrl(siteUrl: string): string {
  const { protocol, host, pathname } = parseSite(siteUrl);
  return `${protocol}//${host}${pathname.replace(/\/$/, '')}/.well-known/agent-card.json`;
}

/** The `at://` URI of the card in a repo. `repo` is the account's DID or handle, which is not `brain.did`. */
export function cardUri(repo: string): string {
  const name = repo.trim().replace(/^@/, '');
  if (isDid(name)) return `at://${name}/${CARD_COLLECTION}/${CARD_KEY}`;
  if (name.length <= 253 && /^([a-z\d-]+\.)+[a-z][a-z\d-]*$/i.test(name))
    return `at://${name.toLowerCase()}/${CARD_COLLECTION}/${CARD_KEY}`;
  throw new ValidationError([issueAt('invalid-did', [], `expected a DID or a handle, found ${quote(repo)}`)]);
}

export function isAnchorCategory(text: string): text is AnchorCategory {
  return rizomLimits.anchor.category.values.some((category) => category === text);
}

/** The `anchor.kind` that Rizom has built in for a category. */
export function anchorKindFor(category: string): string {
  return category === 'person' ? 'professional' : category;
}

/** Rizom's id for a skill's name, except that accents and some other scripts are spelt out, not lost. Not unique. */
export function skillIdFor(name: string): string {
  return slugify(name, rizomLimits.skills.items.id.maxLength) || 'skill';
}
