import { obstaclesIn } from '../../internal/issues/index.ts';
import { clip, countOf, listWords, safe } from '../../internal/text/index.ts';
import type { Impact, Step } from '../../validators/index.ts';
import { groupReport, placeOf, type Reported } from './groups.ts';
import { type LineOptions, plain, type Style } from './style.ts';

/** With a verdict and a few lines of advice, a brief report then fits a screen of 25 lines. */
const SHOWN_GROUPS = 14;
/** Steps take some of those lines, and leave this many for what breaks. */
const KEPT_FOR_GROUPS = 4;
const STEP_LENGTH = 400;
const SHOWN_PLACES = 3;

export interface ReportOptions extends LineOptions {
  /** Every entry, with its reason. By default there are at most 16 lines: the steps, what breaks and what is lost. */
  readonly verbose?: boolean | undefined;
}

const labelled = (impact: Impact, text: string, style: Style): string =>
  `  ${style(impact, (impact === 'none' ? 'note' : impact).padEnd(6))}  ${text}`;

function listSome(places: readonly string[]): string {
  const more = places.length - SHOWN_PLACES;
  return listWords(more > 1 ? [...places.slice(0, SHOWN_PLACES), `${more} more`] : places);
}

/** A numbered list, in at most `room` lines. */
function stepLines(steps: readonly Step[], style: Style, room: number = Number.POSITIVE_INFINITY): string[] {
  const shown = steps.length > room ? steps.slice(0, room - 1) : steps;
  const width = String(shown.length).length;
  const fit = Number.isFinite(room) ? (text: string): string => clip(text, STEP_LENGTH) : safe;
  return [
    ...shown.map(
      ({ text }, index) => `  ${style('setup', `${String(index + 1).padStart(width)}.`)} ${fit(text)}`,
    ),
    ...(shown === steps ? [] : [`  ${style('more', `and ${steps.length - shown.length} more steps`)}`]),
  ];
}

function wholeLines({ steps, report }: Reported, style: Style): string[] {
  const entries = groupReport(report).flatMap(({ impact, reason, places }) =>
    places.length > 1
      ? [labelled(impact, `${safe(reason)}:`, style), ...places.map((place) => `            ${safe(place)}`)]
      : labelled(impact, safe([...places, reason].join(': ')), style),
  );
  return [...stepLines(steps, style), ...entries];
}

/** The steps stand for the entries that ask for them. */
function briefLines({ steps, report }: Reported, style: Style): string[] {
  const groups = groupReport(obstaclesIn(report).filter(({ step }) => !step));
  const numbered = stepLines(steps, style, SHOWN_GROUPS - Math.min(groups.length, KEPT_FOR_GROUPS));
  const room = SHOWN_GROUPS - numbered.length;
  const lost = report.flatMap((entry) => (entry.impact === 'loses' ? placeOf(entry) || entry.message : []));
  const [next, ...others] = groups.slice(room);
  return [
    ...numbered,
    ...groups
      .slice(0, room)
      .map(({ impact, reason, places }) =>
        labelled(impact, [clip(listSome(places)), clip(reason)].filter(Boolean).join(': '), style),
      ),
    ...(next ? [labelled(next.impact, `in ${countOf(others.length + 1, 'more way')}`, style)] : []),
    ...(lost.length > 0 ? [labelled('loses', clip(listSome(lost)), style)] : []),
  ];
}

/**
 * The lines that the command prints under a verdict. They are plain text, with control codes escaped. It throws nothing.
 *
 * @example
 * ```ts
 * import { convert, reportLines } from '@agentfmt/core';
 *
 * const conversion = convert({ 'CLAUDE.md': 'Be brief.' }, { to: 'houston', name: 'Brief' });
 * console.log(reportLines(conversion, { verbose: true }).join('\n'));
 * ```
 */
export function reportLines(conversion: Reported, options: ReportOptions = {}): string[] {
  return (options.verbose ? wholeLines : briefLines)(conversion, options.style ?? plain);
}
