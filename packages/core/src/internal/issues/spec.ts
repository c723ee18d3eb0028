import { type Issue, ValidationError } from '../../validators/index.ts';
import { issueAt, quote } from '../../validators/issue.ts';
import type { Checker } from '../../validators/validator.ts';
import { valueAt } from '../values/index.ts';

/** Another version of a spec may differ anywhere, so its version is the one thing worth saying of it. */
export function requireVersion(document: unknown, key: string, supported: string | number): void {
  const found = valueAt(document, [key]);
  if (typeof found !== typeof supported || found === supported) return;
  const shown = typeof found === 'string' ? quote(found) : found;
  const problem = `unsupported spec version ${shown}; this release reads only version ${supported}`;
  throw new ValidationError([issueAt('unsupported-version', [key], problem)]);
}

/** The spec's issues or, where it has none, what the real consumer refuses. */
export function specErrors<Document>(
  spec: Checker<Document>,
  document: unknown,
  refusals: (valid: Document) => readonly Issue[] = () => [],
): readonly Issue[] {
  const result = spec.safeParse(document);
  return result.success ? refusals(result.output) : result.issues;
}
