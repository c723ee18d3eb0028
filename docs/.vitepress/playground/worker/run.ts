import { caught } from '../caught.ts';
import { isBlank } from '../inputs.ts';
import type { Outcome, Work } from '../messages.ts';
import { attempt } from './attempt.ts';
import { compare } from './compare.ts';
import { inspect } from './inspect.ts';
import type { Readable } from './open.ts';

export function run(work: Work): Outcome {
  const source = isBlank(work.source.input) ? undefined : inspect(work.source);
  const second = !work.purpose || isBlank(work.second.input) ? undefined : inspect(work.second);
  const made = caught(() => make(work, source?.agent, second?.agent));
  const inspections = { source: source?.finish(), second: second?.finish() };
  if (inspections.source?.lacksFiles || inspections.second?.lacksFiles) return inspections;
  if (made instanceof Error) throw made;
  return { ...inspections, ...made };
}

function make(work: Work, source: Readable | undefined, second: Readable | undefined): Outcome {
  if (!source || (work.purpose && !second)) return {};
  if (work.purpose === 'compare' && second) return { changes: compare(source, second) };
  return { attempt: attempt(work, source, second) };
}
