import type { Conversion as AnyConversion } from './engine/convert.ts';
import {
  type Converter,
  createConverter,
  type DiffOptions,
  type FormatInfo,
  type JsonIds,
  type OptionsFor,
  type OutputsOf,
  type SuppliesOf,
} from './engine/converter.ts';
import type { Difference } from './engine/diff/difference.ts';
import type { Ready } from './engine/read/blob.ts';
import type { Fixed as AnyFixed } from './engine/validate/fix.ts';
import type { Validation as AnyValidation } from './engine/validate/validate.ts';
import type { A2aCardV1, A2aCardV03, A2aVersion } from './formats/a2a/card.ts';
import { type BuiltInFormat, builtInFormats } from './formats/built-in.ts';
import type { DeepPartial } from './internal/builder/index.ts';
import type { Member } from './kit/format.ts';
import type { ReadOptions as AnyReadOptions } from './kit/options.ts';
import type { AgentData } from './model/data.ts';

/** The id of a built-in format. */
export type Format = BuiltInFormat['id'];

/** What a conversion into each format gives. */
export type Outputs<Version extends A2aVersion = A2aVersion> = Omit<OutputsOf<BuiltInFormat>, 'a2a'> & {
  a2a: Version extends '1.0' ? A2aCardV1 : A2aCardV03;
};

/** What `supply` may hold for each format. */
export type Supplies = SuppliesOf<BuiltInFormat>;

export type ConvertOptions<To extends Format = Format, Version extends A2aVersion = A2aVersion> = OptionsFor<
  BuiltInFormat,
  To
> & {
  readonly a2aVersion?: Version | undefined;
};

export type Conversion<Output, From extends string = Format> = AnyConversion<Output, From>;
export type ReadOptions<From extends string = Format> = AnyReadOptions<From>;
export type Validation<Id extends string = Format> = AnyValidation<Id>;
export type Fixed<Id extends string = Format> = AnyFixed<Id>;

/** Only an agent from `defineAgent` has a format that is not built in. */
type FormatOf<Input> = unknown extends Input
  ? Format
  : Input extends { readonly format: 'agent' }
    ? 'agent'
    : Format;

export const builtInConverter: Converter<BuiltInFormat> = /* @__PURE__ */ createConverter(builtInFormats);

/** A call, unlike a look-up, can be marked for a bundler to drop, and with it the formats. */
const idsOf = (converter: Converter<BuiltInFormat>): readonly Format[] => converter.formats;

/** The ids of the built-in formats. */
export const formats: readonly Format[] = /* @__PURE__ */ idsOf(builtInConverter);

/**
 * Converts an agent, and accounts for every value that does not arrive as it was.
 *
 * @param input A document; a file's text or bytes; a folder, as a map of files, a zip or from `openFolder`; or what `readBlob`, `readAgent` or `defineAgent` gave.
 * @throws ValidationError where the input, `base` or `supply` is not valid.
 * @throws ConversionError where converting would invent, cut, loosen or leak something.
 * @throws TypeError where an option names no format.
 *
 * @example
 * ```ts
 * import { convert } from '@agentfmt/core';
 *
 * const { output, verdict, report } = convert({ 'CLAUDE.md': 'Be brief.' }, { to: 'houston', name: 'Brief' });
 * console.log(output.instructions, verdict, report);
 * ```
 */
export function convert<To extends Format, Version extends A2aVersion = '0.3', Input = unknown>(
  input: Ready<Input>,
  options: ConvertOptions<To, Version>,
): Conversion<Outputs<Version>[To], FormatOf<Input>> {
  return builtInConverter.convert<To>(input, options) as Conversion<Outputs<Version>[To], FormatOf<Input>>;
}

/**
 * Like `convert`, but a required value with no source stays unset. A builder can start from the output, and its `build()`
 * names what is still missing. The verdict and the report are those of the draft.
 *
 * @throws ValidationError where the input, `base` or `supply` is not valid.
 * @throws ConversionError for every other refusal of `convert`.
 * @throws TypeError where `to` is not a JSON format.
 *
 * @example
 * ```ts
 * import { convertToDraft, defineAgent } from '@agentfmt/core';
 * import { cogitaeAgent } from '@agentfmt/cogitae';
 *
 * const agent = defineAgent({ name: 'Brief', instructions: 'Sum up the text.' });
 * const { output } = convertToDraft(agent, { to: 'cogitae' });
 * console.log(cogitaeAgent(output).onTimer('weekdays at 5pm').build());
 * ```
 */
export function convertToDraft<To extends JsonIds<BuiltInFormat>, Input = unknown>(
  input: Ready<Input>,
  options: ConvertOptions<To>,
): Conversion<DeepPartial<Outputs[To]>, FormatOf<Input>> {
  return builtInConverter.convertToDraft<To>(input, options) as Conversion<
    DeepPartial<Outputs[To]>,
    FormatOf<Input>
  >;
}

