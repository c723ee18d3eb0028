import {
  CheckedAgentIR,
  houstonDefaults,
  runtimeName,
  shortenUtf16,
  toHoustonDate,
} from '@agentfmt/core/internal/houston';
import { houstonShape, isJsonObject, quote } from '@agentfmt/core/internal/issues';
import { claimUnique, slugFor } from '@agentfmt/core/internal/text';
import { AgentIR, houstonLimits, type ReportEntry, type Skill } from '@agentfmt/core/validators';
import { isSlug, learningId, skillSlug, toIntegration, toSlug } from './derive.ts';
import { copyKnown, objectAt, repairField, repairWords, textAt, type WorkingObject } from './repairs.ts';
import { expandShortForms } from './short-forms.ts';
import { namesOf, withOwnName } from './skill-names.ts';

export interface NormalizedAgent {
  readonly agent: AgentIR;
  /** One entry for each repair. */
  readonly report: ReportEntry[];
}

const STORE_DEFAULT = 'the store does the same';

function repairLength(
  place: WorkingObject,
  key: string,
  { maxLength }: { readonly maxLength: number },
): void {
  const text = textAt(place, key);
  if (text)
    repairField(
      place,
      key,
      shortenUtf16(text, maxLength),
      `the limit is ${maxLength} characters`,
      'shortened',
    );
}

function repairIdentity(identity: WorkingObject): void {
  const typedName = textAt(identity, 'name');
  if (typedName !== undefined)
    repairField(identity, 'name', typedName.trim() || 'Untitled agent', STORE_DEFAULT);
  for (const key of ['name', 'tagline', 'description'] as const)
    repairLength(identity, key, houstonLimits.identity[key]);
  const name = textAt(identity, 'name') ?? '';
  if (!isSlug(identity.fields.slug)) repairField(identity, 'slug', slugFor(name, 'agent'), 'from the name');
  if (textAt(identity, 'description')?.trim() === '')
    repairField(
      identity,
      'description',
      textAt(identity, 'tagline')?.trim() || name,
      'from the tagline or name',
    );
  repairField(
    identity,
    'category',
    toSlug(textAt(identity, 'category') ?? '') || houstonDefaults.category,
    STORE_DEFAULT,
  );
  const { items, maxItems } = houstonLimits.identity.tags;
  repairWords(identity, 'tags', { pattern: items.pattern, respell: toSlug, keep: maxItems });
  const creator = objectAt(identity, 'creator');
  if (creator && textAt(creator, 'displayName')?.trim() === '')
    repairField(creator, 'displayName', houstonDefaults.displayName, STORE_DEFAULT);
  if (creator) repairLength(creator, 'displayName', houstonLimits.identity.creator.displayName);
}

/** The objects of a list. One that is too long is left for the validator to refuse. */
function entriesOf({ fields, report }: WorkingObject, key: 'skills' | 'learnings'): WorkingObject[] {
  const list = fields[key];
  if (!Array.isArray(list) || list.length > houstonLimits[key].maxItems || !list.every(isJsonObject))
    return [];
  return list.map((entry, index) => ({ fields: entry, path: [key, index], report }));
}

/** Gives each entry its own valid id. The first to hold a valid one keeps it, whatever the others need. */
function repairIds(
  entries: WorkingObject[],
  key: string,
  idFor: (entry: WorkingObject, index: number) => string,
): void {
  const taken = new Set<string>();
  const needingId = [];
  for (const [index, entry] of entries.entries()) {
    const id = idFor(entry, index);
    if (id === entry.fields[key] && !taken.has(id)) taken.add(id);
    else needingId.push({ entry, id });
  }
  for (const { entry, id } of needingId)
    repairField(entry, key, claimUnique(id, taken), `each needs a valid ${key} of its own`);
}

function slugOf(skill: WorkingObject, index: number): string {
  return (
    toSlug(textAt(skill, 'slug') ?? '') || skillSlug(textAt(skill, 'body') ?? '', ['title', 'name'], index)
  );
}

function idOf(learning: WorkingObject, index: number): string {
  const id = textAt(learning, 'id')?.trim() || learningId(index);
  return id
    .slice(0, houstonLimits.learnings.items.id.maxLength)
    .replace(/\p{Surrogate}$/u, '')
    .trim();
}

function repairDate(learning: WorkingObject): void {
  const date = learning.fields.createdAt;
  if (typeof date !== 'string') return;
  const utc = toHoustonDate(date);
  if (utc) repairField(learning, 'createdAt', utc, 'Houston accepts only UTC');
  if (date.trim() !== '') return;
  delete learning.fields.createdAt;
  learning.report.push({
    kind: 'dropped',
    impact: 'loses',
    path: [...learning.path, 'createdAt'],
    message: 'the date is empty',
  });
}

function repairAgent(agent: WorkingObject): void {
  repairField(agent, 'irVersion', houstonDefaults.irVersion, 'there is no other version');
  const identity = objectAt(agent, 'identity');
  if (identity) repairIdentity(identity);
  if (agent.fields.instructions === undefined) repairField(agent, 'instructions', '', STORE_DEFAULT);
  repairIds(entriesOf(agent, 'skills'), 'slug', slugOf);
  const learnings = entriesOf(agent, 'learnings');
  repairIds(learnings, 'id', idOf);
  for (const learning of learnings) repairDate(learning);
  repairWords(agent, 'integrations', {
    pattern: houstonLimits.integrations.items.pattern,
    respell: toIntegration,
  });
  const provenance = objectAt(agent, 'provenance');
  const isKnown = houstonLimits.provenance.createdVia.values.some(
    (via) => via === provenance?.fields.createdVia,
  );
  if (provenance && !isKnown)
    repairField(provenance, 'createdVia', houstonDefaults.createdVia, STORE_DEFAULT);
}

/** The first skill with a name keeps it, and no repeat is given the name of a later one. */
function repairSkillNames(skills: Skill[], report: ReportEntry[]): void {
  const taken = namesOf(skills);
  const seen = new Set<string>();
  for (const [index, skill] of skills.entries()) {
    const name = runtimeName(skill);
    const own = seen.has(name) ? withOwnName(skill, taken) : skill;
    seen.add(name);
    if (own === skill) continue;
    skills[index] = own;
    const message = `its name is now ${quote(runtimeName(own))}: Houston loads only one skill named ${quote(name)}`;
    report.push({ kind: 'changed', impact: 'none', path: ['skills', index, 'body'], message });
  }
}

/**
 * Repairs a copy of a near-valid agent, much as the store does on upload, and reports each repair. It takes the
 * builder's short forms too. Instructions, skills and learnings are never cut or dropped. Throws a
 * `ValidationError` for what is beyond repair.
 */
export function normalize(value: unknown): NormalizedAgent {
  const report: ReportEntry[] = [];
  const copy = copyKnown(
    houstonShape,
    isJsonObject(value) ? expandShortForms(value, report) : value,
    [],
    report,
  );
  // Without an identity it is some other document, and repairs would make an empty agent of it.
  if (isJsonObject(copy) && copy.identity !== undefined) repairAgent({ fields: copy, path: [], report });
  if (AgentIR.is(copy)) repairSkillNames(copy.skills ?? [], report);
  return { agent: CheckedAgentIR.parse(copy), report };
}
