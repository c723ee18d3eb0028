import { numberRepeats } from '../../internal/text/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import { type FormatDefinition, holdsFiles } from '../../kit/format.ts';
import { Writer, type WriterSettings } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import type { Opaque } from '../../model/opaque.ts';
import { markAsBase, type Sourced } from '../../model/sourced.ts';
import { type Path, ValidationError } from '../../validators/index.ts';
import { type StandIns, standInsFor, withStandIns } from '../adapt/stand-ins.ts';
import { withSkills } from '../choose.ts';
import { faultIn, open } from '../read/open.ts';
import type { Reading } from '../read/read.ts';
import type { Start } from '../write/folder-update.ts';
import { fileByFile } from '../write/opaque.ts';
import { type Written, write } from '../write/write.ts';
import { mergeAgents } from './agents.ts';
import { mergeDocuments } from './documents.ts';
import { echoOf, spokenOf } from './echo.ts';
import { withoutStandIns } from './stand-ins.ts';

export interface Merged {
  /** What is to be written. */
  readonly agent: Agent;
  /** The input's own agent, with the chosen parts. */
  readonly chosen: Agent;
  /** The parts that there were to choose from, and those that were chosen. */
  readonly choice: readonly [offered: Agent, taken: Agent];
  /** What stands for the input's routines and data files. */
  readonly standIns?: StandIns;
  readonly start?: Start | undefined;
  /** For an update: the input as it would be with no edit. */
  readonly echo?: Reading | undefined;
  /** Whether what has no type goes back to its place, as it does in its own app. */
  readonly restores: boolean;
}

/** A reading whose values can be told from the input's once the two are merged. */
function asBase(reading: Reading): Reading {
  const agent = markAsBase(reading.agent);
  const ids = numberRepeats(agent.skills.map(({ id }) => id.value));
  return {
    ...reading,
    agent: { ...agent, skills: agent.skills.map((skill, index) => ({ ...skill, baseId: ids[index] })) },
  };
}

/**
 * A base that has no name of its own takes the input's, which is then no edit. Of its parts that git ignores, it has
 * only those that the input has too, so that the others stay as they are.
 */
export function openBase(
  formats: readonly FormatDefinition[],
  target: FormatDefinition,
  base: unknown,
  input: Agent,
): Reading | undefined {
  const options = {
    from: target.id,
    name: input.name?.value,
    skills: input.skills.map(({ id }) => id.value),
    isBase: true,
  };
  try {
    return base === undefined ? undefined : asBase(open(formats, base, options));
  } catch (error) {
    throw error instanceof ValidationError ? faultIn('the base', error.issues) : error;
  }
}

const withFileByFile = (reading: Reading): Reading => ({
  ...reading,
  agent: { ...reading.agent, opaque: fileByFile(reading.agent.opaque) },
});

/** Chooses the input's parts and, with a base, applies to it those that differ from its echo. */
export function merge(input: Reading, given: Reading | undefined, out: Writer): Merged {
  const { options } = out;
  const source = out.isOwnApp ? withFileByFile(input) : input;
  if (passesThrough(source, given, out)) return asOwnBase(source, out);
  // A file that did not pass through has something that its app should not get back.
  const restores = out.isOwnApp && (holdsFiles(source.format) || source.input.isData === true);
  const standIns = standInsFor(source.agent, out);
  const offered = withStandIns(source.agent, standIns);
  const complete = (own: Agent): Agent => withStandIns(own, standIns, options.skip);
  if (!given) {
    const chosen = complete(withSkills(source.agent, options));
    return { agent: chosen, chosen, choice: [offered, chosen], standIns, restores };
  }
  const base = out.isOwnApp ? withFileByFile(given) : given;
  const { writer, chosen: picked, ...made } = echoOf(source, base, options);
  const [echoed, edited, documents] = withoutStandIns(
    made.standIns,
    [made.echo.agent, picked],
    source,
    writer,
  );
  const [echo, chosen] = [{ ...made.echo, agent: echoed }, complete(edited)];
  const before = spokenOf(out.isOwnApp ? withFileByFile(echo).agent : echo.agent, source);
  const agent = mergeAgents(base.agent, before, chosen, writer, out.isOwnApp);
  const choice = [offered, complete(picked)] as const;
  return {
    agent,
    chosen: { ...chosen, opaque: [...chosen.opaque, ...documents.map((file) => file.source)] },
    choice,
    standIns: { ...standIns, files: [...standIns.files, ...documents] },
    echo,
    restores,
    start: { reading: base, isUpdate: true },
  };
}

