import type { Path, ReportEntry } from '@agentfmt/core';
import { excerpt } from '../excerpt.ts';
import type { ReportGroup } from '../messages.ts';
import { isMarker, prefixesOf, spellPath } from '../paths.ts';

const KINDS = ['dropped', 'shortened', 'changed', 'defaulted'] as const;

/** Losses first, and last what the report is silent on because it was carried as it was. */
export function groupReport(report: readonly ReportEntry[], source: unknown): ReportGroup[] {
  const groups = KINDS.map((kind): ReportGroup => {
    const entries = report.filter((entry) => entry.kind === kind);
    return {
      kind,
      entries: excerpt(entries.map(({ path, message }) => ({ place: spellPath(path), message }))),
    };
  });
  const carried = carriedPaths(source, report).map((path) => ({ place: spellPath(path) }));
  return [...groups, { kind: 'carried', entries: excerpt(carried) }];
}

/** The highest places in the source that no entry touches. */
function carriedPaths(source: unknown, report: readonly ReportEntry[]): Path[] {
  const paths = report.filter(({ kind }) => kind !== 'defaulted').map(({ path }) => path);
  const reported = new Set(paths.map((path) => path.join('/')));
  const holdsReported = new Set(paths.flatMap(prefixesOf));

  function visit(value: unknown, path: Path): Path[] {
    const isEmpty = value === '' || (Array.isArray(value) && value.length === 0);
    if (isEmpty || isMarker(path, value) || prefixesOf(path).some((prefix) => reported.has(prefix)))
      return [];
    return holdsReported.has(path.join('/')) ? visitParts(value, path) : [path];
  }
  function visitParts(value: unknown, path: Path): Path[] {
    if (typeof value !== 'object' || value === null) return [];
    const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return parts.flatMap(([key, part]) => visit(part, [...path, key]));
  }
  return visitParts(source, []);
}
