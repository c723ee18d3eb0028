import { collect, unknownKeyIssues } from '../../internal/issues/findings.ts';
import { issueAt, quote, rizomShape, unknownKeys } from '../../internal/issues/index.ts';
import { measure, parseUrl } from '../../internal/text/index.ts';
import { type BrainCard, type Finding, type Issue, rizomLimits } from '../../validators/index.ts';
import { storedDateKey, utcAdvice } from './dates.ts';
import type { HeadlessCard } from './headless.ts';
import { brainDidFits, brainDidFor, isAnchorCategory, isDid } from './names.ts';

/** Discovery reads 256 KiB of a reply, of which the record's URI, CID and `$type` take up to 512 bytes. */
export const MAX_CARD_BYTES = 261_632;

/** A card's size as compact JSON in UTF-8, to compare with `MAX_CARD_BYTES`. */
export function cardBytes(card: BrainCard | HeadlessCard): number {
  return measure(JSON.stringify(card), 'bytes');
}

/** The issue with a card that is too large for discovery to fetch, if it is. */
export function checkCardSize(card: BrainCard | HeadlessCard): Issue | undefined {
  const bytes = cardBytes(card);
  if (bytes <= MAX_CARD_BYTES) return undefined;
  return issueAt(
    'too-large',
    [],
    `the card is ${bytes} bytes, and discovery fetches at most ${MAX_CARD_BYTES}; list fewer skills or shorten them`,
  );
}

function* checkSite({ siteUrl, brain }: BrainCard): Generator<Issue> {
  const site = parseUrl(siteUrl);
  if (site?.username || site?.password)
    yield issueAt(
      'site-credentials',
      ['siteUrl'],
      'the card is public, so its URL must not contain a user name or password',
    );
  else if (site?.protocol !== 'https:')
    yield issueAt('site-not-https', ['siteUrl'], `Rizom accepts only an https site, found ${quote(siteUrl)}`);
  if (site?.hostname && isDid(brain.did) && !brainDidFits(brain.did, siteUrl))
    yield issueAt(
      'did-mismatch',
      ['brain', 'did'],
      `Rizom accepts only the site's own did:web, ${quote(brainDidFor(siteUrl))}; found ${quote(brain.did)}`,
    );
}

function* findErrors(card: BrainCard | HeadlessCard): Generator<Issue> {
  const unknown = unknownKeys(rizomShape, card);
  yield* unknownKeyIssues(unknown, () => 'Rizom refuses a card with a field that it does not know');
  if (card.siteUrl !== undefined) yield* checkSite(card);
  for (const party of ['brain', 'anchor'] as const)
    if (!isDid(card[party].did))
      yield issueAt(
        'invalid-did',
        [party, 'did'],
        `expected a DID such as "did:web:example.com", found ${quote(card[party].did)}`,
      );
  if (!isAnchorCategory(card.anchor.category))
    yield issueAt(
      'unknown-category',
      ['anchor', 'category'],
      `Rizom accepts only ${rizomLimits.anchor.category.values.join(', ')}; found ${quote(card.anchor.category)}`,
    );
  const dateKey = storedDateKey(card);
  const date = card[dateKey];
  if (date && !date.endsWith('Z'))
    yield issueAt(
      'date-offset',
      [dateKey],
      `brains cannot store a card whose date has a time zone offset; ${utcAdvice(date)}`,
    );
  // An unknown field may nest too deeply to be measured, and has to go anyway.
  const tooLarge = unknown.length === 0 && checkCardSize(card);
  if (tooLarge) yield tooLarge;
}

/** What Rizom refuses in a card that passes the lexicon. */
export function rizomErrors(card: BrainCard | HeadlessCard): Finding[] {
  return collect('error', findErrors(card));
}
