import { join } from 'node:path';
import type { AppliedFix, PlacedFinding } from '@agentfmt/core';
import { issueAt } from '@agentfmt/core/internal/issues';
import { findingLine } from '../shared/failure.ts';
import { diskPathOf, labelOf } from '../shared/inputs.ts';
import { paint, safe } from '../shared/terminal.ts';
import type { Result } from './check.ts';
import type { ValidateFlags } from './flags.ts';

/** What was fixed, what is left, and the verdict if it is good. `given` is the path on the command line. */
export function resultLines(given: string, result: Result, { dryRun }: ValidateFlags): string[] {
  const { input, ok, format, issues, fixes = [] } = result;
  const verdict = paint('green', dryRun && fixes.length > 0 ? 'would be valid' : 'valid', process.stdout);
  return [
    ...fixes.map((one) => fixLine(given, one, dryRun ? 'would fix' : 'fixed')),
    ...issues.map((issue) =>
      findingLine(
        issue.file ? given : input,
        { ...issue, message: inFile(issue, issue.problem) },
        process.stdout,
      ),
    ),
    ...(ok ? [`${safe(labelOf(input))}: ${verdict}${format ? ` (${format})` : ''}`] : []),
  ];
}

/** The line starts with the file, so the message need not. */
const inFile = ({ file, path }: AppliedFix | PlacedFinding<string>, text: string): string =>
  issueAt('', path.slice(file ? 1 : 0), text).message;

function fixLine(given: string, fix: AppliedFix, word: string): string {
  const place = [fix.file ? join(diskPathOf(given), fix.file) : given, fix.line, fix.column]
    .filter(Boolean)
    .join(':');
  return `${paint('bold', safe(place), process.stdout)}: ${paint('green', word, process.stdout)}: ${safe(inFile(fix, fix.change))}`;
}
