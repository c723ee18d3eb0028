import type { FileModes } from '../internal/files/folder.ts';
import type { Tree } from '../internal/files/tree.ts';
import { type Fields, inOneRun } from '../internal/values/index.ts';
import { type FormatDefinition, holdsFiles } from '../kit/format.ts';
import type { SharedOptions } from '../kit/options.ts';
import { Reader } from '../kit/reader.ts';
import type { Refusal } from '../kit/refusal.ts';
import { Writer, type WriterSettings } from '../kit/writer.ts';
import {
  type Gain,
  type ReportEntry,
  type Step,
  ValidationError,
  type Verdict,
} from '../validators/index.ts';
import { copiedInstructions, noteReplaced } from './adapt/beside.ts';
import { withPluginCodeMoved } from './adapt/plugin-code.ts';
import { seedsOf, writeStandIns } from './adapt/stand-ins.ts';
import { withoutUntimedRoutines } from './adapt/trigger.ts';
import { checkArrival } from './check/arrival.ts';
import { refuseUnknownParts, speltOut } from './check/consent.ts';
import { refuseEmpty } from './check/empty.ts';
import { checkCopy, checkPrivilege, hasLimits, reportFaults } from './check/index.ts';
import { refuseSecrets } from './check/secrets.ts';
import { accountForChoice } from './choose.ts';
import { ConversionError } from './conversion-error.ts';
import { changesBetween, diffAgents } from './diff/diff.ts';
import type { Difference } from './diff/difference.ts';
import { accountForRemovals } from './merge/removals.ts';
import { applyEdits, merge, openBase } from './merge/update.ts';
import { faultIn, formatById, open } from './read/open.ts';
import { type Reading, read } from './read/read.ts';
import { findRefusals } from './report/refusals.ts';
import { buildReport, finishReport, REPLACED, stepsOf, verdictOf } from './report/report.ts';
import { takeName, withFreeName } from './write/batch-names.ts';
import type { Changes } from './write/folder-update.ts';
import { type Rendered, render } from './write/render.ts';
import { withoutVoidSignatures } from './write/signatures.ts';
import { applySupply, checkSupply, replacedPaths } from './write/supply.ts';
import { withWrittenTexts, write } from './write/write.ts';

export interface Conversion<Output, From extends string = string> {
  readonly output: Output;
  /** Whether the agent still works. A card does not run, so for one it says only that nothing went wrong. */
  readonly verdict: Verdict;
  /** What a person must do before it works. Empty where the verdict is `works`. */
  readonly steps: Step[];
  /** Every source value that is not in the output as it was, and every output value that had no source. The worst come first. */
  readonly report: ReportEntry[];
  /** The input's format, as given or as detected. */
  readonly from: From;
  /** With a `base`: what `diff` finds between it and the output. */
  readonly differences?: Difference[];
  /** With a folder as `base`: the paths that differ. */
  readonly changes?: Changes;
  /** For a folder: the Unix permissions of the files that came from a disk or a zip. */
  readonly modes?: FileModes;
  /** For a folder: the files in which the agent will keep its work. Write each only where there is none yet. */
  readonly seeds?: readonly string[];
  /** With a folder as `base`: the restrictions that its private files hold. A copy of the output elsewhere lacks them. */
  readonly leftInBase?: readonly Gain[];
}

type Options = SharedOptions & Fields & { readonly to: string; readonly supply?: unknown };

export function convert(
  formats: readonly FormatDefinition[],
  input: unknown,
  options: Options,
  isDraft = false,
): Conversion<unknown> {
  try {
    return inOneRun(() => run(formats, input, options, isDraft));
  } catch (error) {
    // A text with too many lines is valid, and only too large to take.
    if (error instanceof ValidationError && error.issues.every(({ code }) => code === 'too-large'))
      throw new ConversionError(error.issues.map((issue) => ({ ...issue, code: 'too-large' })));
    throw error;
  }
}

