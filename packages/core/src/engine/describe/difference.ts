import { isJsonObject } from '../../internal/issues/index.ts';
import { countLines, countOf, safe, safeLines } from '../../internal/text/index.ts';
import { formatPath } from '../../validators/index.ts';
import type { Difference } from '../diff/difference.ts';
import type { ChangedLine } from '../diff/lines.ts';
import { asText, maskDifference } from './mask-difference.ts';

const MARKS = { added: '+', removed: '-', same: ' ' } as const;
/** Two values that are longer together are shown one above the other. */
const SHORT = 80;

/** One line of a changed value. Its text starts with its mark: `+`, `-`, a space, `@` or `\`. */
export interface DescribedLine {
  readonly tone: ChangedLine['kind'] | 'place' | 'remark';
  readonly text: string;
}

/** A difference in words. Credentials are masked, and control codes escaped. */
export interface DescribedDifference {
  readonly label: Difference['kind'] | 'looser' | 'tighter';
  /** Its path or, for a change in privilege, what the agent can now do. */
  readonly subject: string;
  /** Where one line can stand for `lines`: such as `"a" → "b"`, or the size of a whole skill. */
  readonly summary?: string;
  readonly lines: readonly DescribedLine[];
}

const inline = (value: unknown): string => safe(JSON.stringify(value) ?? '');

const marked = ({ kind, text }: Pick<ChangedLine, 'kind' | 'text'>): DescribedLine => ({
  tone: kind,
  text: MARKS[kind] + safeLines(text),
});

/** Each stretch of lines is headed by its place in the new text. */
function stretches(lines: readonly ChangedLine[]): DescribedLine[] {
  let next = 1;
  return lines.flatMap((line) => {
    const isApart = line.kind !== 'removed' && line.line !== next;
    if (line.kind !== 'removed') next = line.line + 1;
    return isApart ? [{ tone: 'place', text: `@ line ${line.line}` }, marked(line)] : marked(line);
  });
}

const whole = (kind: ChangedLine['kind'], value: unknown): DescribedLine[] =>
  value === undefined
    ? []
    : asText(value)
        .split('\n')
        .map((text) => marked({ kind, text }));

function linesOf({ before, after, lines }: Difference): DescribedLine[] {
  const remark = (text: string): DescribedLine[] => [{ tone: 'remark', text: `\\ ${text}` }];
  if (lines) return lines.length > 0 ? stretches(lines) : remark('only the line endings differ');
  // A text of several lines has `lines`, unless they are too many.
  if ([before, after].some((value) => typeof value === 'string' && value.includes('\n')))
    return remark(
      `too long to show: ${[before, after].map((value) => countLines(asText(value))).join(' lines, and then ')}`,
    );
  return [...whole('removed', before), ...whole('added', after)];
}

type Body = Pick<DescribedDifference, 'summary' | 'lines'>;

/** A skill that comes or goes is summed up by its size, since its whole text would bury the rest. */
function wholeSkill(difference: Difference): Body | undefined {
  const { kind, path, before, after } = difference;
  const skill = after ?? before;
  if (kind === 'changed' || path.length !== 2 || path[0] !== 'skills' || !isJsonObject(skill))
    return undefined;
  if (typeof skill.text !== 'string')
    return { summary: inline(skill.description), lines: linesOf(difference) };
  const files = isJsonObject(skill.files) ? Object.keys(skill.files) : [];
  return {
    summary: [countOf(countLines(skill.text, skill.text.length - 1), 'line'), ...files.map(inline)].join(
      ', ',
    ),
    lines: whole(kind, skill.text.replace(/\n$/, '')),
  };
}

function otherValue(difference: Difference): Body {
  const values = [difference.before, difference.after].filter((value) => value !== undefined);
  const summary = values.map(inline).join(' → ');
  const isLine = (value: unknown): boolean => typeof value === 'string' && !value.includes('\n');
  const isShort = summary.length <= SHORT && (!difference.lines || values.every(isLine));
  return { ...(isShort && { summary }), lines: linesOf(difference) };
}

/** One difference as data for a page of your own. `diffLines` prints the same. */
export function describeDifference(difference: Difference): DescribedDifference {
  const masked = maskDifference(difference);
  const { kind, path, privilege } = masked;
  if (!privilege)
    return { label: kind, subject: safe(formatPath(path)), ...(wholeSkill(masked) ?? otherValue(masked)) };
  return {
    label: privilege.change === 'gained' ? 'looser' : 'tighter',
    subject: safe(privilege.description),
    lines: [],
  };
}
