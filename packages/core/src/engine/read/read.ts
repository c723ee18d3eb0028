import { textOf } from '../../internal/text/index.ts';
import { equal, type Fields, once } from '../../internal/values/index.ts';
import type { FormatDefinition, ReadResult } from '../../kit/format.ts';
import { Reader } from '../../kit/reader.ts';
import { type FormatFacts, holds, isOneApp, type Origin, offersOf } from '../../kit/role.ts';
import { unpackFiles } from '../../kit/skills/embedded-files.ts';
import { type Agent, type AgentSkill, createAgent } from '../../model/agent.ts';
import type { Opaque } from '../../model/opaque.ts';
import { lossesOf } from '../../model/skills/losses.ts';
import type { Text } from '../../model/sourced.ts';
import { takeNote } from '../../model/text/note.ts';
import { unfoldRules } from '../../model/text/rule-sections.ts';
import type { ReportEntry } from '../../validators/index.ts';
import { contentOf, type Input } from './input.ts';
import { restOf } from './rest.ts';
import { findHiddenRestrictions, projectLimits, withSkillRestrictions } from './restrictions.ts';

/** A document in the model, with all that has no type there among the agent's `opaque`. */
export interface Reading {
  readonly format: FormatDefinition;
  readonly input: Input;
  readonly agent: Agent;
  readonly origin: Origin;
  /** That of its file or folder, if it is known. */
  readonly name: string | undefined;
  /** Whether it has a rule, or a text that had sections for some. */
  readonly hasRules: boolean;
  /** What reading repaired or followed. It is reported whatever the target. */
  readonly notes: readonly ReportEntry[];
  /** The document in the form that `write` returns, to merge changes into. */
  readonly draft: () => Fields;
}

type Formats = readonly FormatDefinition[];

/** Checks an input against its format, and reads it. Throws a `ValidationError`. */
export function acceptAndRead(
  format: FormatDefinition,
  given: Input,
  reader: Reader,
  formats: Formats = [],
): Reading {
  const accepted = format.checks?.accept?.(contentOf(given), reader);
  const input = given.kind === 'json' && accepted !== undefined ? { ...given, document: accepted } : given;
  return read(format, input, reader, formats);
}

/** In a project, the limits that the apps of the other `formats` set count too. */
export function read(format: FormatDefinition, input: Input, reader: Reader, formats: Formats = []): Reading {
  const others = formats.filter((other) => other !== format);
  if (input.kind === 'folder') return readFolder(format, input, reader, others);
  const fields =
    input.kind === 'json'
      ? input.document
      : (format.file?.parse?.(input.text, reader) ?? { text: input.text });
  const result = format.read(reader.source(fields), reader);
  // The project's other parts are no loss of this one agent's.
  const limits = input.project ? projectLimits(others, input.project.afresh(), new Reader()) : [];
  const restrictions = [...(result.restrictions ?? []), ...limits];
  return finish(format, input, { ...result, restrictions }, reader, () => fields as Fields);
}

/** Says so where another format would read a file that this one left. */
function withOwner(left: Opaque, others: Formats): Opaque {
  const [shelf] = String(left.path[0]).split('/');
  const owner =
    left.impact === 'breaks' &&
    left.files &&
    others.find(
      (other) =>
        other.role.kind === 'runnable' &&
        other.role.loads &&
        offersOf(other)?.skillsAt?.startsWith(`${shelf}/`),
    );
  return owner
    ? {
        ...left,
        message: `it belongs to ${owner.label}, and is read only with "${owner.id}" as the input's format`,
      }
    : left;
}

function readFolder(
  format: FormatDefinition,
  input: Input & { kind: 'folder' },
  reader: Reader,
  others: Formats,
): Reading {
  const { tree } = input;
  const own = format.read(tree, reader);
  const { variant, settings } = own.origin ?? {};
  // A plugin's repository may have settings for those who work on it. A format that gives `settings` has read its own.
  const limits =
    variant === 'plugin'
      ? []
      : projectLimits(
          settings ? others.filter((other) => !isOneApp(other, format)) : [format, ...others],
          tree,
          reader,
        );
  const result = { ...own, restrictions: [...(own.restrictions ?? []), ...limits] };
  const rest = restOf(tree, result, reader.rest());
  for (const opaque of rest) reader.leave(withOwner(opaque, others));
  for (const { path, kind, note } of tree.seen()) if (note && kind === 'folder') reader.note([path], note);

  // Each JSON file as its value, and each other text as if it had been saved cleanly.
  const draft = once(() => {
    const kept = reader
      .rest()
      .flatMap(({ files }) => files?.() ?? [])
      .flatMap(({ name, staysHome }) => (staysHome ? [] : name));
    const draftOf = (path: string): unknown =>
      tree.parsed.get(path) ?? textOf(tree.content(path)) ?? tree.content(path);
    return {
      ...Object.fromEntries([...tree.usedFiles(), ...kept].map((path) => [path, draftOf(path)])),
      ...settings,
    };
  });
  return finish(format, input, result, reader, draft);
}

function withoutNote(field: Text | undefined): [Text | undefined, readonly string[] | undefined] {
  const taken = field && takeNote(field.value);
  return taken ? [taken.text ? { ...field, value: taken.text } : undefined, taken.lines] : [field, undefined];
}

function finishSkill(given: AgentSkill, format: FormatFacts): AgentSkill {
  const unpacked = unpackFiles(given);
  const [text, note] = withoutNote(unpacked.text);
  const skill = withSkillRestrictions(note ? { ...unpacked, text, note } : unpacked, format);
  const { restrictions = [], opaque = [] } = skill;
  const stated =
    given.restrictions?.filter(({ value }) => !restrictions.some((one) => equal(one.value, value))) ?? [];
  return {
    ...skill,
    restrictions: [...restrictions, ...stated],
    opaque: [...opaque, ...(skill.kind ? lossesOf(skill) : [])],
  };
}

/** Takes apart what an earlier conversion folded into texts, and finds the restrictions that the reader did not. */
export function finish(
  format: FormatDefinition,
  input: Input,
  { origin = {}, ...fields }: ReadResult,
  reader: Reader,
  draft: () => Fields,
): Reading {
  const given = createAgent(fields);
  const { opaque, restrictions } = findHiddenRestrictions(reader.rest(), format);
  const folded = given.instructions && !holds(format, 'rules') ? unfoldRules(given.instructions) : undefined;
  const [instructions, note = given.note] = withoutNote((folded ?? given).instructions);
  const agent: Agent = {
    ...given,
    instructions,
    note,
    rules: [...given.rules, ...(folded?.rules ?? [])],
    skills: given.skills.map((skill) => finishSkill(skill, format)),
    restrictions: [...given.restrictions, ...restrictions],
    opaque: [...given.opaque, ...opaque],
  };
  const hasRules = folded !== undefined || agent.rules.length > 0;
  return { format, input, agent, origin, name: reader.name, hasRules, notes: reader.notes, draft };
}
