import { numberRepeats, slugFor, textOf } from '../../internal/text/index.ts';
import { equal, keysOf, valueAt } from '../../internal/values/index.ts';
import type { Agent, AgentSkill, CompanionFile, Routine } from '../../model/agent.ts';
import { mergeText } from '../../model/line-edits.ts';
import { asPortable } from '../../model/portable-skill.ts';
import type { Restriction } from '../../model/restrictions.ts';
import { summarise } from '../../model/skill-file.ts';
import { isSourced, type Sourced, type Text } from '../../model/sourced.ts';
import type { Writer } from '../../model/writer.ts';
import { withSkillRestrictions } from '../laws/restrictions.ts';
import { mergeDocuments } from './documents.ts';
import { mergeLists } from './lists.ts';
import { declaredName, findRenames } from './renames.ts';

// In each function, `ours` is the base's, `before` is the echo's, and `after` is the input's.

function mergeField(key: string, ours: unknown, before: unknown, after: unknown): unknown {
  const [own, old, fresh] = [ours, before, after].map((field) => valueAt(field, ['value']));
  if (!(isSourced(before) || isSourced(after)) || equal(old, fresh)) return ours;
  // A value that was only worked out, such as a folder's name, never replaces one that someone chose.
  if (valueAt(after, ['derived']) && !equal(own, old)) return ours;
  const isLongText =
    (key === 'text' || key === 'instructions') && [own, old, fresh].every((text) => typeof text === 'string');
  return isLongText
    ? { ...(after as Text), value: mergeText(String(own), String(old), String(fresh)) }
    : after;
}

function mergeFields<Part extends object>(ours: Part, before: Part | undefined, after: Part): Part {
  const entries = keysOf(ours, before ?? {}, after).map((key) => [
    key,
    mergeField(key, valueAt(ours, [key]), valueAt(before, [key]), valueAt(after, [key])),
  ]);
  return Object.fromEntries(entries) as Part;
}

const contentOf = (skill: AgentSkill): string =>
  JSON.stringify([skill.text, skill.title, skill.description].map((field) => field?.value));

function mergeFile(
  ours: Sourced<CompanionFile>,
  before: Sourced<CompanionFile> | undefined,
  after: Sourced<CompanionFile>,
): Sourced<CompanionFile> {
  const [old, fresh] = [before ?? ours, after].map(({ value }) => textOf(value.content()) ?? value.content());
  if (equal(old, fresh)) return ours;
  return { ...after, value: { ...ours.value, content: after.value.content } };
}

function mergeSkill(
  ours: AgentSkill,
  before: AgentSkill | undefined,
  input: AgentSkill,
  echo: Writer,
): AgentSkill {
  // Where the base holds a command or a subagent as a skill, the input's is compared as one.
  const after = ours.text && !ours.kind ? asPortable(input, slugFor(ours.id.value, 'skill')) : input;
  // A card's skill has no text to replace, so an edited text counts through its frontmatter.
  const comparable = (skill: AgentSkill): AgentSkill =>
    ours.text ? skill : { ...skill, ...summarise(skill) };
  // A text with no sections at all may have been written without them, and so says nothing on the files.
  const isSilent = after.files.length === 0 && echo.target.container !== 'folder';
  const nameOf = ({ value }: Sourced<CompanionFile>): string => value.name;
  const lists = { base: ours.files, before: before?.files ?? [], after: after.files };
  const files = isSilent
    ? ours.files
    : mergeLists({ ...lists, key: nameOf, baseKey: nameOf, merge: mergeFile });
  const merged = { ...mergeFields(comparable(ours), before && comparable(before), comparable(after)), files };
  // It is only the base's folder that has another name.
  const id = [ours.id.value, declaredName(ours)].includes(after.id.value) && ours.homes ? ours.id : merged.id;
  const skill = { ...merged, id, extras: after.extras };
  const edited = skill.text === ours.text ? skill : withSkillRestrictions(skill, echo.source);
  const keyOf = ({ value }: Sourced<Restriction>): string => JSON.stringify(value);
  const known = new Set([...(before?.restrictions ?? []), ...(edited.restrictions ?? [])].map(keyOf));
  const added = (after.restrictions ?? []).filter((field) => !known.has(keyOf(field)));
  return { ...edited, restrictions: [...(edited.restrictions ?? []), ...added] };
}

