import { lintKeys } from '../../internal/secrets/index.ts';
import type { LintFinding } from '../../kit/format.ts';
import { isPublished } from '../../kit/role.ts';
import type { Reading } from '../read/read.ts';

/** The keys anywhere in a document that is made to be shared. In any other, those in files that became sections. */
export function keysIn({ format, agent, draft }: Reading): LintFinding[] {
  if (isPublished(format)) return lintKeys(draft(), true);
  return agent.skills.flatMap(({ files }) =>
    files.flatMap(({ path, value }) =>
      value.homes ? [] : lintKeys(value.content(), false, [...path, value.name]),
    ),
  );
}
