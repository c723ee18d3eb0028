import {
  type Issue,
  issueAt,
  type Path,
  quote,
  type ReportEntry,
  ValidationError,
} from '@agentfmt/core/validators';
import { countKeys } from '../files/json.ts';
import type { A2aVersion } from '../formats/a2a/card.ts';
import { mappingFor } from '../formats/index.ts';
import { demandVersion } from '../formats/shared/spec.ts';
import type { Agent } from '../model/agent.ts';
import { compact, type Fields, valueAt } from '../model/json-values.ts';
import { ConversionError, type Refusal } from './conversion-error.ts';
import { detect } from './detect.ts';
import { Job, type JobContext } from './job.ts';
import type { Mapping, Reading } from './mapping.ts';
import { mergeDocuments } from './merge-documents.ts';
import { account, isLoss, REPLACED, tidy } from './report.ts';
import { accountForChoice, withSkills } from './selection.ts';
import { applySupply, isSupplied, replacedPaths } from './supply.ts';
import type { Conversion, ConvertOptions, Format, Outputs } from './types.ts';
import { type Plan, planUpdate } from './update.ts';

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
  const { format: from, document, reading } = open(input, options.from, options.name);
  const source = mappingFor(from);
  const givenBase = openBase(options, reading.agent.name?.value);

  // A document that is already in the target format is its own base, and so keeps what no other format knows.
  const isOwnBase =
    from === options.to &&
    !(givenBase && options.skills) &&
    Boolean(target.stands?.(document, { options, base: givenBase }));
  const base = isOwnBase ? reading : givenBase;
  const context: JobContext<unknown> = {
    options,
    from,
    fromCard: Boolean(source.isCard),
    label: target.label,
    now: (options.now ?? new Date()).toISOString(),
    base,
  };
  const plan: Plan =
    base && !isOwnBase
      ? planUpdate(reading, source, base, context, Boolean(target.isCard))
      : {
          agent: withSkills(reading.agent, options.skills),
          extras: isOwnBase ? [] : reading.extras,
          notes: [],
        };

  countKeys(options.supply);
  const given = options.supply && (compact(options.supply) as Fields);
  const supply =
    given && Object.keys(given).length > 0 ? (target.place?.(given, context) ?? given) : undefined;
  const job = new Job({ ...context, supply });
  accountForChoice(reading.agent, job);
  const { draft: mapped, baseJob } = write(target, plan.agent, job);
  const draft = applySupply(mapped, supply) as Fields;

  const replaced = (isOwnBase ? replacedPaths(mapped, draft) : []).map(
    (path): ReportEntry => ({ kind: 'changed', path, message: REPLACED }),
  );
  const entries = account({ agent: plan.agent, extras: plan.extras, job, baseJob, draft });
  const report = tidy([...entries, ...(reading.notes ?? []), ...plan.notes, ...replaced]);

  const refusals = [
    ...standingRefusals(job, baseJob, draft),
    ...(options.strict ? report.filter(isLoss).map(asRefusal) : []),
  ];
  if (refusals.length > 0) throw new ConversionError(refusals);
  const errors = target.errors?.(draft) ?? [];
  if (errors.length > 0)
    throw faultIn(
      'the output',
      errors,
      `With what was supplied, the output would not be valid as ${target.label}:`,
    );
  return { output: target.render?.(draft, base) ?? compact(draft), report, from };
}

function open(
  input: unknown,
  from: Format | undefined,
  name: string | undefined,
): { format: Format; document: unknown; reading: Reading } {
  const detected = detect(input, from);
  const mapping = mappingFor(detected.format);
  demandVersion(detected.document, mapping);
  const { document, notes = [] } = mapping.accept?.(detected.document) ?? { document: detected.document };
  const reading = mapping.read(document, name);
  return {
    format: detected.format,
    document,
    reading: { ...reading, notes: [...notes, ...(reading.notes ?? [])] },
  };
}

/** A base that has no name of its own takes the input's, which is then no edit. */
function openBase({ base, to }: ConvertOptions, name: string | undefined): Reading | undefined {
  try {
    return base === undefined ? undefined : open(base, to, name).reading;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw faultIn('the base', error.issues, `The base is not valid as ${quote(to)}:`);
  }
}

/** Issues whose paths are not in the input. */
function faultIn(document: string, issues: readonly Issue[], headline: string): ValidationError {
  return new ValidationError(
    issues.map((issue) => ({ ...issue, message: `in ${document}, ${issue.message}` })),
    headline,
  );
}

/** The second half of a three-way merge: the base is written with and without the edits, and takes the difference. */
function write(target: Mapping, agent: Agent, job: Job): { draft: unknown; baseJob?: Job } {
  const edited = compact(target.write(agent, job));
  const { base } = job.context;
  if (!base) return { draft: edited };
  // With no edit and nothing supplied, a second run would only repeat the first.
  if (agent === base.agent && !job.context.supply && base.draft) return { draft: base.draft(), baseJob: job };
  const baseJob = new Job({ ...job.context, supply: undefined });
  const plain = compact(target.write(base.agent, baseJob));
  // A default that follows some other field is no edit of the value that the base has in its place.
  const [before, after] = [baseJob, job].map(
    ({ defaults }) => new Set(defaults.map(({ path }) => path.join('\n'))),
  );
  const isSettled = (path: Path): boolean =>
    Boolean(before?.has(path.join('\n')) && after?.has(path.join('\n')));
  return { draft: base.draft ? mergeDocuments(base.draft(), plain, edited, isSettled) : edited, baseJob };
}

/** The refusals that neither `supply` nor the base has settled. */
function standingRefusals(job: Job, baseJob: Job | undefined, draft: Fields): Refusal[] {
  const inBase = new Set(baseJob?.refusals.map(({ field }) => field));
  const standing = job.refusals.filter(({ issue, field, target }) => {
    if (field && inBase.has(field)) return false;
    if (!target) return true;
    return issue.code === 'missing'
      ? valueAt(draft, target) === undefined
      : !isSupplied(job.context.supply, target);
  });
  return standing.map(({ issue }) => issue);
}

const asRefusal = ({ kind, path, message }: ReportEntry): Refusal => ({
  ...issueAt('lossy', path, `would be ${kind}: ${message}`),
  code: 'lossy',
});
