import { isJsonObject, issueAt } from '../../internal/issues/index.ts';
import type { BrainCard, Issue, ReportEntry } from '../../validators/index.ts';
import { isDid } from './names.ts';
import { rizomSpec } from './spec.ts';
import { upgradeCard } from './upgrade.ts';

/**
 * The card of a brain that has no site. A repo can hold one, but no brain admits it. The lexicon that `BrainCard`
 * follows requires a site, so this is a type of its own.
 */
export interface HeadlessCard extends Omit<BrainCard, 'siteUrl'> {
  siteUrl?: undefined;
}

/** The card with a made-up site, so that the lexicon can judge its other fields. */
const withSite = (value: object): object => ({ ...value, siteUrl: 'https://site.invalid' });

/** Whether a value is meant as a headless card: it has no `siteUrl`, and its brain has a DID. */
function looksHeadless(value: unknown): value is object {
  if (!isJsonObject(value) || value.siteUrl !== undefined || !isJsonObject(value.brain)) return false;
  return typeof value.brain.did === 'string' && isDid(value.brain.did);
}

/** Whether a value passes the lexicon in all but having no `siteUrl`. Only the network can say whose repo holds it. */
export function isHeadlessCard(value: unknown): value is HeadlessCard {
  return looksHeadless(value) && rizomSpec.is(withSite(value));
}

/** Explains the lexicon's complaint about a headless card. */
export function headlessCardIssue(value: unknown): Issue | undefined {
  if (!isHeadlessCard(value)) return undefined;
  return issueAt(
    'headless',
    ['siteUrl'],
    'no brain admits a card with no site; it can be read and converted, but needs a siteUrl to be published',
  );
}

/**
 * Reads any card that Rizom has published: a current one, an older one, which it upgrades, or a headless one.
 *
 * @throws {ValidationError} for anything else.
 */
export function acceptCard(value: unknown): { card: BrainCard | HeadlessCard; report: ReportEntry[] } {
  if (!looksHeadless(value)) return upgradeCard(value);
  rizomSpec.parse(withSite(value));
  return { card: value as HeadlessCard, report: [] };
}
