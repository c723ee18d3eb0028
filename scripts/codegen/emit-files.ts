import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { emitLimits, emitShape } from './emit-data.ts';
import { Guards } from './emit-guard.ts';
import { emitJsonSchema } from './emit-json-schema.ts';
import { Schemas, schemaName } from './emit-schema.ts';
import { emitJsonSchemaTypes, emitLexiconTypes } from './emit-types.ts';
import { namedParts } from './fields.ts';
import { type Format, isLexicon, loadSpec, readModel, type Spec } from './formats.ts';
import type { Model } from './model.ts';

/** A type and its validator share a file, so that one import brings both. */
function emitDocument(model: Model, types: string): string {
  const names = namedParts(model).map((part) => part.name);
  const validators = names.map((name) => {
    const purpose = name === model.name ? `the \`${name}\` spec` : `\`${name}\`, a part of \`${model.name}\``;
    return `/** Checks a value against ${purpose}. */
      export const ${name}: Validator<${name}, ReturnType<typeof ${schemaName(name)}>> =
        /* @__PURE__ */ createValidator('${name}', is${name}, ${schemaName(name)});`;
  });
  return `import { createValidator, type Validator } from '../../validators/validator.ts';
    import { ${names.map((name) => `is${name}`)} } from './guard.ts';
    import { ${names.map(schemaName)} } from './schema.ts';

    ${types}

    ${validators.join('\n\n')}`;
}

/** A format's generated files, by their names. They are not yet formatted. */
export async function emitFiles(
  format: Format,
  spec: Spec = loadSpec(format),
): Promise<Record<string, string>> {
  const { id } = format;
  const model = readModel(format, spec);
  const types = await (isLexicon(spec)
    ? emitLexiconTypes(model, format, spec)
    : emitJsonSchemaTypes(model, format));
  const guards = new Guards();
  const schemas = new Schemas(guards);
  guards.for(model);
  schemas.for(model);
  const banner = `// Generated from schemas/${format.file} by \`npm run generate\`. Do not edit.\n\n`;
  return {
    'document.ts': banner + emitDocument(model, types),
    'guard.ts': banner + guards.finish(),
    'schema.ts': banner + schemas.finish(),
    'json-schema.ts': banner + emitJsonSchema(model, `${id}JsonSchemas`, format.examples),
    'limits.ts': banner + emitLimits(model, `${id}Limits`, isLexicon(spec) ? 'UTF-8 bytes' : 'code points'),
    'shape.ts': banner + emitShape(model, `${id}Shape`),
  };
}

/** Formats code and sorts its imports, as `biome check --write` would at `path`. */
export function tidy(code: string, path: string): string {
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const command = [biome, 'check', '--write', `--stdin-file-path=${path}`];
  return execFileSync(process.execPath, command, { input: code, encoding: 'utf8' });
}