function run(
  formats: readonly FormatDefinition[],
  input: unknown,
  options: Options,
  isDraft: boolean,
): Conversion<unknown> {
  // Read.
  const target = formatById(formats, options.to);
  const source = open(formats, input, options);
  const base = openBase(formats, target, options.base, source.agent);
  const agents = [source.agent, base?.agent];
  const dropRestrictions = speltOut(options.dropRestrictions, agents);
  const settingsFor = writerSettings(source, target, { ...options, dropRestrictions });

  // Choose, and merge.
  const planner = new Writer(settingsFor(base));
  // A base has a plugin's code in its new place, so that is where the input's is compared with it.
  const merged = merge({ ...source, agent: withPluginCodeMoved(source.agent, planner) }, base, planner);
  const { start, restores } = merged;
  const agent = withFreeName(withoutUntimedRoutines(merged.agent), options.takenNames);
  const settings = settingsFor(start?.reading, merged.echo);
  const out = new Writer(settings);
  accountForChoice(...merged.choice, base?.agent, out);
  refuseUnknownParts(options.dropRestrictions, agents, out);

  // Adapt, and write.
  const written = write(target, agent, out, restores);
  const { draft: parts, plain } = start
    ? applyEdits(written, start.reading, settings, restores)
    : { ...written, plain: undefined };
  const tree = base?.input.kind === 'folder' ? base.input.tree : undefined;
  const mapped = {
    ...copiedInstructions(agent, out),
    ...parts,
    ...(merged.standIns && writeStandIns(merged.standIns, out, tree)),
  };
  const supplied = applySupply(mapped, out.supply, target) as Fields;
  for (const path of start && !start.isUpdate ? replacedPaths(mapped, supplied) : [])
    out.note({ kind: 'changed', impact: 'none', path, message: REPLACED });
  const draft = withoutVoidSignatures(supplied, [source, base], out);
  const rendered = render(target, draft, start, out);
  noteReplaced(draft, out);

  // Check.
  const readBack = ({ asInput }: Rendered): Reading =>
    out.beside
      ? read(target, asInput(Object.keys(source.draft())), new Reader(source.name))
      : read(target, asInput(), new Reader(base?.name ?? source.name), formats);
  const isRunnable = target.role.kind === 'runnable';
  const isCopy = start?.isUpdate === false && holdsFiles(target);
  const isChecked = base || isCopy || (isRunnable && (out.supply || hasLimits(agent)));
  const output = isChecked ? readBack(rendered) : undefined;
  if (output && isCopy) reportFaults(output, out);
  const unsupplied = out.supply
    ? () => readBack(render(target, mapped, start, new Writer(settings)))
    : undefined;
  if (isRunnable)
    checkPrivilege(
      { agent: withWrittenTexts(agent, written), given: agent, echo: merged.echo, source, base, output, out },
      unsupplied,
    );
  refuseSecrets(draft, written, base);
  refuseEmpty(source, written, base !== undefined);
  const leftInBase = base ? checkCopy(base, rendered, out) : [];
  if (base) accountForRemovals(base.agent, agent, rendered.update, out);
  const changes = base && output ? changesBetween(base, output) : [];

  const outcome = { source, written, base: start?.reading, plain, draft };
  const claimed = buildReport(outcome);
  const touched = { changes, written: base && rendered.update?.changes.written };
  const arrival = output && {
    ...merged,
    ...touched,
    source,
    base,
    output,
    hasSupply: out.supply !== undefined,
    isBeside: out.beside !== undefined,
  };
  const report = finishReport([...claimed, ...(arrival ? checkArrival(arrival, claimed) : [])]);
  const refusals = findRefusals(outcome, report);
  // A draft may lack what only the caller can give. Its builder checks it once it is whole.
  const isLeftOpen = ({ code, remedy }: Refusal): boolean =>
    isDraft && code === 'missing' && remedy?.option === 'supply';
  if (!refusals.every(isLeftOpen))
    throw new ConversionError(refusals.filter((refusal) => !isLeftOpen(refusal)));
  const errors = (refusals.length === 0 && target.checks?.errors?.(draft)) || [];
  if (errors.length > 0) throw faultIn('the output', errors);

  takeName(agent, options.takenNames);
  const { modes = {}, update, files = {} } = rendered;
  const seeds = seedsOf(merged.standIns).filter((name) => Object.hasOwn(files, name));
  return {
    output: rendered.output,
    verdict: verdictOf(report),
    steps: stepsOf(report),
    report,
    from: source.format.id,
    ...(base && output && { differences: diffAgents(base, output, changes) }),
    ...(base && update && { changes: update.changes }),
    ...(Object.keys(modes).length > 0 && { modes }),
    ...(seeds.length > 0 && { seeds }),
    ...(leftInBase.length > 0 && { leftInBase }),
  };
}

/** The source's folder, where the output is to go into it. */
function besideIn({ input, format }: Reading, target: FormatDefinition, options: Options): Tree | undefined {
  if (!options.beside || format === target || target.role.kind === 'card' || !target.role.loads)
    return undefined;
  if (input.kind !== 'folder' || options.base !== undefined)
    throw new TypeError('`beside` needs a folder as the input, and no base.');
  return input.tree;
}

/** Makes the settings of a run of the target's writer, for a document to start from. */
function writerSettings(
  source: Reading,
  target: FormatDefinition,
  options: Options,
): (start?: Reading, echo?: Reading) => WriterSettings {
  const supply = checkSupply(target, options.supply);
  const beside = besideIn(source, target, options);
  const now = options.now ?? new Date();
  return (start, echo) => {
    const base = start && { ...start.origin, agent: start.agent, echo: echo?.agent };
    const settings = {
      source: source.format,
      sourceVariant: source.origin.variant,
      target,
      options,
      base,
      beside,
      project: source.input.kind === 'folder' ? undefined : source.input.project,
      clock: () => now.toISOString(),
    };
    return {
      ...settings,
      supply: supply && (target.supply?.place?.(supply, new Writer(settings)) ?? supply),
    };
  };
}
