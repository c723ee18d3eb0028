// Houston's app publishes the parts that its user picks, anonymised on request, under a typed name. It writes none of
// that into the folder, so the choices are read from the live agent.
import { countOf } from '@agentfmt/core/internal/text';
import { equal } from '@agentfmt/core/internal/values';
import type { AgentIR } from '@agentfmt/core/validators';
import { describeListing, ListingError } from './listing-error.ts';
import { PUBLICATION_FILE } from './notes.ts';
import type { PublishSource, Update } from './source.ts';

/** The fields of the app's form. */
const TYPED = ['name', 'tagline', 'description', 'category', 'tags', 'creator'] as const;

export const isAppVersion = ({ provenance }: AgentIR): boolean =>
  provenance.exporter === 'houston-app' || provenance.anonymized === true;

/** The store does not serve an unpublished agent. The app can have sent it from a folder that it runs, as no template is. */
export function mayHideAppVersion({ live, note, has }: Update): boolean {
  if (live || !note) return false;
  return note.isFromApp === true || (has(PUBLICATION_FILE) && !has('houston.json'));
}

/** The parts of `agent` that `live` lacks. */
function addedParts(agent: AgentIR, live: AgentIR): string[] {
  const skills = (agent.skills ?? []).filter(({ slug }) => !live.skills?.some((old) => old.slug === slug));
  const learnings = (agent.learnings ?? []).filter(
    ({ id, text }) => !live.learnings?.some((old) => old.id === id.trim() || old.text === text),
  );
  return [
    ...(agent.instructions.trim() && !live.instructions.trim() ? ['the instructions'] : []),
    ...skills.map(({ slug }) => `the skill ${slug}`),
    ...(learnings.length > 0 ? [countOf(learnings.length, 'learning')] : []),
  ];
}

const textsOf = ({ instructions, skills = [], learnings = [] }: AgentIR): string[] =>
  [instructions, ...skills.map(({ body }) => body), ...learnings.map(({ text }) => text)].filter(Boolean);

/** What sending `agent` would undo, each as the end of "this would". */
function undoneChoices(agent: AgentIR, live: AgentIR, { supplied = [] }: PublishSource): string[] {
  const added = addedParts(agent, live);
  const published = new Set(textsOf(live));
  // A source that says it is anonymised was pulled or exported from such a version.
  const isUnmasked =
    live.provenance.anonymized &&
    !agent.provenance.anonymized &&
    textsOf(agent).some((text) => !published.has(text));
  const retyped = TYPED.filter(
    (key) => !supplied.includes(key) && !equal(agent.identity[key] ?? [], live.identity[key] ?? []),
  );
  return [
    ...(added.length > 0 ? [`add what it left out (${added.join(', ')})`] : []),
    ...(isUnmasked ? ['send text that is not anonymised'] : []),
    ...(retyped.length > 0 ? [`replace what was typed there (${retyped.join(', ')})`] : []),
  ];
}

/**
 * The agent to send. Over the app's version it keeps the app's provenance, so that the next update is checked too.
 *
 * @throws {ListingError} where it would undo a choice, unless the source has `overrideApp`.
 */
export function respectApp(update: Update, agent: AgentIR): AgentIR {
  const { source, listing, live } = update;
  if (source.overrideApp) return agent;
  const refuse = (problem: string): never => {
    throw new ListingError('app-choices', problem, listing);
  };
  if (mayHideAppVersion(update))
    refuse(
      `Houston's app may have published only part of ${describeListing(listing)}, or anonymised it, and the store does not return that version to compare with`,
    );
  if (!live || !isAppVersion(live)) return agent;
  const undone = undoneChoices(agent, live, source);
  if (undone.length > 0)
    refuse(`Houston's app published ${describeListing(listing)}, and this would ${undone.join('; ')}`);
  // The app made the slug from the typed name, and the source's may give away another.
  const { slug } = source.supplied?.includes('slug') ? agent.identity : live.identity;
  return { ...agent, identity: { ...agent.identity, slug }, provenance: live.provenance };
}
