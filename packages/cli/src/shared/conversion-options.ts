import {
  assign,
  type ConvertOptions,
  convert,
  type Format,
  parseJson,
  type Supplies,
  ValidationError,
} from '@agentfmt/core';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import { decodeText } from '@agentfmt/core/internal/text';
import { readInput } from '@agentfmt/core/node';
import type { ConversionFlags } from './conversion-flags.ts';
import { UsageError } from './exit.ts';

/** What the flags ask of `convert`. It reads the files that they name. */
export function conversionOptions<To extends Format>(to: To, flags: ConversionFlags): ConvertOptions<To> {
  const { from, skills, routine, dropRestrictions, allTools, a2aVersion, strict } = flags;
  if (routine !== undefined && to !== 'cogitae')
    throw new UsageError('--routine goes only with --to cogitae');
  const supplied =
    flags.supply === undefined
      ? {}
      : naming(`--supply ${flags.supply}`, Error, () => readSupply(flags.supply ?? ''));
  const supply = (flags.set ?? []).reduce(
    (sum, assignment) => set(to, sum, assignment),
    supplied as Supplies[To],
  );
  const base = flags.base === undefined ? undefined : readBase(flags.base, to);
  return {
    to,
    from,
    supply,
    base,
    skills,
    routine,
    dropRestrictions,
    allTools,
    a2aVersion,
    strict,
    now: new Date(),
  };
}

/** Converting it alone finds its faults now, when they can be put down to the right file. */
function readBase(path: string, to: Format): unknown {
  return naming(`--base ${path}`, Error, () => {
    const base = readInput(path);
    if (base instanceof Uint8Array) convert(base, { from: to, to });
    return base;
  });
}

function readSupply(path: string): object {
  const content = readInput(path);
  const value = content instanceof Uint8Array ? parseJson(decodeText(content)) : undefined;
  if (!isJsonObject(value)) throw new Error(`--supply ${path}: expected a file that holds one JSON object`);
  return value;
}

function set<To extends Format>(to: To, supply: Supplies[To], assignment: string): Supplies[To] {
  const at = assignment.indexOf('=');
  if (at < 1)
    throw new UsageError(`--set takes path=value, such as trigger.source=clipboard, and got "${assignment}"`);
  return naming('--set', UsageError, () =>
    assign(to, supply, assignment.slice(0, at), assignment.slice(at + 1)),
  );
}

/** Says which flag a fault comes from. */
function naming<Result>(flag: string, Kind: new (message: string) => Error, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw new Kind(`${flag}: ${error.issues.map(({ message }) => message).join('; ')}`);
  }
}
