import { nameOf } from '../../internal/files/folder.ts';
import { issueAt, quote } from '../../internal/issues/index.ts';
import { countOf, listWords } from '../../internal/text/index.ts';
import type { FormatDefinition, Member } from '../../kit/format.ts';
import type { ReadOptions } from '../../kit/options.ts';
import { Reader } from '../../kit/reader.ts';
import { guessedTools } from '../../model/permissions/common-tools.ts';
import { meaningOf } from '../../model/permissions/limits.ts';
import { type Issue, ValidationError } from '../../validators/index.ts';
import { isNamedIn } from '../choose.ts';
import { openData } from '../data/define.ts';
import { isAgentData } from '../data/from-data.ts';
import { type Match, match, unknownFormat } from './detect.ts';
import { afresh, type Input, loadInput, requireKind } from './input.ts';
import { findMembers, withProjectLimits } from './members.ts';
import { acceptAndRead, type Reading } from './read.ts';

/** An input whose format is known. */
export interface Identified {
  readonly format: FormatDefinition;
  readonly input: Input;
  readonly name: string | undefined;
}

interface OpenOptions extends ReadOptions {
  /** A base is never looked into for its one agent, since an update's paths start from its root. */
  readonly isBase?: boolean;
  /** A part that is named here is read though git ignores it. */
  readonly skills?: readonly string[] | undefined;
}

export function formatById(formats: readonly FormatDefinition[], id: string): FormatDefinition {
  const format = formats.find((candidate) => candidate.id === id);
  if (format) return format;
  throw new TypeError(
    `Unknown format ${quote(String(id))}. The formats are ${formats.map(({ id }) => id).join(', ')}.`,
  );
}

interface Inspection {
  readonly named: FormatDefinition | undefined;
  readonly path: string;
  readonly fileName: string;
  readonly found: Match;
  /** Absent where the input is one agent, or none. */
  readonly members: readonly Member[] | undefined;
}

/** The first look at an input: the formats that fit it, and the agents that it stands for. */
export function inspect(
  formats: readonly FormatDefinition[],
  given: unknown,
  options: OpenOptions,
): Inspection {
  const named = options.from === undefined ? undefined : formatById(formats, options.from);
  const path = (options.path ?? options.name ?? '').replaceAll('\\', '/');
  const fileName = options.name ?? nameOf(path);
  const candidates = named ? [named] : formats;
  const found = match(
    candidates,
    loadInput(formats, given, { named, fileName, isAskedFor: isNamedIn(options.skills) }),
    path,
  );
  const members = withProjectLimits(formats, found.input, findMembers(candidates, found, path));
  // A folder of agents' files is no mistake where the format is that of the files.
  if (named && !members) requireKind(named, found.input.kind);
  return { named, path, fileName, found, members };
}

/** Finds an input's format from its content and its path, unless `from` gives it. Throws a `ValidationError`. */
export function identify(
  formats: readonly FormatDefinition[],
  given: unknown,
  options: OpenOptions,
): Identified {
  const { from, skills } = options;
  const { named, path, fileName, found, members } = inspect(formats, given, options);
  if (members) {
    const [only, ...others] = members;
    if (only?.input !== undefined && others.length === 0 && !options.isBase)
      return identify(formats, only.input, { from, skills, name: only.name, path: `${path}/${only.path}` });
    const problem = `this stands for ${countOf(members.length, 'agent')} (${listWords(members.map(({ name }) => name))}); give one of them`;
    throw new ValidationError([
      issueAt('several-agents', [], only?.problem && others.length === 0 ? only.problem : problem),
    ]);
  }

  const { input } = found;
  const folderName =
    input.kind === 'folder' &&
    (input.tree.folder.name ?? fileName.replace(/\.(zip|skill)$|^skill\.md$/i, ''));
  const name = (input.kind === 'folder' ? folderName : fileName) || undefined;
  const [format = named, ...rivals] = found.formats;
  if (!format) throw unknownFormat(formats, input);
  const chosen = rivals.length > 0 ? settleTie(found.formats, input, name) : format;
  return { format: chosen, input, name: (name === nameOf(path) && chosen.project?.nameAt?.(path)) || name };
}

const countParts = ({ agent: { rules, skills, servers, hooks } }: Reading): number =>
  // A rule with no file, or a part with a note, was converted from another tool's. So may one be that lacks a twin's limits.
  [
    rules.filter(({ home }) => home),
    skills.filter(({ note }) => !note),
    skills.filter(({ restrictions }) => restrictions?.some(({ derived }) => !derived)),
    servers,
    hooks,
  ].flat().length;

/**
 * The first of them that can read it, provided that they all find the same restrictions. In a project every tool's limits
 * count anyway, so there it is the one that finds the most.
 */
function settleTie(
  formats: readonly FormatDefinition[],
  input: Input,
  name: string | undefined,
): FormatDefinition {
  const readings = formats.flatMap((format) => {
    try {
      return acceptAndRead(format, afresh(input), new Reader(name));
    } catch (error) {
      if (error instanceof ValidationError) return [];
      throw error;
    }
  });
  const [fullest] = readings.toSorted((a, b) => countParts(b) - countParts(a));
  if (fullest && readings.every(({ origin }) => origin.settings)) return fullest.format;
  const meanings = readings.map(({ agent, format }) =>
    JSON.stringify(
      agent.restrictions.map((field) => meaningOf({ field, table: format.tools ?? guessedTools })),
    ),
  );
  if (new Set(meanings).size <= 1) return readings[0]?.format ?? (formats[0] as FormatDefinition);
  const values = readings.map(({ format }) => format.id);
  const problem = `this fits ${listWords(values)}, which would read its tools differently; name its format`;
  throw new ValidationError([issueAt('ambiguous-format', [], problem, { values })]);
}

/** Finds an input's format, checks it, and reads it into the neutral model. */
export function open(formats: readonly FormatDefinition[], given: unknown, options: OpenOptions): Reading {
  if (isAgentData(given) && !options.isBase) return openData(formats, given);
  const { format, input, name } = identify(formats, given, options);
  return acceptAndRead(format, input, new Reader(name), formats);
}

/** For issues whose paths are not in the input. */
export function faultIn(
  document: 'the base' | 'the supply' | 'the output',
  issues: readonly Issue[],
): ValidationError {
  const placed = issues.map((issue) => ({ ...issue, message: `in ${document}, ${issue.message}` }));
  const headline =
    document === 'the output'
      ? 'The supply or the base would make the output invalid:'
      : `T${document.slice(1)} is not valid:`;
  return new ValidationError(placed, headline);
}
