import { textOf } from '../internal/text/index.ts';
import type { FormatDefinition } from '../model/format.ts';
import type { ReadOptions } from '../model/options.ts';
import { Reader } from '../model/reader.ts';
import { type Finding, type Issue, ValidationError } from '../validators/index.ts';
import { contentOf, type Input } from './input.ts';
import { masked } from './laws/privacy.ts';
import { locator, type Position } from './locate.ts';
import { type Identified, identify } from './open.ts';
import { acceptAndRead } from './read.ts';

/** A finding and its place. The line and column are known wherever the input was text. */
export interface PlacedFinding extends Finding, Partial<Position> {
  /** In a folder or a zip, the file that holds it. */
  readonly file?: string;
}

export interface Validation<Id extends string = string> {
  /** Absent where the input has no known format. */
  readonly format?: Id;
  /** What the spec or the real consumer refuses (errors), or may ignore or misread (warnings). */
  readonly findings: PlacedFinding[];
}

const asErrors = (issues: readonly Issue[]): Finding[] =>
  issues.map((issue) => ({ ...issue, severity: 'error' }));

export function validate(
  formats: readonly FormatDefinition[],
  given: unknown,
  options: ReadOptions,
): Validation {
  let found: Identified | undefined;
  let findings: readonly Finding[];
  try {
    found = identify(formats, given, options);
    findings = check(found);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    findings = asErrors(error.issues);
  }
  if (!found) return { findings: findings.map(masked) };
  return { format: found.format.id, findings: place(findings, found.input).map(masked) };
}

function check({ format, input, name }: Identified): readonly Finding[] {
  const reader = new Reader(name);
  if (input.kind === 'json' && format.lint)
    return format.lint(contentOf(input), () => acceptAndRead(format, input, reader).agent);
  const { agent, origin, draft } = acceptAndRead(format, input, reader);
  return [
    ...asErrors(input.kind === 'folder' ? [] : (format.errors?.(draft()) ?? [])),
    ...reader.mismatches(),
    ...reader.findings,
    ...(format.lint?.(contentOf(input), () => ({ ...agent, origin })) ?? []),
  ];
}

function place(findings: readonly Finding[], input: Input): PlacedFinding[] {
  if (findings.length === 0) return [];
  if (input.kind !== 'folder') {
    const locate = input.text === undefined ? undefined : locator(input.text, input.kind === 'json');
    return findings.map((finding) => ({ ...locate?.(finding.path), ...finding }));
  }
  const locators = new Map<string, ReturnType<typeof locator> | undefined>();
  return findings.map((finding) => {
    const [first, ...inside] = finding.path;
    if (first === undefined) return finding;
    const file = String(first);
    if (!locators.has(file) && finding.code !== 'limit' && finding.code !== 'unreadable') {
      const text = input.tree.file(file) ? textOf(input.tree.content(file)) : undefined;
      locators.set(file, text === undefined ? undefined : locator(text, /\.json$/i.test(file)));
    }
    return { ...locators.get(file)?.(inside), ...finding, file };
  });
}
