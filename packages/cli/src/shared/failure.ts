import { join } from 'node:path';
import { ConversionError, type Issue, type PlacedFinding } from '@agentfmt/core';
import { diskPathOf, labelOf } from './inputs.ts';
import { issuesOf } from './issues.ts';
import { remedyLines } from './remedies.ts';
import { paint, safe } from './terminal.ts';

/** With the lines around them, a failure then stays within 25. */
const LISTED_ISSUES = 19;

/** `file:line:column: severity: message`, as editors read it. */
export function findingLine(
  input: string,
  { file, line, column, severity, message }: PlacedFinding<string>,
  stream?: NodeJS.WriteStream,
): string {
  const place = [file ? join(diskPathOf(input), file) : labelOf(input), line, column]
    .filter((part) => part !== undefined)
    .join(':');
  const text = file && message.startsWith(`${file}: `) ? message.slice(file.length + 2) : message;
  return `${paint('bold', safe(place), stream)}: ${paint(severity === 'error' ? 'red' : 'yellow', severity, stream)}: ${safe(text)}`;
}

/** Why an input was not converted and, for a refusal, the flags that would settle it. */
export function failureLines(
  input: string,
  error: unknown,
  { verbose }: { readonly verbose?: boolean | undefined } = {},
): string[] {
  const issues = issuesOf(error);
  const listed = verbose ? issues : pickIssues(issues);
  const more =
    issues.length > listed.length
      ? [`  and ${issues.length - listed.length} more; --json lists them all`]
      : [];
  if (!(error instanceof ConversionError)) {
    const formats = issues.find(({ code }) => code === 'ambiguous-format')?.params?.values ?? [];
    return [
      ...listed.map((issue) => findingLine(input, { ...issue, severity: 'error' })),
      ...more,
      ...(formats.length > 0 ? [`Add ${formats.map((format) => `--from ${format}`).join(' or ')}.`] : []),
    ];
  }
  return [
    `${paint('bold', safe(labelOf(input)))}: ${paint('red', 'refused')}, and nothing was written`,
    ...listed.map(({ code, message }) => `  ${paint('red', code.padEnd(12))}  ${safe(message)}`),
    ...more,
    ...remedyLines('To go ahead', error.issues),
  ];
}

/** As many as fit, in their order. Each code gets its turn, so that many of one kind hide no other. */
function pickIssues(issues: readonly Issue<string>[]): Issue<string>[] {
  const counts = new Map<string, number>();
  const turns = issues.map((issue) => {
    counts.set(issue.code, (counts.get(issue.code) ?? 0) + 1);
    return { issue, turn: counts.get(issue.code) ?? 0 };
  });
  const chosen = new Set(turns.toSorted((a, b) => a.turn - b.turn).slice(0, LISTED_ISSUES));
  return turns.flatMap((entry) => (chosen.has(entry) ? entry.issue : []));
}
