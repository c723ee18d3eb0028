import { type Difference, describeDifference, diff } from '@agentfmt/core';
import { excerpt } from '../excerpt.ts';
import type { Change, Excerpt } from '../messages.ts';
import type { Readable } from './open.ts';

const SHOWN_LINES = 300;
const LINE_LENGTH = 1000;

export function compare(before: Readable, after: Readable): Excerpt<Change> {
  const { items, total } = excerpt(
    diff(before.content, after.content, { before: before.options, after: after.options }),
  );
  return { items: items.map(describe), total };
}

function describe(difference: Difference): Change {
  const { kind, privilege } = difference;
  const described = describeDifference(difference);
  const { items, total } = excerpt(
    described.lines.map(({ text }) => text),
    SHOWN_LINES,
  );
  const lines = items.map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line));
  return { kind, place: described.subject, lines: { items: lines, total }, ...(privilege && { privilege }) };
}