function passesThrough(
  { format, input, origin, draft }: Reading,
  base: Reading | undefined,
  out: Writer,
): boolean {
  const { skills, skip, modelMap, textMap } = out.options;
  if (
    format !== out.target ||
    input.isData ||
    modelMap ||
    textMap ||
    (base && (skills || skip || holdsFiles(format)))
  )
    return false;
  if (holdsFiles(format)) return origin.passesThrough?.(out) ?? false;
  return !format.checks?.errors?.(draft()).length && (origin.passesThrough?.(out) ?? true);
}

/** A document that is already in the target format is its own base, and so keeps every byte that may travel. */
function asOwnBase(source: Reading, { options }: Writer): Merged {
  const own = asBase(source);
  const holdsFolder = (folder: string): boolean =>
    Object.keys(source.draft()).some((name) => name.startsWith(`${folder}/`));
  const isInDraft = (part: Sourced<unknown> | Opaque): boolean => {
    const file = String(part.path[0]);
    if ('isProjects' in part) return false;
    const isIgnored = source.input.kind === 'folder' && source.input.tree.find(file)?.ignored;
    return (
      !holdsFiles(source.format) || (!isIgnored && (Object.hasOwn(source.draft(), file) || holdsFolder(file)))
    );
  };
  // What is not in the draft does not pass through with it, and is written or reported like any input's.
  const sort = <Key extends 'restrictions' | 'approvals' | 'servers' | 'hooks' | 'opaque'>(
    key: Key,
  ): Agent[Key] =>
    source.agent[key].map((part, index) => (isInDraft(part) ? own.agent[key][index] : part)) as Agent[Key];
  const skills = own.agent.skills.map((skill) => ({
    ...skill,
    files: skill.files.map(({ isBase, ...file }) =>
      file.value.staysHome || !isBase ? file : { ...file, isBase },
    ),
  }));
  const agent = {
    ...own.agent,
    ...{ restrictions: sort('restrictions'), approvals: sort('approvals'), opaque: sort('opaque') },
    ...{ servers: sort('servers'), hooks: sort('hooks'), skills },
  };
  const chosen = withSkills(source.agent, options);
  return {
    agent: withSkills(agent, options),
    chosen,
    choice: [source.agent, chosen],
    restores: false,
    start: { reading: own, isUpdate: false },
  };
}

/**
 * The second half of an update. The base's agent is written with and without the edits, and the base takes the difference.
 * Returns that draft, and the run without the edits.
 */
export function applyEdits(
  edited: Written,
  base: Reading,
  settings: WriterSettings,
  restores: boolean,
): { draft: Fields; plain: Written } {
  const plain = write(base.format, base.agent, new Writer({ ...settings, supply: undefined }), restores);
  if (base.origin.isOutdated) return { draft: edited.draft, plain };
  // A default that follows some other field is no edit of the value that the base has in its place.
  const [before, after] = [defaultsOf(plain), defaultsOf(edited)];
  const isSettled = (path: Path): boolean => before.has(path.join('\n')) && after.has(path.join('\n'));
  return { draft: mergeDocuments(base.draft(), plain.draft, edited.draft, isSettled) as Fields, plain };
}

const defaultsOf = ({ out }: Written): Set<string> =>
  new Set(out.notes.flatMap(({ kind, path }) => (kind === 'defaulted' ? path.join('\n') : [])));
