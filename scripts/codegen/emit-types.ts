import { genClientApi } from '@atproto/lex-cli/dist/codegen/client.js';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import ts from 'typescript';
import { explainModel } from './explain.ts';
import type { Format } from './formats.ts';
import { isNothing, type Model, pascalCase } from './model.ts';
import type { Lexicon } from './read-lexicon.ts';

/** As much JSON Schema as decides a type. Limits go into the comments, where they make no tuples. */
function toJsonSchema(model: Model, explained = true): JSONSchema {
  const description = explained ? explainModel(model) : model.description;
  const notes = { ...(model.name && { title: model.name }), ...(description && { description }) };
  if ('forms' in model) {
    return {
      ...notes,
      [model.kind === 'allOf' ? 'allOf' : 'anyOf']: model.forms.map((form) => toJsonSchema(form)),
    };
  }
  switch (model.kind) {
    case 'any':
      return notes;
    case 'values':
      return { ...notes, enum: model.values as NonNullable<JSONSchema['enum']> };
    case 'array':
      // The comment on the array has the limits of an item with no type of its own.
      return { ...notes, type: 'array', items: toJsonSchema(model.items, model.items.name !== undefined) };
    case 'object':
      return {
        ...notes,
        type: 'object',
        properties: Object.fromEntries(model.fields.map((field) => [field.key, toJsonSchema(field.model)])),
        required: model.fields.filter((field) => field.required).map((field) => field.key),
        // An index signature for keys that are merely tolerated would hide typos.
        additionalProperties:
          model.rest.kind === 'any' || isNothing(model.rest) ? false : toJsonSchema(model.rest),
      };
    default:
      return { ...notes, type: model.kind };
  }
}

export async function emitJsonSchemaTypes(model: Model, { name }: Format): Promise<string> {
  const types = await compile(toJsonSchema(model), name, { bannerComment: '', format: false });
  return types.replace(/\n+(?=\/\*\*|export )(?<!\*\/\n+)/g, '\n\n');
}

function objectsIn(model: Model): Model[] {
  if (model.kind === 'array') return objectsIn(model.items);
  return model.kind === 'object' ? [model, ...model.fields.flatMap((field) => objectsIn(field.model))] : [];
}

function comment(model: Model): string {
  const text = explainModel(model)?.replaceAll('*/', '*\\/');
  return text ? `/**\n${text.replace(/^/gm, ' * ').replace(/ $/gm, '')}\n */\n` : '';
}

/**
 * The types of lex-cli's interfaces, without the client around them. Only the model's fields are kept,
 * which leaves out its index signature and the `$type` that it gives to nested objects.
 */
export async function emitLexiconTypes(model: Model, format: Format, lexicon: Lexicon): Promise<string> {
  const { lexicon: version, id, defs } = lexicon;
  const { files } = await genClientApi([structuredClone({ lexicon: version, id, defs })] as Parameters<
    typeof genClientApi
  >[0]);
  const content = files.find((file) => file.path === `/types/${id.replaceAll('.', '/')}.ts`)?.content ?? '';
  const parsed = ts.createSourceFile('types.ts', content, ts.ScriptTarget.Latest, true);
  const renames = new Map(
    Object.keys(defs)
      .map(pascalCase)
      .map((name) => [name, name === 'Main' ? format.name : (format.renames[name] ?? name)]),
  );
  const renamed = (code: string): string =>
    code.replace(/(?<!['\w])[A-Z]\w*/g, (name) => renames.get(name) ?? name);

  const interfaces = parsed.statements.filter(ts.isInterfaceDeclaration).flatMap(({ name, members }) => {
    const object = objectsIn(model).find((candidate) => candidate.name === renamed(name.text));
    if (object?.kind !== 'object') return [];
    const lines = object.fields.map(({ key, required, model: field }) => {
      const type = members
        .filter(ts.isPropertySignature)
        .find((member) => member.name.getText() === key)?.type;
      if (!type) throw new Error(`lex-cli gave no type for ${object.name}.${key}`);
      return `${comment(field)}${key}${required ? '' : '?'}: ${renamed(type.getText())};`;
    });
    return `${comment(object)}export interface ${object.name} {\n${lines.join('\n')}\n}`;
  });
  return interfaces.join('\n\n');
}