/**
 * Checks any input that `convert` takes. Bad input is never thrown, but listed among the findings. With `from: 'agent'`,
 * it checks what `defineAgent` takes.
 *
 * @throws TypeError where an option names no format.
 *
 * @example
 * ```ts
 * import { validate } from '@agentfmt/core';
 *
 * const { findings } = validate('{ "irVersion": "2.0.0" }', { from: 'houston' });
 * for (const { line, severity, message } of findings) console.log(line, severity, message);
 * ```
 */
export function validate<Input>(input: Ready<Input>, options?: ReadOptions<Format | 'agent'>): Validation {
  return builtInConverter.validate<unknown>(input, options);
}

/**
 * Mends what has one right answer, as the smallest edit, and validates the result. The input is not changed.
 *
 * @throws TypeError where an option names no format.
 *
 * @example
 * ```ts
 * import { fix } from '@agentfmt/core';
 *
 * const { files, fixes } = fix({ 'SKILL.md': '---\nname: sow\ndescription: Use when: sowing\n---\nLeave 30 cm.' });
 * console.log(files, fixes);
 * ```
 */
export function fix<Input>(input: Ready<Input>, options?: ReadOptions): Fixed {
  return builtInConverter.fix<unknown>(input, options);
}

/**
 * All that an agent is and does, as plain data, whatever its format. `convert` takes it back.
 *
 * @throws ValidationError where the input is not valid, or is not one agent.
 * @throws TypeError where an option names no format.
 *
 * @example
 * ```ts
 * import { readAgent } from '@agentfmt/core';
 *
 * const { format, instructions, skills } = readAgent({ 'CLAUDE.md': 'Be brief.' });
 * console.log(format, instructions, skills);
 * ```
 */
export function readAgent<Input>(input: Ready<Input>, options?: ReadOptions): AgentData<Format> {
  return builtInConverter.readAgent<unknown>(input, options);
}

/**
 * Compares two agents by meaning, in any two formats. Changes in privilege come first.
 *
 * @throws ValidationError where either is not valid, or is not one agent.
 * @throws TypeError where an option names no format.
 *
 * @example
 * ```ts
 * import { diff } from '@agentfmt/core';
 *
 * for (const { kind, path } of diff({ 'CLAUDE.md': 'Be brief.' }, { 'CLAUDE.md': 'Be kind.' })) console.log(kind, path);
 * ```
 */
export function diff<Before, After>(
  before: Ready<Before>,
  after: Ready<After>,
  options?: DiffOptions<Format>,
): Difference[] {
  return builtInConverter.diff<unknown, unknown>(before, after, options);
}

/**
 * The agents in a marketplace, or in a folder of plugins or of agent files. Empty where the input is one agent, or none.
 *
 * @throws ValidationError where the input cannot be decoded.
 * @throws TypeError where an option names no format.
 *
 * @example
 * ```ts
 * import { findAgents, readAgent } from '@agentfmt/core';
 *
 * const file = (name: string) => `---\nname: ${name}\ndescription: Helps.\n---\nBe brief.`;
 * const members = findAgents({ 'scout.md': file('scout'), 'taster.md': file('taster') });
 * for (const { path, input } of members) console.log(path, readAgent(input).name);
 * ```
 */
export function findAgents<Input>(input: Ready<Input>, options?: ReadOptions): readonly Member[] {
  return builtInConverter.findAgents<unknown>(input, options);
}

/**
 * The format of a document, of a file's text or bytes, or of a folder.
 *
 * @throws ValidationError where it has none, or stands for several agents.
 * @throws TypeError where an option names no format.
 *
 * @example
 * ```ts
 * import { detectFormat } from '@agentfmt/core';
 *
 * console.log(detectFormat({ 'CLAUDE.md': 'Be brief.' })); // claude
 * ```
 */
export function detectFormat<Input>(input: Ready<Input>, options?: ReadOptions): Format {
  return builtInConverter.detectFormat<unknown>(input, options);
}

/**
 * A format's label, container, file ending, and the restrictions that it can hold.
 *
 * @throws TypeError where `id` names no format.
 *
 * @example
 * ```ts
 * import { formatInfo } from '@agentfmt/core';
 *
 * const { label, container } = formatInfo('cogitae');
 * console.log(label, container); // a Cogitae agent json
 * ```
 */
export function formatInfo(id: Format): FormatInfo<Format> {
  return builtInConverter.formatInfo(id);
}

/**
 * Adds one value to a `supply`, from text as a command line or a form gives it. The target decides its type. A list is
 * JSON, or has commas between its items.
 *
 * @throws ValidationError where the field or the text does not fit.
 *
 * @example
 * ```ts
 * import { assign } from '@agentfmt/core';
 *
 * console.log(assign('cogitae', {}, 'limits.tokenBudget', '5000')); // { limits: { tokenBudget: 5000 } }
 * ```
 */
export function assign<To extends Format>(
  to: To,
  supply: Supplies[To],
  dottedPath: string,
  text: string,
): Supplies[To] {
  return builtInConverter.assign(to, supply, dottedPath, text);
}
