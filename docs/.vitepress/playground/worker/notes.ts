import {
  type Finding,
  type Format,
  formatPath,
  groupReport,
  type Issue,
  type Remedy,
  type ReportEntry,
} from '@agentfmt/core';
import { listWords } from '@agentfmt/core/internal/text';
import { groupBy } from '@agentfmt/core/internal/values';
import { excerpt } from '../excerpt.ts';
import type { Consent, Excerpt, Fix, Note, Result } from '../messages.ts';
import { answerFor } from './fields.ts';
import { SWITCHES } from './questions.ts';
import { alternativesOf } from './trial.ts';

const SHOWN_PLACES = 20;

interface Row {
  readonly place: string;
  /** What stands at the place, such as a tag or a routine. */
  readonly subject?: string | undefined;
  readonly fixes: readonly Fix[];
}

const noteOf = (reason: string, rows: readonly Row[]): Note => ({
  reason,
  places: placesOf(rows),
  fixes: fixesOf(rows),
});

/** One note for each reason, in the order of the rows. */
const grouped = (rows: readonly (Row & { readonly reason: string })[]): Excerpt<Note> =>
  excerpt([...groupBy(rows, ({ reason }) => reason)].map(([reason, group]) => noteOf(reason, group)));

const fixesOf = (rows: readonly Row[]): Fix[] => [
  ...new Map(rows.flatMap(({ fixes }) => fixes).map((fix) => [fix.label, fix])).values(),
];

/** The items of one list are named together: `tags: a, b and c`. */
function placesOf(rows: readonly Row[]): Excerpt<string> {
  const subjects = new Map<string, string[]>();
  for (const { place, subject } of rows) {
    const isNamed = subject !== undefined && !place.includes(subject);
    const list = isNamed ? place.replace(/\[\d+\]/g, '') : place;
    const names = subjects.get(list) ?? [];
    subjects.set(list, names);
    if (isNamed) names.push(subject);
  }
  const places = [...subjects].map(([list, names]) => [list, listWords(names)].filter(Boolean).join(': '));
  return excerpt(places.filter(Boolean), SHOWN_PLACES);
}

/** The remedies that are left out here are fields of the form. */
function fixesFor(first: Remedy | undefined, consent?: Consent): Fix[] {
  return alternativesOf(first).flatMap((remedy): Fix | [] => {
    switch (remedy.option) {
      case 'skills':
        return { label: 'Choose parts' };
      case 'skip':
        return { label: `Leave out ${listWords(remedy.choices)}`, skip: remedy.choices };
      case 'toolMap':
        return { label: 'Rename the tools', answers: { toolMap: 'yes' } };
      case 'modelMap':
        return { label: 'Name the models', answers: { modelMap: 'yes' } };
      case 'dropRestrictions':
        return consent ? { label: 'Allow it', answers: consent.answers } : [];
      case 'allTools':
      case 'embedFiles':
      case 'prune':
        return { label: SWITCHES[remedy.option], answers: { [remedy.option]: 'yes' } };
      default:
        return [];
    }
  });
}

export function reportNotes(report: readonly ReportEntry[], consent: Consent | undefined): Result['report'] {
  return [...groupBy(groupReport(report), ({ impact }) => impact)].map(([impact, groups]) => {
    const notes = groups.map(({ reason, entries }) =>
      noteOf(
        reason,
        entries.map(({ path, subject, remedy }) => ({
          place: formatPath(path),
          subject,
          fixes: fixesFor(remedy, consent),
        })),
      ),
    );
    // What can be acted on comes first.
    notes.sort((a, b) => Math.sign(b.fixes.length) - Math.sign(a.fixes.length));
    return {
      impact,
      count: groups.reduce((sum, { entries }) => sum + entries.length, 0),
      notes: excerpt(notes),
    };
  });
}

export const refusalNotes = (issues: readonly (Issue & { readonly remedy?: Remedy })[]): Excerpt<Note> =>
  grouped(issues.map(({ message, remedy }) => ({ reason: message, place: '', fixes: fixesFor(remedy) })));

export function warningNotes(findings: readonly Finding[], to: Format): Excerpt<Note> {
  return grouped(
    findings.map(({ path, problem }) => {
      const id = answerFor(to, path);
      const fixes = id ? [{ label: `Set ${path.at(-1)}`, answers: { [id]: '' } }] : [];
      return { reason: problem, place: formatPath(path), fixes };
    }),
  );
}
