// The way back for what stood for the base's routines and data files. None of it is ever added to the base as a skill.
import { quote } from '../../internal/issues/index.ts';
import { textOf } from '../../internal/text/index.ts';
import { equal } from '../../internal/values/index.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill, Routine } from '../../model/agent.ts';
import type { AgentFile, Opaque } from '../../model/opaque.ts';
import { describeGain } from '../../model/permissions/restrictions.ts';
import { headerOf } from '../../model/skills/skill-file.ts';
import type { Sourced } from '../../model/sourced.ts';
import { mergeText } from '../../model/text/merge-text.ts';
import type { Path } from '../../validators/index.ts';
import { type DataFile, textAt } from '../adapt/data-files.ts';
import type { StandIns } from '../adapt/stand-ins.ts';
import type { Reading } from '../read/read.ts';
import { asEchoed } from './fields.ts';
import { findRenames } from './renames.ts';

const bodyOf = ({ text }: AgentSkill): string => headerOf(text).body.trim();

const pathOf = ({ text, path }: AgentSkill): Path => text?.path ?? path;

/** For a stand-in that the input lacks. */
const stillInBase = (what: string): Opaque => ({
  path: [],
  message: `the input has nothing for ${what}, but the base keeps it; to remove it, edit the base`,
});

function editedRoutine(routine: Sourced<Routine>, old: AgentSkill, fresh: AgentSkill): Sourced<Routine> {
  if (bodyOf(old) === bodyOf(fresh) || !bodyOf(fresh)) return routine;
  const prompt = mergeText(routine.value.prompt ?? '', bodyOf(old), bodyOf(fresh));
  return { value: { ...routine.value, prompt }, path: pathOf(fresh), subject: routine.value.name };
}

/** A routine has only a prompt to take from its command. */
function otherEdits({ name }: Routine, old: AgentSkill, fresh: AgentSkill): Opaque[] {
  const rest = ({ id, text, files }: AgentSkill): unknown => [id.value, headerOf(text).data, files.length];
  if (equal(rest(old), rest(fresh)) && bodyOf(fresh)) return [];
  const message = `it stands for the routine ${quote(name)}, which takes a new prompt from it and no other edit`;
  return [{ path: pathOf(fresh), message, impact: fresh.files.length > 0 ? 'breaks' : 'loses' }];
}

/** No routine can hold these, so they count as the agent's, and need consent. */
function newLimits({ name }: Routine, old: AgentSkill, fresh: AgentSkill): Agent['restrictions'] {
  return (fresh.restrictions ?? [])
    .filter(
      ({ value }) =>
        value.kind !== 'manual-only' && !old.restrictions?.some((one) => equal(one.value, value)),
    )
    .map(({ path, value }) => ({
      path,
      value: {
        kind: 'other',
        could: `${describeGain(value)}, in the routine ${quote(name)}`,
        setting: value,
      },
    }));
}

/** Each data file whose text the input has changed, with that text and its place there. */
function editedFiles(
  files: readonly DataFile[],
  find: (name: string) => { text: string | null | undefined; path: Path },
): DataFile[] {
  return files.flatMap(({ name, text: old, source }) => {
    const { text, path } = find(name);
    if (typeof text !== 'string' || text === old) return [];
    const files = (): AgentFile[] => [{ name, content: () => text }];
    return { name, text, source: { ...source, path, files } };
  });
}

/** What an agent wrote into a seed's file is its work, which never enters a template. */
const workIn = ({ name, source: { path } }: DataFile): Opaque => ({
  path,
  impact: 'none',
  message: `${name} differs from its seed; the agent's work stays where it is`,
});

function holderEdits(old: AgentSkill, fresh: AgentSkill): Opaque[] {
  const names = new Set(old.files.map(({ value }) => value.name));
  const isReworded =
    old.text?.value !== fresh.text?.value || fresh.files.some(({ value }) => !names.has(value.name));
  const message = "this skill only holds the base's data files, so an edit of it does not travel back";
  return isReworded ? [{ path: pathOf(fresh), message }] : [];
}

/** The echo's agent and the input's, with each command as its routine again, and the documents that were edited. `echo` wrote the stand-ins. */
export function withoutStandIns(
  { commands, files, holder }: StandIns,
  [before, after]: readonly [Agent, Agent],
  { input, origin }: Reading,
  echo: Writer,
): [before: Agent, after: Agent, documents: DataFile[]] {
  if (commands.size + files.length === 0) return [before, after, []];
  const renames = findRenames(before.skills, after.skills);
  const used = new Set<AgentSkill | undefined>();
  // Of several with one id, the first counts.
  const byId = [before, after].map(
    ({ skills }) =>
      new Map(skills.toReversed().map((skill) => [renames.get(skill) ?? skill.id.value, skill])),
  );
  const twinsOf = ({ id }: AgentSkill): (AgentSkill | undefined)[] => {
    const twins = byId.map((skills) => skills.get(asEchoed(id, echo)));
    for (const twin of twins) used.add(twin);
    return twins;
  };
  const [olds, routines] = [[...before.routines], [...after.routines]];
  const [opaque, restrictions] = [[...after.opaque], [...after.restrictions]];
  const ids = new Set(routines.map(({ value }) => value.id));
  for (const [routine, command] of commands) {
    const [old, fresh] = twinsOf(command);
    const { value } = routine;
    if (!old || ids.has(value.id)) continue;
    if (!fresh) {
      // Earlier releases wrote no such command, so the lack of one removes nothing.
      opaque.push(stillInBase(`the routine ${quote(value.name)}`));
      continue;
    }
    ids.add(value.id);
    olds.push(routine);
    routines.push(editedRoutine(routine, old, fresh));
    opaque.push(...otherEdits(value, old, fresh));
    restrictions.push(...newLimits(value, old, fresh));
  }
  const [old, fresh] = holder ? twinsOf(holder) : [];
  if (old && fresh) opaque.push(...holderEdits(old, fresh));
  const tree = !holder && input.kind === 'folder' ? input.tree : undefined;
  const held = new Map(fresh?.files.map(({ value }) => [value.name, textOf(value.content())]));
  const edited = editedFiles(files, (name) =>
    fresh ? { text: held.get(name), path: pathOf(fresh) } : { text: textAt(tree, name), path: [name] },
  );
  const isSeed = ({ source }: DataFile): boolean => source.dataFile === 'seed';
  opaque.push(...edited.filter(isSeed).map(workIn));
  const had = new Set(old?.files.map(({ value }) => value.name));
  const isDeleted = ({ name }: DataFile): boolean =>
    tree ? !origin.isBare && !tree.find(name) : had.has(name) && !held.has(name);
  // A seed's file is the agent's work, which anyone may clear away.
  opaque.push(
    ...files.filter((file) => !isSeed(file) && isDeleted(file)).map(({ name }) => stillInBase(name)),
  );
  const rest = ({ skills }: Agent): AgentSkill[] => skills.filter((skill) => !used.has(skill));
  return [
    { ...before, skills: rest(before), routines: olds },
    { ...after, skills: rest(after), routines, opaque, restrictions },
    edited.filter((file) => !isSeed(file)),
  ];
}
