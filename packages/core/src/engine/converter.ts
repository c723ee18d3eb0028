import type { DeepPartial } from '../internal/builder/index.ts';
import type { Bytes } from '../internal/files/bytes.ts';
import type { FileMap } from '../internal/files/folder.ts';
import { quote } from '../internal/issues/index.ts';
import { type Fields, inOneRun } from '../internal/values/index.ts';
import {
  type Choice,
  checkMembers,
  containerOf,
  extensionOf,
  type FormatDefinition,
  type Member,
} from '../kit/format.ts';
import type { Part, ReadOptions, SharedOptions } from '../kit/options.ts';
import type { Container, PartKind } from '../kit/role.ts';
import type { AgentData } from '../model/data.ts';
import type { RestrictionKind } from '../model/permissions/restrictions.ts';
import { type Conversion, convert } from './convert.ts';
import { inCode } from './data/define.ts';
import { toData } from './data/to-data.ts';
import { diffAgents } from './diff/diff.ts';
import type { Difference } from './diff/difference.ts';
import { type Ready, unpack } from './read/blob.ts';
import { formatById, identify, inspect, open } from './read/open.ts';
import type { Reading } from './read/read.ts';
import { type Fixed, fix } from './validate/fix.ts';
import { type Validation, validate } from './validate/validate.ts';
import { assign } from './write/assign.ts';

type Declared<Definition extends FormatDefinition, Key extends string, Otherwise> =
  NonNullable<Definition['types']> extends Record<Key, infer Type> ? Type : Otherwise;

type DraftOf<Definition extends FormatDefinition> = ReturnType<Definition['write']>;

type Held<Draft> = { json: Draft; text: string; folder: FileMap; zip: Bytes };

/** What a conversion into each of some formats gives, by id. */
export type OutputsOf<Definitions extends FormatDefinition> = {
  [Definition in Definitions as Definition['id']]: Declared<
    Definition,
    'output',
    Held<DraftOf<Definition>>[NonNullable<Definition['container']> & Container]
  >;
};

/** What `supply` may hold for each. */
export type SuppliesOf<Definitions extends FormatDefinition> = {
  [Definition in Definitions as Definition['id']]: Declared<Definition, 'supply', Part<DraftOf<Definition>>>;
};

/** The options that any of them has of its own, in one type. */
type OwnOptions<Definitions extends FormatDefinition> = (
  Definitions extends unknown
    ? (options: Declared<Definitions, 'options', unknown>) => void
    : never
) extends (options: infer All) => void
  ? All
  : never;

type At<Table, Id> = Table[Id & keyof Table];

export type OptionsFor<Definitions extends FormatDefinition, To extends Definitions['id']> = SharedOptions<
  Definitions['id']
> &
  OwnOptions<Definitions> & {
    readonly to: To;
    /** Part of the target document. It wins over mapped values. */
    readonly supply?: At<SuppliesOf<Definitions>, To> | undefined;
  };

/** The ids of those whose output is one JSON document. */
export type JsonIds<Definitions extends FormatDefinition> = Definitions extends unknown
  ? NonNullable<Definitions['container']> extends 'json'
    ? Definitions['id']
    : never
  : never;

/** How to read each side. */
export interface DiffOptions<Id extends string = string> {
  readonly before?: ReadOptions<Id>;
  readonly after?: ReadOptions<Id>;
}

/** What a command or a form needs to know of a format. */
export interface FormatInfo<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly container: Container;
  /** Empty for a folder. */
  readonly extension: string;
  readonly isCard: boolean;
  /** Whether its app tells apart two files of one name by their folders. */
  readonly isNamedByPath: boolean;
  /** Whether the `routine` option applies to it. */
  readonly takesRoutine: boolean;
  /** Its own options. */
  readonly choices: readonly Choice[];
  /** The kinds of part that it holds as they are. Any other is adapted, or reported. */
  readonly holds: readonly PartKind[];
  /** The restrictions that it can hold for the agent, and those that its app obeys in a skill. */
  readonly expresses: readonly RestrictionKind[];
  readonly skillsExpress: readonly RestrictionKind[];
}

