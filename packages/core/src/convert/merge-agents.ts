import { splitFrontmatter } from '../internal/frontmatter/read.ts';
import { equal, keysOf, valueAt } from '../internal/values/index.ts';
import {
  type Agent,
  type AgentSkill,
  isSourced,
  type Routine,
  type Sourced,
  type Text,
} from '../model/agent.ts';
import { summarise } from '../model/skill-file.ts';
import type { Job } from './job.ts';
import { mergeDocuments } from './merge-documents.ts';
import { mergeLists } from './merge-lists.ts';

/** The echo's clock. The input was written at some other time, and that is no edit. */
export const ECHO_TIME = '0001-01-01T00:00:00.000Z';

export const unchanged = (before: unknown, after: unknown): boolean => equal(before, after, ECHO_TIME);

/** Each sourced field as `base` has it, unless it differs between `before` and `after`. */
function mergeFields<Part extends object>(base: Part, before: Part | undefined, after: Part): Part {
  const entries = keysOf(base, before ?? {}, after).map((key) => {
    const [ours, old, fresh] = [base, before, after].map((part) => valueAt(part, [key]));
    const isEdited =
      (isSourced(old) || isSourced(fresh)) && !unchanged(valueAt(old, ['value']), valueAt(fresh, ['value']));
    return [key, isEdited ? fresh : ours];
  });
  return Object.fromEntries(entries) as Part;
}

const contentOf = (skill: AgentSkill): string =>
  JSON.stringify([skill.text, skill.title, skill.description].map((field) => field?.value));

/** What a skill keeps when it gets a new name: its body or, on a card, its description. */
const essenceOf = (skill: AgentSkill): string =>
  (skill.text ? splitFrontmatter(skill.text.value)?.body.trim() : skill.description?.value) ||
  contentOf(skill);

/** The old id of each skill that has a new one. */
function findRenames(before: readonly AgentSkill[], after: readonly AgentSkill[]): Map<AgentSkill, string> {
  const only = (skills: readonly AgentSkill[], others: readonly AgentSkill[]): AgentSkill[] => {
    const ids = new Set(others.map(({ id }) => id.value));
    return skills.filter(({ id }) => !ids.has(id.value));
  };
  const gone = new Map(only(before, after).map((skill) => [essenceOf(skill), skill.id.value]));
  const renames = new Map<AgentSkill, string>();
  for (const skill of only(after, before)) {
    const id = gone.get(essenceOf(skill));
    if (id !== undefined && gone.delete(essenceOf(skill))) renames.set(skill, id);
  }
  return renames;
}

function mergeSkill(base: AgentSkill, before: AgentSkill | undefined, after: AgentSkill): AgentSkill {
  // A card's skill has no text to replace, so an edited text counts through its frontmatter.
  const comparable = (skill: AgentSkill): AgentSkill =>
    base.text ? skill : { ...skill, ...summarise(skill) };
  const files = mergeLists({
    base: base.files,
    before: before?.files ?? [],
    after: after.files,
    key: ({ value }) => value.name,
    baseKey: ({ value }) => value.name,
    merge: (ours, old, fresh) => (unchanged(old?.value, fresh.value) ? ours : fresh),
  });
  return { ...mergeFields(comparable(base), before && comparable(before), comparable(after)), files };
}

function mergeRoutine(
  base: Sourced<Routine>,
  before: Sourced<Routine> | undefined,
  after: Sourced<Routine>,
): Sourced<Routine> {
  if (unchanged(before?.value, after.value)) return base;
  return { ...after, value: mergeDocuments(base.value, before?.value, after.value) as Routine };
}

/**
 * The base's agent, with the differences between its echo (`before`) and the input (`after`). `echo` wrote the
 * echo, so it knows how each id was respelt on the way.
 */
export function mergeAgents(base: Agent, before: Agent, after: Agent, echo: Job): Agent {
  const echoed = (field: Text): string => String(echo.fates.get(field)?.value ?? field.value);
  const mergeTexts = (name: 'tags' | 'integrations' | 'values'): Text[] =>
    mergeLists({
      base: base[name],
      before: before[name],
      after: after[name],
      key: ({ value }) => value.toLowerCase(),
      baseKey: (field) => echoed(field).toLowerCase(),
      merge: (ours, old, fresh) => (old && old.value !== fresh.value ? fresh : ours),
    });
  const renames = findRenames(before.skills, after.skills);
  return {
    ...mergeFields(base, before, after),
    tags: mergeTexts('tags'),
    integrations: mergeTexts('integrations'),
    values: mergeTexts('values'),
    skills: mergeLists({
      base: base.skills,
      before: before.skills,
      after: after.skills,
      key: (skill) => renames.get(skill) ?? skill.id.value,
      baseKey: ({ id }) => echoed(id),
      merge: mergeSkill,
      isEdited: (old, fresh) => contentOf(old) !== contentOf(fresh),
    }),
    learnings: mergeLists({
      base: base.learnings,
      before: before.learnings,
      after: after.learnings,
      key: ({ id }) => id.value,
      baseKey: ({ id }) => echoed(id),
      merge: mergeFields,
    }),
    routines: mergeLists({
      base: base.routines,
      before: before.routines,
      after: after.routines,
      key: ({ value }) => value.id,
      baseKey: ({ value }) => value.id,
      merge: mergeRoutine,
    }),
  };
}
