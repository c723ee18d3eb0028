import { type Format, formats } from '@agentfmt/core';
import { formatName } from '../../docs/.vitepress/format-name.ts';
import { code, plain, table, widePage } from './markdown.ts';
import type { Sample } from './samples/sample.ts';
import { type Step, trace } from './trace.ts';

interface Row extends Step {
  /** How the sample differs from the first, where that made a difference to this field. */
  readonly when?: string | undefined;
}

const WORDS: Partial<Record<Step['fate'], string>> = { consented: 'consent', supplied: 'you supply' };

const badge = (fate: Step['fate']): string => `<span class="fate ${fate}">${WORDS[fate] ?? fate}</span>`;

const isOfTarget = ({ fate }: Step): boolean => fate === 'defaulted' || fate === 'supplied';

/** What becomes of each field of one format in every other, as seen by converting its samples. */
export function conversionPage(from: Format, samples: readonly Sample[]): string {
  const targets = formats.filter((to) => to !== from).map((to) => ({ to, rows: rowsFor(samples, from, to) }));
  const sourceRows = targets.flatMap(({ rows }) => rows).filter((row) => !isOfTarget(row));
  const overview = [...new Set(sourceRows.map(({ field }) => field))].map((field) => [
    code(field),
    ...targets.map(({ rows }) => {
      const own = rows.filter((row) => row.field === field && !isOfTarget(row));
      return [...new Set(own.map(({ fate }) => badge(fate)))].join(' ');
    }),
  ]);
  return widePage(
    `# From ${formatName(from)}`,
    `What becomes of each field of \`${from}\`, found by running \`convert\` on samples when this page is built. ` +
      'Your own values may fare otherwise, such as a text that is too long for the target. The report of each conversion has the last word.',
    `${badge('consented')} marks a restriction that is dropped only with \`dropRestrictions\`. ` +
      'Where a field has two fates, the table for that target says why.',
    table(['Field', ...targets.map(({ to }) => `[${formatName(to)}](#to-${to})`)], overview),
    ...targets.flatMap(({ to, rows }) => section(to, rows)),
  );
}

function rowsFor(samples: readonly Sample[], from: Format, to: Format): Row[] {
  const rows = new Map<string, Row>();
  for (const sample of samples) {
    const known = new Set([...rows.values()].map(({ field }) => field));
    for (const step of trace(sample, from, to)) {
      const key = [step.field, step.fate, step.reason].join('\n');
      const when = known.has(step.field) || isOfTarget(step) ? sample.when : undefined;
      if (!rows.has(key)) rows.set(key, { ...step, when });
    }
  }
  const fields = [...rows.values()].map(({ field }) => field);
  return [...rows.values()].sort((a, b) => fields.indexOf(a.field) - fields.indexOf(b.field));
}

function section(to: Format, rows: readonly Row[]): string[] {
  const cells = ({ field, fate, places = [], reason = '', when }: Row): string[] => [
    code(field) + (when ? `<br>*${plain(when)}*` : ''),
    badge(fate),
    [places.length > 0 ? `→ ${places.map(code).join(', ')}` : '', plain(reason)].filter(Boolean).join('<br>'),
  ];
  const added = rows.filter(isOfTarget);
  return [
    `## To ${formatName(to)} {#to-${to}}`,
    table(['Source field', 'Fate', 'Where, or why'], rows.filter((row) => !isOfTarget(row)).map(cells)),
    ...(added.length > 0 ? [table(['Target field with no source', 'Fate', 'How'], added.map(cells))] : []),
  ];
}
