// Folders are copied with their notes, and a name such as `agent.json` is used for one agent after another. An update
// cannot be undone, so a source with a new name must show that it still holds the listing's agent.
import { equal } from '@agentfmt/core/internal/values';
import type { AgentIR } from '@agentfmt/core/validators';
import { isAppVersion, mayHideAppVersion } from './app-choices.ts';
import { describeListing, ListingError, nameKey } from './listing-error.ts';
import type { Update } from './source.ts';

const isOnlyRenamed = ({ instructions, skills = [] }: AgentIR, live: AgentIR): boolean =>
  (instructions !== '' || skills.length > 0) &&
  instructions === live.instructions &&
  equal(skills, live.skills ?? []);

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** The app publishes any part of a folder under any name, so all that can be asked is that some of it is still there. */
function holdsPartOf(agent: AgentIR, { instructions, skills = [], provenance }: AgentIR): boolean {
  if (skills.length > 0) return skills.some(({ slug }) => agent.skills?.some((own) => own.slug === slug));
  // Anonymising may have reworded every line.
  if (provenance.anonymized || instructions.trim() === '') return true;
  const lines = new Set(linesOf(agent.instructions));
  return linesOf(instructions).some((line) => lines.has(line));
}

function isSameAgent(update: Update): boolean {
  const {
    source: { agent },
    listing,
    live,
    note,
  } = update;
  const name = nameKey(agent.identity.name);
  if ([listing.name, note?.sourceName].some((known) => known && nameKey(known) === name)) return true;
  // Without a name to go by, `overrideApp` decides.
  if (!live) return note?.sourceName === undefined && mayHideAppVersion(update);
  return isAppVersion(live) && note?.sourceName === undefined
    ? holdsPartOf(agent, live)
    : isOnlyRenamed(agent, live);
}

/** @throws {ListingError} where a source seems to hold another agent than the listing that it remembers. */
export function checkSameAgent(update: Update): void {
  const { source, listing } = update;
  if (source.id !== undefined || isSameAgent(update)) return;
  const problem = `it remembers the listing ${describeListing(listing)}, but seems to hold another agent`;
  throw new ListingError('other-agent', problem, listing);
}
