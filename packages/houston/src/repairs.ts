import { isJsonObject, quote, type Shape, shapeAt, suggest } from '@agentfmt/core/internal/issues';
import type { Path, ReportEntry } from '@agentfmt/core/validators';

/** An object in a working copy, with where it is and the report of what is done to it. */
export interface WorkingObject {
  readonly fields: Record<string, unknown>;
  readonly path: Path;
  readonly report: ReportEntry[];
}

/** A copy of the parts that the spec knows, without its null fields. The rest is reported as dropped. */
export function copyKnown(shape: Shape, value: unknown, path: Path, report: ReportEntry[]): unknown {
  const { items, fields } = shape;
  if (items && Array.isArray(value))
    return value.map((item, index) => copyKnown(items, item, [...path, index], report));
  if (!fields || !isJsonObject(value)) return value;
  const copy: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(value)) {
    const known = shapeAt(shape, [key]);
    if (part === undefined) continue;
    if (known && part !== null) {
      copy[key] = copyKnown(known, part, [...path, key], report);
      continue;
    }
    const meant = suggest(key, Object.keys(fields));
    const unknown = `AgentIR has no such field${meant ? `; did you mean ${quote(meant)}?` : ''}`;
    report.push({
      kind: 'dropped',
      impact: 'loses',
      path: [...path, key],
      message: known ? 'a field cannot be null' : unknown,
    });
  }
  return copy;
}

/** The object at `key`, made if it is absent. Undefined where something else is there, which is beyond repair. */
export function objectAt({ fields, path, report }: WorkingObject, key: string): WorkingObject | undefined {
  fields[key] ??= {};
  const inner = fields[key];
  return isJsonObject(inner) ? { fields: inner, path: [...path, key], report } : undefined;
}

/** A field's text: empty if it is absent, and undefined if it is not text. */
export function textAt({ fields }: WorkingObject, key: string): string | undefined {
  const value = fields[key] ?? '';
  return typeof value === 'string' ? value : undefined;
}

/** Sets a field and reports it, unless it has that value already. */
export function repairField(
  { fields, path, report }: WorkingObject,
  key: string,
  value: string,
  reason: string,
  kind?: 'shortened',
): void {
  const before = fields[key];
  if (before === value) return;
  fields[key] = value;
  const message = `set to ${quote(value)}: ${reason}`;
  report.push({
    kind: kind ?? (before === undefined ? 'defaulted' : 'changed'),
    impact: kind === 'shortened' ? 'loses' : 'none',
    path: [...path, key],
    message,
  });
}

/** Respells each word of a list, and drops those that are then still invalid, repeats, or past `keep`. */
export function repairWords(
  { fields, path, report }: WorkingObject,
  key: string,
  rule: { readonly pattern: RegExp; readonly respell: (word: string) => string; readonly keep?: number },
): void {
  const words = fields[key];
  if (!Array.isArray(words)) return;
  const kept = new Set<string>();
  for (const [index, word] of words.entries()) {
    const note = (kind: ReportEntry['kind'], message: string): void => {
      report.push({
        kind,
        impact: kind === 'dropped' ? 'loses' : 'none',
        path: [...path, key, index],
        message,
      });
    };
    const spelt = typeof word === 'string' ? rule.respell(word) : undefined;
    if (spelt === undefined) note('dropped', 'it is not text');
    else if (!rule.pattern.test(spelt))
      note('dropped', `${quote(word)} is not in a form that the store accepts for ${key}`);
    else if (kept.has(spelt)) note('dropped', `${quote(word)} is a repeat`);
    else if (kept.size === rule.keep) note('dropped', `${quote(word)} is over the limit of ${rule.keep}`);
    else {
      kept.add(spelt);
      if (spelt !== word) note('changed', `${quote(word)} is spelt ${quote(spelt)} in the store`);
    }
  }
  fields[key] = [...kept];
}
