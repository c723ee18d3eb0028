import { formatName } from '../../docs/.vitepress/format-name.ts';
import { formsOf, jsonTypesOf, mergedFields } from '../codegen/fields.ts';
import {
  explainLimits,
  type FieldEntry,
  type Format,
  listFields,
  type Model,
  readModel,
} from '../codegen/index.ts';
import { code, plain, table, widePage } from './markdown.ts';

/** A format's field reference, from the model that its validator is made from too. */
export function fieldPage(format: Format): string {
  const fields = listFields(readModel(format));
  const rows = fields.map((field) => [
    `<code id="${field.path.replace(/\W+/g, '-').replace(/^-|-$/g, '')}">${field.path}</code>`,
    typeOf(field),
    field.required ? 'yes' : requiredFor(field, fields),
    describe(field),
  ]);
  return widePage(
    `# ${formatName(format.id)}`,
    `Every field of \`${format.name}\` in \`@agentfmt/${format.id}\`, generated from \`schemas/${format.file}\`. ` +
      'The descriptions are the spec’s own. A nested field is required only where its parent is present.',
    `See also [what becomes of each field](../conversions/${format.id}.md) in a conversion.`,
    table(['Field', 'Type', 'Required', 'Meaning and limits'], rows),
  );
}

/** A field of a tagged object may be required by some of its forms alone. */
function requiredFor({ path, key }: FieldEntry, fields: readonly FieldEntry[]): string {
  const parent = fields.find((field) => `${field.path}.${key}` === path)?.model;
  if (parent?.kind !== 'tagged') return '';
  const needs = (form: Model): boolean =>
    mergedFields(form).some((field) => field.key === key && field.required);
  const tags = parent.forms.flatMap((form, index) => (needs(form) ? (parent.tags[index] ?? []) : []));
  return tags.length > 0 ? `for ${tags.map(code).join(', ')}` : '';
}

function typeOf({ model, types }: FieldEntry): string {
  return model.kind === 'array' ? `list of ${jsonTypesOf(model.items).join(' or ')}s` : types.join(' or ');
}

function describe({ model, values }: FieldEntry): string {
  const forms = formsOf(model);
  const isOpen = forms.some((form) => form.kind === 'string');
  const lead = isOpen ? 'Known values:' : values.length > 1 ? 'One of' : 'Always';
  const rules = [
    ...new Set(forms.flatMap(explainLimits)),
    ...(values.length > 0 ? [`${lead} ${values.map((value) => `\`${value}\``).join(', ')}.`] : []),
    ...(model.default === undefined ? [] : [`The default is \`${JSON.stringify(model.default)}\`.`]),
  ];
  return [model.description ?? '', rules.join(' ')].filter(Boolean).map(withCode).join('<br>');
}

const withCode = (text: string): string =>
  text
    .split('`')
    .map((part, index) => (index % 2 === 1 ? code(part) : plain(part)))
    .join('');
