import type { A2aVersion } from '../formats/a2a/card.ts';
import { mappingFor } from '../formats/index.ts';
import { countKeys } from '../internal/files/json.ts';
import { compact, type Fields } from '../internal/values/index.ts';
import { refuseLifting } from './base-losses.ts';
import { ConversionError } from './conversion-error.ts';
import { writeDraft } from './draft.ts';
import { Job, type JobContext } from './job.ts';
import type { Mapping } from './mapping.ts';
import { faultIn, open, openBase } from './open.ts';
import { findRefusals } from './refusals.ts';
import { buildReport, replacements } from './report.ts';
import { accountForChoice, withSkills } from './selection.ts';
import { applySupply } from './supply.ts';
import type { Conversion, ConvertOptions, Format, Outputs } from './types.ts';
import { planUpdate } from './update.ts';

/**
 * Converts an agent, and accounts for every value that does not arrive as it was.
 *
 * @param input A document; a file's text or bytes; or a folder, as a map of files or from `openFolder`.
 * @throws ValidationError where the input, `base` or `supply` is not valid.
 * @throws ConversionError where converting would invent, cut or loosen something.
 *
 * @example
 * const { output, report } = convert(agent, { to: 'cogitae', supply: { trigger: { source: 'clipboard' } } });
 */
export function convert<To extends Format, Version extends A2aVersion = '0.3'>(
  input: unknown,
  options: ConvertOptions<To, Version>,
): Conversion<Outputs<Version>[To]>;
export function convert(input: unknown, options: ConvertOptions): Conversion<unknown> {
  const target = mappingFor(options.to);
  const { format: from, document, reading } = open(input, options);
  const givenBase = openBase(options, reading.agent.name?.value);

  // A document that is already in the target format is its own base, and so keeps what no other format knows.
  const isOwnBase =
    from === options.to &&
    !(givenBase && options.skills) &&
    target.stands?.(document, { options, base: givenBase });
  const base = isOwnBase ? reading : givenBase;
  const now = (options.now ?? new Date()).toISOString();
  const context = {
    options,
    from,
    fromCard: Boolean(mappingFor(from).isCard),
    label: target.label,
    now,
    base,
  };
  const { agent, extras, notes } =
    base && !isOwnBase
      ? planUpdate(reading, base, context)
      : {
          agent: withSkills(reading.agent, options.skills),
          extras: isOwnBase ? [] : reading.extras,
          notes: [],
        };

  const job = new Job({ ...context, supply: placeSupply(target, context) });
  accountForChoice(reading.agent, job);
  refuseLifting(agent, job);
  const { draft: mapped, baseJob } = writeDraft(target, agent, job);
  const draft = applySupply(mapped, job.context.supply) as Fields;

  const outcome = { agent, extras, job, baseJob, draft };
  const report = buildReport(outcome, [
    ...(reading.notes ?? []),
    ...notes,
    ...(isOwnBase ? replacements(mapped, draft) : []),
  ]);
  const refusals = findRefusals(outcome, report);
  if (refusals.length > 0) throw new ConversionError(refusals);
  const errors = target.errors?.(draft) ?? [];
  if (errors.length > 0) throw faultIn('the output', errors);
  return { output: target.render?.(draft, job.context) ?? compact(draft), report, from };
}

/** `supply` in the form of the target's draft, or undefined where it holds nothing. */
function placeSupply(target: Mapping, context: JobContext<unknown>): Fields | undefined {
  const { supply = {} } = context.options;
  if (countKeys(supply) === 0) return undefined;
  const given = compact(supply) as Fields;
  return target.place?.(given, context) ?? given;
}
