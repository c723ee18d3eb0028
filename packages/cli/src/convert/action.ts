import { countOf } from '@agentfmt/core/internal/text';
import { currentConverter, planWrites, type WriteTarget, writePlanner } from '@agentfmt/core/node';
import { changesOf, commit, requireForce } from '../shared/commit.ts';
import { conversionOptions } from '../shared/conversion-options.ts';
import { convertLoaded } from '../shared/convert-input.ts';
import { type Destination, openDestination, prepare } from '../shared/deliver.ts';
import { destinations } from '../shared/destinations.ts';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { issuesOf } from '../shared/issues.ts';
import { requirePrintable } from '../shared/output.ts';
import { deliveryAsJson } from '../shared/show-delivery.ts';
import { findSources, type Sources } from '../shared/sources.ts';
import { printJson, showProgress } from '../shared/terminal.ts';
import { EVERY_ROUTINE, forEachRoutine } from './each-routine.ts';
import type { ConvertFlags } from './flags.ts';
import { guardInputs } from './guard-inputs.ts';
import type { Result } from './result.ts';
import { showBatch, showResult } from './show.ts';

export async function convertInputs(paths: readonly string[], flags: ConvertFlags): Promise<void> {
  const given = await findSources(paths);
  const isSplit = flags.routine === EVERY_ROUTINE && currentConverter().formatInfo(flags.to).takesRoutine;
  const all = isSplit ? forEachRoutine(given, flags) : given;
  const { sources, elsewhere } = all;
  // A collection of one goes where one agent would, unless `--out` is a folder to fill.
  const { extension } = currentConverter().formatInfo(flags.to);
  const wantsOne = flags.out === undefined ? !flags.json : extension !== '' && flags.out.endsWith(extension);
  const isBatch = all.isBatch && !(wantsOne && sources.length === 1);
  const found = { ...all, isBatch };
  if (isBatch && flags.base !== undefined) throw new UsageError('--base works with only one input');
  const opened = openDestination(flags);
  // A batch's `--out` is a folder, whatever its name ends in.
  const destination = isBatch ? { ...opened, zip: flags.zip } : opened;
  if (destination.out === undefined && !flags.json) {
    if (isBatch)
      throw new UsageError(
        `for ${countOf(sources.length, 'input')}, add --out FOLDER, or --json for a preview`,
      );
    requirePrintable(destination);
  }

  const results = await writeAll(convertAll(found, destination, flags), flags);
  if (results.some(({ ok }) => !ok)) process.exitCode = EXIT_FAILURE;
  if (flags.json)
    printJson({
      results: results.map((result) => asJson(result, flags)),
      ...(elsewhere.length > 0 && { elsewhere }),
    });
  else if (isBatch) showBatch(results, elsewhere, flags);
  else for (const result of results) showResult(result, flags);
}

/** Nothing is written until every input has been read. */
function convertAll({ sources, isBatch }: Sources, destination: Destination, flags: ConvertFlags): Result[] {
  const options = { ...conversionOptions(flags.to, flags), takenNames: new Set<string>() };
  const places = sources.map(({ place }) => place);
  const paths =
    destination.out === undefined ? [] : destinations(places, destination.out, destination, isBatch);
  const planOf = writePlanner();
  const guard = guardInputs(sources);
  const results = sources.map((source, index): Result => {
    const common = { input: source.label, path: paths[index] };
    if (isBatch) showProgress(`[${index + 1}/${sources.length}] ${source.label}`);
    try {
      const { part } = source;
      const input = source.load();
      const delivery = prepare(
        common.path,
        destination,
        (more) =>
          part
            ? currentConverter().convert(part, {
                ...options,
                ...more,
                from: undefined,
                routine: part.routines[0]?.id,
              })
            : convertLoaded(input, { ...options, ...more }),
        { ...input, from: options.from },
      );
      const plan = planOf(delivery.target ? [delivery.target] : []);
      guard(plan, source);
      requireForce(plan, flags);
      return { ...common, ok: true, delivery, changes: changesOf(plan) };
    } catch (error) {
      return { ...common, ok: false, error };
    }
  });
  showProgress('');
  return results;
}

/** The outputs of all the good inputs are one write. */
async function writeAll(results: readonly Result[], flags: ConvertFlags): Promise<readonly Result[]> {
  const targets = results.flatMap((result): WriteTarget | [] => (result.ok && result.delivery.target) || []);
  try {
    await commit(planWrites(targets), flags);
    return results;
  } catch (error) {
    return results.map((result) => (result.ok ? { ...result, ok: false, error } : result));
  }
}

function asJson(result: Result, { to }: ConvertFlags): object {
  const { input, ok, path } = result;
  if (!result.ok) return { input, ok, issues: issuesOf(result.error) };
  return {
    input,
    ok,
    path,
    ...deliveryAsJson(to, result.delivery),
    ...(path && { changes: result.changes }),
  };
}