export interface Converter<Definitions extends FormatDefinition, Id extends string = Definitions['id']> {
  readonly formats: readonly Id[];
  /** What it was made from. */
  readonly definitions: readonly FormatDefinition[];
  /**
   * Converts an agent, and accounts for every value that does not arrive as it was.
   *
   * @param input A document; a file's text or bytes; or a folder, as a map of files, a zip or from `openFolder`.
   * @throws ValidationError where the input, `base` or `supply` is not valid.
   * @throws ConversionError where converting would invent, cut, loosen or leak something.
   */
  convert<To extends Definitions['id'], Input = unknown>(
    input: Ready<Input>,
    options: OptionsFor<Definitions, To>,
  ): Conversion<At<OutputsOf<Definitions>, To>, Id>;
  /** Like `convert` to a JSON format, but a required value with no source stays unset, for a builder or a form to give. */
  convertToDraft<To extends JsonIds<Definitions>, Input = unknown>(
    input: Ready<Input>,
    options: OptionsFor<Definitions, To>,
  ): Conversion<DeepPartial<At<OutputsOf<Definitions>, To>>, Id>;
  /** Checks any input that `convert` takes. Bad input is never thrown, but listed among the findings. */
  validate<Input>(input: Ready<Input>, options?: ReadOptions<Id | 'agent'>): Validation<Id>;
  /** Mends what has one right answer, as the smallest edit, and validates the result. The input is not changed. */
  fix<Input>(input: Ready<Input>, options?: ReadOptions<Id>): Fixed<Id>;
  /** All that an agent is and does, as plain data that `convert` takes. Throws a `ValidationError` for an input that `convert` could not read. */
  readAgent<Input>(input: Ready<Input>, options?: ReadOptions<Id>): AgentData<Id>;
  /** Compares two agents by meaning, in any two formats. Changes in privilege come first. */
  diff<Before, After>(before: Ready<Before>, after: Ready<After>, options?: DiffOptions<Id>): Difference[];
  /** The agents in a marketplace, or in a folder of plugins or of agent files. Empty where the input is one agent, or none. */
  findAgents<Input>(input: Ready<Input>, options?: ReadOptions<Id>): readonly Member[];
  /** Throws a `ValidationError` with the cause, where the input has no format. */
  detectFormat<Input>(input: Ready<Input>, options?: ReadOptions<Id>): Id;
  formatInfo(id: Id): FormatInfo<Id>;
  /**
   * Adds one value to a `supply`, from text as a command line or a form gives it. The target decides its type. A list
   * is JSON, or has commas between its items. Throws a `ValidationError` where the field or the text does not fit.
   */
  assign<To extends Definitions['id']>(
    to: To,
    supply: At<SuppliesOf<Definitions>, To>,
    dottedPath: string,
    text: string,
  ): At<SuppliesOf<Definitions>, To>;
}

type Options = SharedOptions & Fields & { readonly to: string };

const unpackBoth = (input: unknown, options: Options): [unknown, Options] =>
  unpack(input, { ...options, base: unpack(options.base, {})[0] });

/**
 * The conversion functions for a list of formats. A bundle holds only the formats that it lists.
 *
 * @throws TypeError where two formats have one id, one has a member that is not known, or a folder's was not made with `defineFormat`.
 *
 * @example
 * ```ts
 * import { createConverter } from '@agentfmt/core';
 * import { claude, houston } from '@agentfmt/core/formats';
 *
 * const { convert } = createConverter([claude, houston]);
 * console.log(convert({ 'CLAUDE.md': 'Be brief.' }, { to: 'houston', name: 'Brief' }).verdict);
 * ```
 */
export function createConverter<Definitions extends FormatDefinition>(
  formats: readonly Definitions[],
): Converter<Definitions> {
  const ids = formats.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated !== undefined) throw new TypeError(`Two formats have the id ${quote(repeated)}.`);
  for (const format of formats) checkMembers(format);
  const read = (input: unknown, options: ReadOptions = {}): Reading =>
    open(formats, ...unpack(input, options));
  /** Makes a call that takes one input. */
  const onInput =
    <Result>(job: (input: unknown, options: ReadOptions) => Result) =>
    (input: unknown, options: ReadOptions = {}): Result =>
      inOneRun(() => job(...unpack(input, options)));
  const converter: Record<keyof Converter<FormatDefinition>, unknown> = {
    formats: ids,
    definitions: formats,
    convert: (input: unknown, options: Options) => convert(formats, ...unpackBoth(input, options)),
    convertToDraft: (input: unknown, options: Options) => {
      if (containerOf(formatById(formats, options.to)) !== 'json')
        throw new TypeError(`Only a JSON format has drafts, and ${options.to} is not one. Use convert.`);
      return convert(formats, ...unpackBoth(input, options), true);
    },
    validate: onInput((input, options) => validate(formats, input, options)),
    fix: onInput((input, options) => fix(formats, input, options)),
    readAgent: onInput((input, options) => {
      const { agent, format, origin } = open(formats, input, options);
      return toData(agent, format, origin);
    }),
    diff: (before: unknown, after: unknown, options: DiffOptions = {}) =>
      inOneRun(() => diffAgents(read(before, options.before), read(after, options.after))),
    findAgents: onInput((input, options) => inspect(formats, input, options).members ?? []),
    detectFormat: onInput((input, options) => identify(formats, input, options).format.id),
    formatInfo: (id: string) => infoOf(id === inCode.id ? inCode : formatById(formats, id)),
    assign: (to: string, supply: unknown, path: string, text: string) =>
      assign(formatById(formats, to), supply, path, text),
  };
  return converter as Converter<Definitions>;
}

function infoOf(format: FormatDefinition): FormatInfo {
  const { id, label, role } = format;
  const { expresses = [], skillsExpress = [], holds = [] } = role.kind === 'runnable' ? role : {};
  return {
    id,
    label,
    container: containerOf(format),
    extension: extensionOf(format),
    isCard: role.kind === 'card',
    isNamedByPath: format.project?.nameAt !== undefined,
    takesRoutine: role.kind === 'runnable' && role.takesRoutine === true,
    choices: format.choices ?? [],
    holds,
    expresses,
    // A format that translates its parts reads every kind in them, and its app obeys this one.
    skillsExpress: role.kind === 'runnable' && role.translatesParts ? ['manual-only'] : skillsExpress,
  };
}
