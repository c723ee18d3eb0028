import { formatNames } from '../../docs/.vitepress/playground/format-names.ts';
import { formsOf, jsonTypesOf } from '../codegen/fields.ts';
import { explainLimits, type FieldEntry, type Format, listFields, readModel } from '../codegen/index.ts';
import { code, plain, table, widePage } from './markdown.ts';

/** A format's field reference, from the model that its validator is made from too. */
export function fieldPage(format: Format): string {
  const model = readModel(format);
  const rows = listFields(model).map((field) => [
    code(field.path),
    typeOf(field),
    field.required ? 'yes' : '',
    describe(field),
  ]);
  return widePage(
    `# ${formatNames[format.id]}`,
    `Every field of \`${format.name}\` in \`@agentfmt/${format.id}\`, generated from \`schemas/${format.file}\`. ` +
      'The descriptions are the spec’s own. A nested field is required only where its parent is present.',
    `See also [what becomes of each field](../conversions/${format.id}.md) in a conversion.`,
    table(['Field', 'Type', 'Required', 'Meaning and limits'], rows),
  );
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
