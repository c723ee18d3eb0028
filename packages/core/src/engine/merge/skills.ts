import { numberRepeats, slugFor } from '../../internal/text/index.ts';
import { equal } from '../../internal/values/index.ts';
import type { FormatFacts } from '../../kit/role.ts';
import { holdsFileMarker, unpackFiles } from '../../kit/skills/embedded-files.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill, CompanionFile } from '../../model/agent.ts';
import { isSameFile, type Opaque, UNNAMED } from '../../model/opaque.ts';
import type { Restriction } from '../../model/permissions/restrictions.ts';
import { asPortable } from '../../model/skills/portable-skill.ts';
import { summarise } from '../../model/skills/skill-file.ts';
import type { Sourced } from '../../model/sourced.ts';
import { withSkillRestrictions } from '../read/restrictions.ts';
import { asEchoed, mergeFields } from './fields.ts';
import { mergeLists } from './lists.ts';
import { withFilesBack } from './moved-files.ts';
import { declaredName, findRenames } from './renames.ts';

const contentOf = (skill: AgentSkill): string =>
  JSON.stringify([skill.text, skill.title, skill.description].map((field) => field?.value));

function mergeFile(
  ours: Sourced<CompanionFile>,
  before: Sourced<CompanionFile> | undefined,
  after: Sourced<CompanionFile>,
): Sourced<CompanionFile> {
  if (after.value.staysHome) return ours;
  if (isSameFile((before ?? ours).value, after.value)) return ours;
  const { content, mode } = after.value;
  return {
    ...after,
    value: { ...ours.value, content, mode: () => mode?.() ?? ours.value.mode?.(), staysHome: false },
  };
}

/** The files that stay home, and differ from the base's. */
function unsentEdits(ours: AgentSkill, after: AgentSkill): Opaque[] {
  const own = new Map(ours.files.map(({ value }) => [value.name, value]));
  return after.files.flatMap(({ path, value }) => {
    const old = value.staysHome && own.get(value.name);
    const isEdited = old && !isSameFile(old, value);
    return isEdited ? { path, message: `${UNNAMED}, and the base keeps its own` } : [];
  });
}

/** The restrictions of its edited text, and those of the base that no text says. */
function withNewText(skill: AgentSkill, ours: AgentSkill, format: FormatFacts): AgentSkill {
  const [fresh = [], old = []] = [skill, ours].map((one) => withSkillRestrictions(one, format).restrictions);
  const stated = (ours.restrictions ?? []).filter(
    ({ value }) => ![...old, ...fresh].some((one) => equal(one.value, value)),
  );
  // One that its app ignored before the edit is still the base's own, and the writer leaves it so.
  const kept = fresh.map(
    (one) => ours.restrictions?.find(({ value, idle }) => idle && equal(value, one.value)) ?? one,
  );
  return { ...skill, restrictions: [...kept, ...stated] };
}

function mergeSkill(
  ours: AgentSkill,
  echoed: AgentSkill | undefined,
  input: AgentSkill,
  echo: Writer,
): AgentSkill {
  // Where the base holds a command or a subagent as a skill, the input's is compared as one.
  const back = withFilesBack(ours, echoed);
  const asInBase = (skill: AgentSkill): AgentSkill =>
    back(ours.text && !ours.kind ? asPortable(skill, slugFor(ours.id.value, 'skill')) : skill);
  // A section that someone added by hand has no guide above it.
  const isMarked = holdsFileMarker(input.text?.value) && !holdsFileMarker(ours.text?.value);
  const [before, after] = [echoed && asInBase(echoed), asInBase(isMarked ? unpackFiles(input, true) : input)];
  // A card's skill has no text to replace, so an edited text counts through its frontmatter.
  const comparable = (skill: AgentSkill): AgentSkill =>
    ours.text ? skill : { ...skill, ...summarise(skill) };
  // A text with no sections at all may have been written without them, and so says nothing on the files.
  const isDamaged = holdsFileMarker(after.text?.value) && !holdsFileMarker(ours.text?.value);
  const isSilent =
    !after.hasSections && !isDamaged && after.files.length === 0 && echo.target.container !== 'folder';
  const nameOf = ({ value }: Sourced<CompanionFile>): string => value.name;
  const lists = { base: ours.files, before: before?.files ?? [], after: after.files };
  const files = isSilent
    ? ours.files
    : mergeLists({ ...lists, key: nameOf, baseKey: nameOf, merge: mergeFile });
  const merged = { ...mergeFields(comparable(ours), before && comparable(before), comparable(after)), files };
  // It is only the base's folder that has another name.
  const id = [ours.id.value, declaredName(ours)].includes(after.id.value) && ours.homes ? ours.id : merged.id;
  const skill = { ...merged, id, opaque: [...(after.opaque ?? []), ...unsentEdits(ours, after)] };
  const edited = skill.text === ours.text ? skill : withNewText(skill, ours, echo.source);
  const keyOf = ({ value }: Sourced<Restriction>): string => JSON.stringify(value);
  const known = new Set([...(before?.restrictions ?? []), ...(edited.restrictions ?? [])].map(keyOf));
  const added = (after.restrictions ?? []).filter((field) => !known.has(keyOf(field)));
  return { ...edited, restrictions: [...(edited.restrictions ?? []), ...added] };
}

/** A skill, a command and a subagent may share a name. */
function withUniqueIds(skills: readonly AgentSkill[]): AgentSkill[] {
  const ids = numberRepeats(skills.map(({ id }) => id.value));
  return skills.map((skill, index) => ({ ...skill, id: { ...skill.id, value: ids[index] ?? '' } }));
}

/** The input's own places on disk mean nothing in the base, but for a shared file in the same app. */
const detached = (skill: AgentSkill, isOwnApp: boolean): AgentSkill => ({
  ...skill,
  homes: undefined,
  files: skill.files.map((file) =>
    isOwnApp && file.value.isShared && file.value.isNeeded
      ? file
      : { ...file, value: { ...file.value, homes: [], isShared: false } },
  ),
});

/** The base's skills, with the input's additions, removals, renames and edits. */
export function mergeSkills(
  ours: Agent,
  before: Agent,
  after: Agent,
  echo: Writer,
  isOwnApp: boolean,
): AgentSkill[] {
  const [olds, skills] = [
    withUniqueIds(before.skills),
    withUniqueIds(after.skills.map((skill) => detached(skill, isOwnApp))),
  ];
  const renames = findRenames(olds, skills);
  const baseKeys = numberRepeats(ours.skills.map(({ id }) => asEchoed(id, echo)));
  return mergeLists({
    base: ours.skills,
    before: olds,
    after: skills,
    key: (skill) => renames.get(skill) ?? skill.id.value,
    baseKey: (_, index) => baseKeys[index],
    merge: (own, old, fresh) => mergeSkill(own, old, fresh, echo),
    isEdited: (old, fresh) => contentOf(old) !== contentOf(fresh),
  });
}
