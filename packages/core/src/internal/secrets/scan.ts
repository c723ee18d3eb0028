import { type Finding, type Issue, type Path, ValidationError } from '../../validators/index.ts';
import { issueAt } from '../issues/index.ts';
import { GUESSED, locateKeys, locateKnownKeys } from './keys.ts';
import { maskSecrets, maskSpan } from './mask.ts';
import { locateSecrets, type Span } from './patterns.ts';

/** A credential, and where it is. No field holds it whole, not even `path` where it is a key. */
export interface SecretFinding extends Issue {
  readonly code: 'secret';
  /** Such as `GitHub token`. */
  readonly kind: string;
  /** Its first four characters and `…`. */
  readonly masked: string;
  /** Within the string at `path`, from 1. */
  readonly line: number;
}

/** Places link to their parents, so that a path costs nothing until a finding needs it. */
interface Place {
  readonly value: unknown;
  readonly key?: string | number;
  readonly parent?: Place;
}

const MAX_FINDINGS = 100;

function pathOf(place: Place): Path {
  const path: (string | number)[] = [];
  for (let at: Place | undefined = place; at?.key !== undefined; at = at.parent) {
    path.push(typeof at.key === 'string' ? maskSecrets(at.key) : at.key);
  }
  return path.reverse();
}

type Locate = (text: string) => Span[];

function scanText(text: string, place: Place, findings: SecretFinding[], locate: Locate): void {
  let line = 1;
  let position = 0;
  for (const span of locate(text).slice(0, MAX_FINDINGS - findings.length)) {
    for (; position < span.start; position++) if (text[position] === '\n') line++;
    const masked = maskSpan(text, span);
    const problem = `${span.kind} (${masked})${line > 1 ? ` on line ${line}` : ''}`;
    findings.push({
      ...issueAt('secret', pathOf(place), problem),
      code: 'secret',
      kind: span.kind,
      masked,
      line,
    });
  }
}

function scan(value: unknown, locate: Locate): SecretFinding[] {
  const findings: SecretFinding[] = [];
  const seen = new Set<object>();
  const pending: Place[] = [{ value }];
  for (let place = pending.pop(); place && findings.length < MAX_FINDINGS; place = pending.pop()) {
    const { key, value } = place;
    if (typeof key === 'string') scanText(key, place, findings, locate);
    if (typeof value === 'string') scanText(value, place, findings, locate);
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    const children = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    for (const [key, child] of children.reverse()) pending.push({ value: child, key, parent: place });
  }
  return findings;
}

/** The first 100 credentials in any string or key of a JSON value, in document order. */
export function findSecrets(value: unknown): SecretFinding[] {
  return scan(value, locateSecrets);
}

/** Like `findSecrets`, less obvious placeholders. */
export const findKnownKeys = (value: unknown): SecretFinding[] => scan(value, locateKnownKeys);

/** Those, and the keys that only a setting's name or a URL gives away. */
export const findKeys = (value: unknown): SecretFinding[] => scan(value, locateKeys);

/** A finding for each key in the value at `at`. One of a known form is an error in a document that `isPublished`. */
export const lintKeys = (value: unknown, isPublished: boolean, at: Path = []): Finding<'secret'>[] =>
  findKeys(value).map((key) => ({
    ...issueAt('secret', [...at, ...key.path], `whoever gets this file gets a credential: ${key.problem}`),
    severity: isPublished && key.kind !== GUESSED ? 'error' : 'warning',
  }));

/**
 * The first step before a document leaves the machine. Run it ahead of validation, whose messages quote values.
 *
 * @throws {ValidationError} whose `issues` are the findings, each with the code `secret`.
 */
export function refuseSecrets(document: unknown): void {
  const findings = findSecrets(document);
  if (findings.length === 0) return;
  throw new ValidationError(
    findings,
    'Nothing was sent. Remove these credentials, or write a short placeholder such as <token>:',
  );
}
