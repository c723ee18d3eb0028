import { findKnownKeys, findSecrets, type SecretFinding } from '../../internal/secrets/index.ts';
import { type Fields, valueAt } from '../../internal/values/index.ts';
import { isPublished } from '../../kit/role.ts';
import { sourcedValues } from '../../model/sourced.ts';
import type { Reading } from '../read/read.ts';
import type { Written } from '../write/write.ts';

/** The line that holds it, which tells it from other keys wherever it moves. */
const lineOf = (value: unknown, { path, line }: SecretFinding): string =>
  String(valueAt(value, path)).split('\n', line)[line - 1] ?? '';

/** Refuses each credential that would enter a document for others. One that its base has is no news. */
export function refuseSecrets(draft: Fields, { agent, out }: Written, base: Reading | undefined): void {
  if (!isPublished(out.target)) return;
  if (out.target.role.kind === 'card') {
    for (const { path, problem } of findSecrets(draft))
      out.refuse('secret', path, `a card is public, and this holds a credential: ${problem}`);
    return;
  }
  const keys = findKnownKeys(draft);
  if (keys.length === 0) return;
  const before = base?.draft();
  const old = new Set(findKnownKeys(before).map((key) => lineOf(before, key)));
  // The place to edit is in the source, where that is known.
  const inSource = new Map(
    sourcedValues(agent).flatMap(({ value, path, derived }) =>
      findKnownKeys(derived ? undefined : value).map(
        (key) => [lineOf(value, key), { ...key, path }] as const,
      ),
    ),
  );
  for (const key of keys) {
    const line = lineOf(draft, key);
    const { path, problem } = inSource.get(line) ?? key;
    if (!old.has(line))
      out.refuse(
        'secret',
        path,
        `${out.target.label} is made to be shared, and this holds a credential: ${problem}`,
      );
  }
}
