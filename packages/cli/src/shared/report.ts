import { formatPath, type Path, type ReportEntry } from '@agentfmt/core';
import { paint, safe } from './terminal.ts';

const COLOURS = { dropped: 'red', shortened: 'yellow', changed: 'cyan', defaulted: 'blue' } as const;

/** How many places a group names. Losses are named one by one, as far as anyone would read. */
const NAMED = { dropped: 100, shortened: 100, changed: 3, defaulted: 8 } as const;

const INDENT = ' '.repeat(13);
const WIDTH = 100;

/** The name with which a message starts, where its path alone would not tell what is meant. */
const SUBJECT = /^("(?:[^"\\]|\\.)*"…?): /;

interface Place {
  readonly path: Path;
  readonly subject: string | undefined;
}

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
  const groups = new Map<string, { kind: ReportEntry['kind']; reason: string; places: Place[] }>();
  for (const { kind, path, message } of report) {
    const [prefix = '', subject] = SUBJECT.exec(message) ?? [];
    const reason = message.slice(prefix.length);
    const group = groups.get(kind + reason) ?? { kind, reason, places: [] };
    group.places.push({ path, subject });
    groups.set(kind + reason, group);
  }
  return [...groups.values()].flatMap(({ kind, reason, places }) => {
    const more = places.length - NAMED[kind];
    const lines = placeLines(places.slice(0, NAMED[kind]), more > 0 ? `and ${more} more` : undefined);
    const label = `  ${paint(COLOURS[kind], kind.padEnd(9))}  `;
    const why = paint('dim', safe(reason));
    const [first = '', ...rest] = lines;
    if (rest.length === 0 && INDENT.length + first.length + reason.length < WIDTH)
      return `${label}${first} ${paint('dim', '–')} ${why}`;
    return [label + first, ...rest.map((line) => INDENT + line), `${INDENT}${paint('dim', '↳')} ${why}`];
  });
}

/** A file's name is set apart from the path inside it. */
function spell([first, ...rest]: Path): string {
  if (first === undefined) return 'the agent';
  return /[./]/.test(String(first)) && rest.length > 0
    ? `${first} › ${formatPath(rest)}`
    : formatPath([first, ...rest]);
}

/** Places with one parent share a line, which names the parent once. */
function placeLines(places: readonly Place[], tail: string | undefined): string[] {
  const families = new Map<string, { leaf: string; whole: string }[]>();
  for (const { path, subject } of places) {
    const last = path.at(-1);
    // A name says more than an index.
    const parentPath = subject && typeof last !== 'number' ? path : path.slice(0, -1);
    const parent = parentPath.length > 0 && (subject || typeof last === 'string') ? spell(parentPath) : '';
    const whole = subject ? `${parent} ${subject}`.trim() : spell(path);
    families.set(parent, [...(families.get(parent) ?? []), { leaf: subject ?? String(last), whole }]);
  }
  const lone = [...families].flatMap(([parent, family]) =>
    parent && family.length > 1 ? [] : family.map(({ whole }) => whole),
  );
  const shared = [...families].flatMap(([parent, family]) =>
    parent && family.length > 1
      ? [family.map(({ leaf }, index) => (index === 0 ? `${parent}: ${leaf}` : leaf))]
      : [],
  );
  const rows = [...shared, ...(lone.length > 0 ? [lone] : [])];
  if (tail) rows.at(-1)?.push(tail);
  return rows.flatMap((row) => wrap(row.map(safe)));
}

function wrap(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const [index, text] of items.entries()) {
    const item = index < items.length - 1 ? `${text},` : text;
    const last = lines.at(-1);
    if (last !== undefined && INDENT.length + last.length + item.length < WIDTH)
      lines[lines.length - 1] = `${last} ${item}`;
    else lines.push(item);
  }
  return lines;
}
