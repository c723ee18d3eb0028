import type { Job, TextLimit } from '../../convert/job.ts';
import { shorten, type Unit } from '../../internal/text/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { Path } from '../../validators/index.ts';

export const NO_LIMIT: TextLimit = { maxLength: Number.POSITIVE_INFINITY };

export function writeName(
  { name }: Agent,
  job: Job,
  target: Path,
  limit = NO_LIMIT,
  unit: Unit = 'codePoints',
): string | undefined {
  return job.shorten(name, target, limit, unit) ?? job.missing(target, 'the agent has no name');
}

/** For a target with one description and no tagline. */
export function writeSummary(
  { description, tagline }: Agent,
  job: Job,
  target: Path,
  limit = NO_LIMIT,
): string | undefined {
  return job.shorten(description ?? tagline, target, limit, 'codePoints');
}

/** For a target that needs a description where the source has none. It never comes from instructions. */
export function deriveDescription(
  { tagline, name }: Agent,
  job: Job,
  target: Path,
  limit = NO_LIMIT,
): string | undefined {
  const text = (tagline ?? name)?.value ?? job.suppliedText(...target.slice(0, -1), 'name');
  return (
    text &&
    job.derive(
      target,
      shorten(text, limit.maxLength, 'codePoints'),
      `taken from the ${tagline ? 'tagline' : 'name'}`,
    )
  );
}
