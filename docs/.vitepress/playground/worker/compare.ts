import { type Difference, diff, formatPath } from '@agentfmt/core';
import { structuredPatch } from 'diff';
import { excerpt } from '../excerpt.ts';
import type { Change, Excerpt } from '../messages.ts';
import type { Readable } from './open.ts';

/** The search for the fewest edits takes time with the square of this. Past it, a text is shown as replaced whole. */
const MAX_EDITS = 2000;
const SHOWN_LINES = 300;
const LINE_LENGTH = 1000;

export function compare(before: Readable, after: Readable): Excerpt<Change> {
  const { items, total } = excerpt(
    diff(before.content, after.content, { before: before.options, after: after.options }),
  );
  return { items: items.map(describe), total };
}

function describe({ kind, path, before, after, privilege }: Difference): Change {
  const { items, total } = excerpt(privilege ? [] : changedLines(asText(before), asText(after)), SHOWN_LINES);
  const lines = items.map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line));
  return { kind, place: formatPath(path), lines: { items: lines, total }, ...(privilege && { privilege }) };
}

/** A part that comes or goes as a whole is shown by its text. */
function asText(value: unknown): string {
  if (value === undefined) return '';
  if (typeof value === 'string') return value.endsWith('\n') ? value : `${value}\n`;
  const isPart = typeof value === 'object' && value !== null && 'text' in value;
  return asText(isPart ? value.text : JSON.stringify(value, null, 2));
}

function changedLines(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 1, maxEditLength: MAX_EDITS });
  if (patch) return patch.hunks.flatMap(({ lines }, index) => (index > 0 ? [' ⋯', ...lines] : lines));
  const marked = (mark: string, text: string): string[] =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => mark + line);
  return [...marked('-', before), ...marked('+', after)];
}
