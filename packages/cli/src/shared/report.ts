import { formatPath, type ReportEntry } from '@agentfmt/core';
import { paint, safe } from './terminal.ts';

const COLOURS = { dropped: 'red', shortened: 'yellow', changed: 'cyan', defaulted: 'blue' } as const;

/** Losses are named one by one, up to this many in a group. Other groups name a few. */
const NAMED = { dropped: 40, shortened: 40, changed: 3, defaulted: 8 } as const;

const INDENT = ' '.repeat(13);
const WIDTH = 100;

/** The name with which a message starts, where its path alone would not tell what is meant. */
const SUBJECT = /^("(?:[^"\\]|\\.)*"…?): /;

/** How many entries there are of each kind: "3 dropped, 1 changed". */
export function countEntries(report: readonly ReportEntry[]): string {
  const counts = Object.keys(COLOURS).map(
    (kind) => [report.filter((entry) => entry.kind === kind).length, kind] as const,
  );
  return (
    counts.flatMap(([count, kind]) => (count > 0 ? `${count} ${kind}` : [])).join(', ') ||
    'every value carried as it was'
  );
}

/** The report for people: entries that share a reason are one group, and losses come first. */
export function reportLines(report: readonly ReportEntry[]): string[] {
  const groups = new Map<
    string,
    { kind: ReportEntry['kind']; reason: string; places: string[]; last?: string }
  >();
  for (const { kind, path, message } of report) {
    const [prefix = '', subject] = SUBJECT.exec(message) ?? [];
    const reason = message.slice(prefix.length);
    const group = groups.get(kind + reason) ?? { kind, reason, places: [] };
    // The name says more than the index.
    const place = formatPath(subject && typeof path.at(-1) === 'number' ? path.slice(0, -1) : path);
    group.places.push(
      [place !== group.last && place, subject].filter(Boolean).join(' ') || place || 'the agent',
    );
    groups.set(kind + reason, { ...group, last: place });
  }
  return [...groups.values()].flatMap(({ kind, reason, places }) => {
    const more = places.length - NAMED[kind];
    const [first, ...rest] = wrap(
      [...places.slice(0, NAMED[kind]), ...(more > 0 ? [`and ${more} more`] : [])].map(safe),
    );
    return [
      `  ${paint(COLOURS[kind], kind.padEnd(9))}  ${first}`,
      ...rest.map((line) => INDENT + line),
      INDENT + paint('dim', `↳ ${safe(reason)}`),
    ];
  });
}

function wrap(places: readonly string[]): string[] {
  const lines: string[] = [];
  for (const [index, place] of places.entries()) {
    const item = index < places.length - 1 ? `${place},` : place;
    const last = lines.at(-1);
    if (last !== undefined && INDENT.length + last.length + item.length < WIDTH)
      lines[lines.length - 1] = `${last} ${item}`;
    else lines.push(item);
  }
  return lines;
}
