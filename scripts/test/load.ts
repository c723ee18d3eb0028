import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Guard } from '../../packages/core/src/validators/place.ts';
import { Guards } from '../codegen/emit-guard.ts';
import { Schemas } from '../codegen/emit-schema.ts';
import type { Model } from '../codegen/model.ts';

const resolveDir = fileURLToPath(new URL('../../packages/core/src/generated/houston', import.meta.url));

/** Generates a model's guard and schema, and returns a function that gives both verdicts. */
export function load(model: Model): (value: unknown) => [guard: boolean, schema: boolean] {
  const guards = new Guards();
  const schemas = new Schemas(guards);
  const exported = `export const guard = ${guards.for(model)}, build = () => ${schemas.nested(model)};`;
  // As one module, which need not import its own guards.
  const contents = [guards.finish(), schemas.finish().replace(/^.*'\.\/guard\.ts';$/m, ''), exported].join(
    '\n',
  );
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: 'ts' },
    bundle: true,
    format: 'cjs',
    packages: 'external',
    write: false,
  });
  const module = { exports: {} as { guard: Guard; build(): never } };
  const require = createRequire(import.meta.url);
  new Function('module', 'require', outputFiles[0]?.text ?? '')(module, require);
  const schema = module.exports.build();
  return (value) => {
    const issues: never[] = [];
    const verdict = module.exports.guard(value);
    module.exports.guard(value, { issues, path: [] });
    if (verdict !== (issues.length === 0))
      throw new Error(`The guard said ${verdict}, with ${issues.length} issues`);
    return [verdict, require('valibot').safeParse(schema, value).success];
  };
}
