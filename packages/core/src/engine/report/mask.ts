import { maskSecrets } from '../../internal/secrets/index.ts';
import { isFields, oncePerRun } from '../../internal/values/index.ts';
import type { Path } from '../../validators/index.ts';

interface Message {
  readonly path: Path;
  readonly message: string;
}

/** Messages quote values, and a value may be a credential. */
export function masked<Entry extends Message>(entry: Entry): Entry {
  return maskAll(entry) as Entry;
}

function maskAll(value: unknown): unknown {
  if (typeof value === 'string') return oncePerRun([maskSecrets, value], () => maskSecrets(value));
  if (Array.isArray(value)) return value.map(maskAll);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, maskAll(part)]));
}
