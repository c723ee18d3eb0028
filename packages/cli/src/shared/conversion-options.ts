import { type ConvertOptions, type Format, parseJson, type Supplies, ValidationError } from '@agentfmt/core';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import { decodeText } from '@agentfmt/core/internal/text';
import { currentConverter, readInput } from '@agentfmt/core/node';
import type { ConversionFlags } from './conversion-flags.ts';
import { UsageError } from './exit.ts';

/** What the flags ask of `convert`. It reads the file of `--supply`. */
export function conversionOptions<To extends Format>(to: To, flags: ConversionFlags): ConvertOptions<To> {
  const {
    from,
    skills,
    skip,
    embedFiles,
    toolMap,
    modelMap,
    textMap,
    routine,
    dropRestrictions,
    allTools,
    a2aVersion,
    strict,
    accept,
  } = flags;
  if (routine !== undefined && !currentConverter().formatInfo(to).takesRoutine) {
    const targets = currentConverter().formats.filter((id) => currentConverter().formatInfo(id).takesRoutine);
    throw new UsageError(`--routine works only with --to ${targets.join(' or ')}`);
  }
  const supplied =
    flags.supply === undefined
      ? {}
      : withFlagName(`--supply ${flags.supply}`, Error, () => readSupply(flags.supply ?? ''));
  const supply = (flags.set ?? []).reduce(
    (sum, assignment) => set(to, sum, assignment),
    supplied as Supplies[To],
  );
  return {
    to,
    from,
    supply,
    skills,
    skip,
    embedFiles,
    toolMap,
    modelMap,
    textMap,
    accept,
    routine,
    dropRestrictions: dropRestrictions ?? flags.dropRestrictionsFor,
    allTools,
    a2aVersion,
    strict,
    now: new Date(),
  };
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
  return withFlagName('--set', UsageError, () =>
    currentConverter().assign(to, supply, assignment.slice(0, at), assignment.slice(at + 1)),
  );
}

/** Says which flag a fault comes from. */
export function withFlagName<Result>(
  flag: string,
  Kind: new (message: string) => Error,
  action: () => Result,
): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw new Kind(`${flag}: ${error.issues.map(({ message }) => message).join('; ')}`);
  }
}
