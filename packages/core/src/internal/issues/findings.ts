import type { Finding, Issue, IssueParams, Path, SpecCode } from '../../validators/index.ts';
import { issueAt, quote } from '../../validators/issue.ts';
import type { IssueCode } from '../../validators/issue-code.ts';
import { type Shape, shapeAt, type UnknownKey } from '../../validators/shape.ts';
import { suggest } from '../../validators/suggest.ts';
import type { Checker } from '../../validators/validator.ts';

const MAX_FINDINGS = 100;

export const warning = (code: IssueCode, path: Path, problem: string, params?: IssueParams): Finding => ({
  ...issueAt(code, path, problem, params),
  severity: 'warning',
});

/** Issues as findings of one severity. It stops reading at 100, and a last finding then says so. */
export function collect<Code extends IssueCode>(
  severity: Finding['severity'],
  issues: Iterable<Issue<Code>>,
): Finding<Code | 'more-issues'>[] {
  const findings: Finding<Code | 'more-issues'>[] = [];
  for (const issue of issues) {
    if (findings.length === MAX_FINDINGS) {
      findings.push({
        ...issueAt('more-issues', [], `Only the first ${MAX_FINDINGS} ${severity}s are listed.`),
        severity,
      });
      break;
    }
    findings.push({ ...issue, severity });
  }
  return findings;
}

const isWithin = (path: Path, outer: Path): boolean => outer.every((key, index) => key === path[index]);

/** The emptiest value of a shape's type. */
function emptyValue({ types: [type], required = [], fields = {} }: Shape): unknown {
  if (type === 'object')
    return Object.fromEntries(required.map((key) => [key, fields[key] && emptyValue(fields[key])]));
  if (type === 'array') return [];
  return type === 'string' ? '' : type === 'boolean' ? false : 0;
}

/** Copies only the objects and lists along `path`. */
function replaceAt(value: unknown, [key, ...rest]: Path, part: unknown): unknown {
  if (key === undefined) return part;
  const inner = replaceAt((value as Record<string, unknown>)[key], rest, part);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...(value as object), [key]: inner };
}

/**
 * Runs a rule for valid documents on a value that has spec `issues`. The rule sees an empty value of the right
 * type in each faulty place, and what it says of those places is left out.
 */
export function checkValidParts<Document, Found extends Issue>(
  shape: Shape,
  rule: (document: Document) => readonly Found[],
  value: unknown,
  issues: readonly Issue[],
): Found[] {
  // `more-issues` is at the root too: with faults that are not listed, no part can be trusted.
  if (issues.some(({ path }) => path.length === 0)) return [];
  let document = value;
  // The deepest first, so that each path still leads somewhere.
  for (const { path } of issues.toSorted((a, b) => b.path.length - a.path.length)) {
    const place = shapeAt(shape, path);
    if (place) document = replaceAt(document, path, emptyValue(place));
  }
  return rule(document as Document).filter((found) => !issues.some(({ path }) => isWithin(found.path, path)));
}

/** A format's lint: the spec's issues as errors, and what `rules` finds in the rest. Errors come first. */
export function lintWith<Document, Code extends IssueCode>(
  spec: Checker<Document>,
  shape: Shape,
  rules: (document: Document) => readonly Finding<Code>[],
  value: unknown,
): Finding<SpecCode | Code>[] {
  const result = spec.safeParse(value);
  if (result.success) return [...rules(result.output)];
  const found = checkValidParts(shape, rules, value, result.issues);
  return [
    ...collect<SpecCode | Code>('error', [
      ...result.issues,
      ...found.filter(({ severity }) => severity === 'error'),
    ]),
    ...found.filter(({ severity }) => severity === 'warning'),
  ];
}

/** An issue for each key that the spec lacks. `outcome` says what comes of it, given the key it is a slip for. */
export function* unknownKeyIssues(
  keys: readonly UnknownKey[],
  outcome: (meant: string | undefined) => string,
): Generator<Issue<'unknown-key'>> {
  for (const { path, key, known } of keys) {
    const meant = suggest(key, known);
    if (meant)
      yield issueAt('unknown-key', path, `${outcome(meant)}; did you mean ${quote(meant)}?`, {
        suggestion: meant,
      });
    else yield issueAt('unknown-key', path, outcome(meant));
  }
}

/** Each value that came before, with its index and that of its first use. */
export function* repeats(
  values: readonly string[],
): Generator<{ value: string; index: number; first: number }> {
  const seen = new Map<string, number>();
  for (const [index, value] of values.entries()) {
    const first = seen.get(value);
    if (first === undefined) seen.set(value, index);
    else yield { value, index, first };
  }
}
