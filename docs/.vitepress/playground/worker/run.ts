import { isBlank } from '../inputs.ts';
import type { Outcome, Work } from '../messages.ts';
import { attempt } from './attempt.ts';
import { compare } from './compare.ts';
import { inspect } from './inspect.ts';

export function run(work: Work): Outcome {
  const source = isBlank(work.source.input) ? undefined : inspect(work.source);
  const second = !work.purpose || isBlank(work.second.input) ? undefined : inspect(work.second);
  const outcome = { source: source?.inspection, second: second?.inspection };
  if (!source?.agent || (work.purpose && !second?.agent)) return outcome;
  if (work.purpose === 'compare' && second?.agent)
    return { ...outcome, changes: compare(source.agent, second.agent) };
  return { ...outcome, attempt: attempt(work, source.agent, second?.agent) };
}
