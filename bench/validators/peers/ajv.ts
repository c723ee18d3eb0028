import { Ajv2020, type Options, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Spec } from './spec.ts';

export function createAjv(options?: Options): Ajv2020 {
  return addFormats(
    new Ajv2020({ strict: false, validateSchema: false, meta: false, ...options }),
  ) as Ajv2020;
}

export function prepare(spec: Spec, options?: Options): ValidateFunction {
  return createAjv(options).compile(spec);
}
