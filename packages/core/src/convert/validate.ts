import { checkFrontmatter } from '../formats/houston/rules/lint.ts';
import { mappingFor } from '../formats/index.ts';
import { demandVersion } from '../formats/shared/spec.ts';
import { issueAt } from '../internal/issues/index.ts';
import { type Finding, type Issue, ValidationError } from '../validators/index.ts';
import { type Detected, detect } from './detect.ts';
import { locator, type Position } from './locate.ts';
import type { Mapping, Reading } from './mapping.ts';
import type { Format, ReadOptions } from './types.ts';

/** A finding and its place. The line and column are known where the input was text, or the fault is in a file's syntax. */
export interface PlacedFinding extends Finding, Partial<Position> {
  /** In a folder or a package, the file that holds it. */
  readonly file?: string;
}

export interface Validation {
  /** Absent where the input has no known format. */
  readonly format?: Format;
  /** What the spec or the real consumer refuses (errors), or may ignore or misread (warnings). */
  readonly findings: PlacedFinding[];
}

const asErrors = (issues: readonly Issue[]): Finding[] =>
  issues.map((issue) => ({ ...issue, severity: 'error' }));

/** Checks any input that `convert` takes. Bad input is never thrown, but listed among the findings. */
export function validate(input: unknown, { from, name }: ReadOptions = {}): Validation {
  let detected: Detected | undefined;
  let findings: Finding[];
  try {
    detected = detect(input, from);
    findings = check(mappingFor(detected.format), detected, name);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    findings = asErrors(error.issues);
  }
  return detected ? { format: detected.format, findings: place(findings, detected) } : { findings };
}

function check(mapping: Mapping, { format, document }: Detected, name: string | undefined): Finding[] {
  demandVersion(document, mapping);
  if (mapping.lint) return mapping.lint(document);
  const reading = mapping.read(mapping.accept?.(document).document ?? document, name);
  const skipped = mapping.errors?.(reading.draft?.() ?? {}) ?? [];
  return [
    ...asErrors(skipped),
    ...doubts(reading, format).map((issue): Finding => ({ ...issue, severity: 'warning' })),
  ];
}

function doubts({ agent, notes = [] }: Reading, format: Format): Issue[] {
  const texts = agent.skills.flatMap(({ text }) => text ?? []);
  const repairs = [
    ...notes,
    ...texts.flatMap(({ path, change }) => (change ? { path, message: change } : [])),
  ];
  const hidden = format.startsWith('houston')
    ? texts.flatMap(({ path, value }) => checkFrontmatter(path, value) ?? [])
    : [];
  return [...repairs.map(({ path, message }) => issueAt('reading', path, message)), ...hidden];
}

function place(findings: Finding[], { format, document, text }: Detected): PlacedFinding[] {
  if (findings.length === 0) return findings;
  if (text !== undefined) {
    const locate = locator(text, typeof document !== 'string');
    return findings.map((finding) => ({ ...locate(finding.path), ...finding }));
  }
  const holdsFiles = format === 'claude' || format.startsWith('houston-');
  return findings.map((finding) =>
    holdsFiles && finding.path[0] ? { ...finding, file: String(finding.path[0]) } : finding,
  );
}
