import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { emitGuard } from '../codegen/emit-guard.ts';
import { emitSchema } from '../codegen/emit-schema.ts';
import type { Model } from '../codegen/model.ts';

const resolveDir = fileURLToPath(new URL('../../packages/core/src/generated/houston', import.meta.url));

/** Generates a model's guard and schema, and returns a function that gives both verdicts. */
export function load(model: Model): (value: unknown) => [guard: boolean, schema: boolean] {
  const contents = `${emitGuard(model, 'guard')}\n${emitSchema(model, 'build')}`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: 'ts' },
    bundle: true,
    format: 'cjs',
    packages: 'external',
    write: false,
  });
  const module = { exports: {} as { guard(value: unknown): boolean; build(): never } };
  const require = createRequire(import.meta.url);
  new Function('module', 'require', outputFiles[0]?.text ?? '')(module, require);
  const schema = module.exports.build();
  return (value) => [module.exports.guard(value), require('valibot').safeParse(schema, value).success];
}
