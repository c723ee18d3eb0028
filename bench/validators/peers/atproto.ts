import { type LexiconDoc, Lexicons } from '@atproto/lexicon';
import type { Check, Spec } from './spec.ts';

export function prepare({ id = '', defs }: Spec): Check {
  const lexicons = new Lexicons([structuredClone({ lexicon: 1, id, defs }) as LexiconDoc]);
  return (value) => lexicons.validate(id, value).success;
}
