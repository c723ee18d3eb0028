import { type Config, type GenericSchema, type IssuePathItem, never, type OutputDataset } from 'valibot';
import { describe, type ValibotIssue } from './describe.ts';

/** A run stops at one more, which shows that some were left out. */
export const MAX_ISSUES = 100;

export type RunConfig = Config<ValibotIssue>;

/** valibot's dataset, as a container fills it in. */
export interface Run {
  value: unknown;
  typed: boolean;
  issues?: ValibotIssue[];
}

/**
 * Gives a stock container a run of our own. It keeps its type and its `entries` or `item`,
 * so `pick`, `partial` and their kin still take it.
 */
export function withRun<Schema extends GenericSchema>(
  schema: Schema,
  walk: (self: Schema, run: Run, config: RunConfig) => void,
): Schema {
  return Object.assign(schema, {
    '~run'(this: Schema, run: Run, config: RunConfig): OutputDataset<unknown, ValibotIssue> {
      run.typed = true;
      // valibot's own wording would print a wrong value whole.
      walk(this, run, config.message === undefined ? { ...config, message: inOurWords } : config);
      return run as OutputDataset<unknown, ValibotIssue>;
    },
  });
}

function inOurWords(issue: ValibotIssue): string {
  return describe(issue)[1];
}

/** A schema that fails, with an issue that has these details. */
export function refusal(details: { type: string; expects?: string; requirement?: unknown }): GenericSchema {
  return Object.assign(never(), details);
}

/** Checks the part at `key`, or with no key the whole. Returns whether the walk should go on. */
export function checkPart(
  run: Run,
  config: RunConfig,
  schema: GenericSchema,
  value: unknown,
  key?: string | number,
): boolean {
  const part = schema['~run']({ value }, config);
  if (!part.issues) return true;
  run.typed &&= part.typed;
  run.issues ??= [];
  const type = typeof key === 'number' ? 'array' : 'object';
  const step = { type, origin: 'value', input: run.value, key, value } as IssuePathItem;
  for (const issue of part.issues) {
    if (key !== undefined) (issue as { path?: IssuePathItem[] }).path = [step, ...(issue.path ?? [])];
    if (run.issues.push(issue) > MAX_ISSUES) return false;
  }
  return !config.abortEarly;
}
