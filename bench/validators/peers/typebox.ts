import { Compile } from 'typebox/schema';
import type { Check, Spec } from './spec.ts';

export function prepare(spec: Spec): Check {
  const validator = Compile(spec as object);
  return (value) => validator.Check(value);
}
