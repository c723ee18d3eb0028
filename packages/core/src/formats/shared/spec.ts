import type { Mapping } from '../../convert/mapping.ts';
import { issueAt, quote } from '../../internal/issues/index.ts';
import { valueAt } from '../../internal/values/index.ts';
import { type Issue, ValidationError, type Validator } from '../../validators/index.ts';

/** Another version of a spec may differ anywhere, so its version is the one thing worth saying of it. */
export function demandVersion(document: unknown, { version }: Pick<Mapping, 'version'>): void {
  if (!version) return;
  const { key, supported } = version;
  const found = valueAt(document, [key]);
  if (typeof found !== typeof supported || found === supported) return;
  const shown = typeof found === 'string' ? quote(found) : found;
  const problem = `unsupported spec version ${shown}; this release reads only version ${supported}`;
  throw new ValidationError([issueAt('unsupported-version', [key], problem)]);
}

/** The spec's issues or, where it has none, what the real consumer refuses. */
export function specErrors<Document>(
  validator: Pick<Validator<Document>, 'safeParse'>,
  document: unknown,
  refusals: (valid: Document) => readonly Issue[] = () => [],
): readonly Issue[] {
  const result = validator.safeParse(document);
  return result.success ? refusals(result.output) : result.issues;
}