function mergeRoutine(
  ours: Sourced<Routine>,
  before: Sourced<Routine> | undefined,
  after: Sourced<Routine>,
): Sourced<Routine> {
  // A schedule that cron cannot hold is reported on its own, and the routine keeps the one that it has.
  const fresh =
    after.value.isTrigger && before?.value.cron ? { cron: before.value.cron, ...after.value } : after.value;
  if (equal(before?.value, fresh)) return ours;
  return { ...after, value: mergeDocuments(ours.value, before?.value, fresh) as Routine };
}

/** An agent has one of each kind of list, so a changed list is an edit. */
const restrictionKey = ({ value }: Sourced<Restriction>): string =>
  'tools' in value ? value.kind : JSON.stringify(value);

/** A skill, a command and a subagent may share a name. */
function withUniqueIds(skills: readonly AgentSkill[]): AgentSkill[] {
  const ids = numberRepeats(skills.map(({ id }) => id.value));
  return skills.map((skill, index) => ({ ...skill, id: { ...skill.id, value: ids[index] ?? '' } }));
}

/** The input's own places on disk mean nothing in the base. */
const detached = (skill: AgentSkill): AgentSkill => ({
  ...skill,
  homes: undefined,
  files: skill.files.map((file) => ({ ...file, value: { ...file.value, homes: [], isShared: false } })),
});

/**
 * The base's agent, with the differences between its echo (`before`) and the input (`after`). `echo` wrote the
 * echo, so it knows how each id was respelt on the way.
 */
export function mergeAgents(ours: Agent, before: Agent, after: Agent, echo: Writer): Agent {
  const echoed = (field: Text): string => String(echo.fates.get(field)?.value ?? field.value);
  const mergeTexts = (name: 'tags' | 'integrations' | 'values'): Text[] =>
    mergeLists({
      base: ours[name],
      before: before[name],
      after: after[name],
      key: ({ value }) => value.toLowerCase(),
      baseKey: (field) => echoed(field).toLowerCase(),
      merge: (own, old, fresh) => (old && old.value !== fresh.value ? fresh : own),
    });
  const [olds, skills] = [withUniqueIds(before.skills), withUniqueIds(after.skills.map(detached))];
  const renames = findRenames(olds, skills);
  const baseKeys = numberRepeats(ours.skills.map(({ id }) => echoed(id)));
  return {
    ...mergeFields(ours, before, after),
    tags: mergeTexts('tags'),
    integrations: mergeTexts('integrations'),
    values: mergeTexts('values'),
    skills: mergeLists({
      base: ours.skills,
      before: olds,
      after: skills,
      key: (skill) => renames.get(skill) ?? skill.id.value,
      baseKey: (_, index) => baseKeys[index],
      merge: (own, old, fresh) => mergeSkill(own, old, fresh, echo),
      isEdited: (old, fresh) => contentOf(old) !== contentOf(fresh),
    }),
    learnings: mergeLists({
      base: ours.learnings,
      before: before.learnings,
      after: after.learnings,
      key: ({ id }) => id.value,
      baseKey: ({ id }) => echoed(id),
      merge: mergeFields,
    }),
    routines: mergeLists({
      base: ours.routines,
      before: before.routines,
      after: after.routines,
      key: ({ value }) => value.id,
      baseKey: ({ value }) => value.id,
      merge: mergeRoutine,
    }),
    restrictions: mergeLists({
      base: ours.restrictions,
      before: before.restrictions,
      after: after.restrictions,
      key: restrictionKey,
      baseKey: restrictionKey,
      merge: (own, old, fresh) => (equal((old ?? own).value, fresh.value) ? own : fresh),
      isEdited: (old, fresh) => !equal(old.value, fresh.value),
    }),
  };
}
