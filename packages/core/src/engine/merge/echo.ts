import { memoryFolder } from '../../internal/files/folder.ts';
import { decodeText, numberRepeats } from '../../internal/text/index.ts';
import { compact, type Fields, valueAt } from '../../internal/values/index.ts';
import { COMMENT } from '../../kit/comment.ts';
import { foldersOf, holdsFiles } from '../../kit/format.ts';
import type { SharedOptions } from '../../kit/options.ts';
import { Reader } from '../../kit/reader.ts';
import { Writer } from '../../kit/writer.ts';
import type { Agent, AgentRule } from '../../model/agent.ts';
import type { Path } from '../../validators/index.ts';
import { type StandIns, standInsFor, withStandIns, writeStandIns } from '../adapt/stand-ins.ts';
import { withSkills } from '../choose.ts';
import { type Input, kindOf } from '../read/input.ts';
import { type Reading, read } from '../read/read.ts';
import { printFiles, printText } from '../write/output.ts';
import { write } from '../write/write.ts';
import { asEchoed } from './fields.ts';
import { findRenames } from './renames.ts';

export interface Echo {
  /** With only the chosen skills. */
  readonly echo: Reading;
  /** The input's agent, with the chosen parts. */
  readonly chosen: Agent;
  /** It wrote the echo, so it knows how each id was respelt on the way. */
  readonly writer: Writer;
  /** What the echo has in place of the base's routines and data files. */
  readonly standIns: StandIns;
}

/**
 * The base, converted to the input's format and read again. Where the input differs from this, someone edited it.
 * What that format cannot hold is in neither, so the input says nothing about it.
 */
export function echoOf(input: Reading, base: Reading, options: SharedOptions): Echo {
  const writer = new Writer({
    source: base.format,
    sourceVariant: base.origin.variant,
    target: input.format,
    // A file that went without some tools for want of consent says so. From any other, they were taken out.
    options: {
      ...input.origin.options,
      toolMap: options.toolMap,
      dropRestrictions: !valueAt(input.draft(), [COMMENT]),
    },
    // The input was written at some other time, and that is no edit.
    clock: (path) => String(valueAt(input.draft(), path) ?? ''),
  });
  const restores =
    writer.isOwnApp && (holdsFiles(base.format) || base.origin.passesThrough?.(writer) !== false);
  const standIns = standInsFor(base.agent, writer);
  const written = write(input.format, withStandIns(base.agent, standIns), writer, restores);
  const draft = { ...writeStandIns(standIns, writer), ...written.draft };
  const whole = read(input.format, asInput(input, draft, writer), new Reader(input.agent.name?.value));

  const echoedIds = numberRepeats(base.agent.skills.map(({ id }) => asEchoed(id, writer)));
  const chosenInBase = new Set(withSkills(base.agent, options).skills);
  const verdicts = new Map(
    base.agent.skills.map((skill, index) => [echoedIds[index], chosenInBase.has(skill)]),
  );
  // A skill that the base has is chosen by its id there, which the way out may have respelt.
  const choose = (from: Agent): Agent => {
    const byOwnId = new Set(withSkills(from, options).skills);
    return {
      ...from,
      skills: from.skills.filter((skill) => verdicts.get(skill.id.value) ?? byOwnId.has(skill)),
    };
  };
  const chosen = choose(input.agent);
  const echoed = choose(whole.agent);
  const agent = { ...echoed, skills: input.origin.isOneSkill ? twinsOf(chosen, echoed) : echoed.skills };
  return {
    echo: { ...whole, agent },
    chosen: input.hasRules ? chosen : withoutOldRules(chosen, echoed.rules),
    writer,
    standIns,
  };
}

/**
 * The echo, less what the input may simply have been written without: rules where it has none, and what lies in a
 * file that it lacks. Only a package is whole, so that a missing file was removed.
 */
export function spokenOf(echo: Agent, { input, origin, hasRules }: Reading): Agent {
  const isWhole = input.kind !== 'folder' || origin.extent === 'package';
  const inFiles = <Part extends { readonly path: Path }>(parts: readonly Part[]): readonly Part[] =>
    isWhole ? parts : parts.filter(({ path }) => input.tree.find(String(path[0])));
  return {
    ...echo,
    ...(origin.isBare && { instructions: undefined, learnings: [] }),
    ...{ rules: hasRules ? echo.rules : [], servers: inFiles(echo.servers), hooks: inFiles(echo.hooks) },
    ...{
      restrictions: inFiles(echo.restrictions),
      approvals: inFiles(echo.approvals),
      opaque: inFiles(echo.opaque),
    },
  };
}

function twinsOf({ skills }: Agent, echo: Agent): Agent['skills'] {
  const ids = new Set([...skills.map(({ id }) => id.value), ...findRenames(echo.skills, skills).values()]);
  return echo.skills.filter(({ id }) => ids.has(id.value));
}

/** Earlier releases wrote each rule into the instructions, after a sentence with its paths. There it is no edit. */
function withoutOldRules(agent: Agent, rules: readonly AgentRule[]): Agent {
  const { instructions } = agent;
  const opening = 'The following applies only to files that match';
  if (!instructions?.value.includes(opening)) return agent;
  const value = rules.reduce((text, { paths, text: { value: own } }) => {
    const old = `${opening} ${paths.value.map((glob) => `\`${glob}\``).join(' or ')}.\n\n${own}`;
    return text.includes(`\n${old}`)
      ? text.replace(`\n${old}`, '')
      : text.replace(old, '').replace(/^\n/, '');
  }, instructions.value);
  return { ...agent, instructions: value ? { ...instructions, value } : undefined };
}

function asInput({ format, origin }: Reading, draft: Fields, { modes }: Writer): Input {
  const kind = kindOf(format);
  if (kind === 'json') return { kind, document: draft };
  if (kind === 'text') return { kind, text: decodeText(printText(format, draft)), content: '' };
  const files = compact({
    ...draft,
    ...(origin.missingManifest && { [origin.missingManifest]: undefined }),
  }) as Fields;
  return {
    kind,
    tree: foldersOf(format).open(
      memoryFolder(Object.entries(printFiles(files, format)), Object.fromEntries(modes)),
    ),
  };
}
