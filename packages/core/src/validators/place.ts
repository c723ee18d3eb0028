import { type Issue, type IssueParams, issueAt, type Path } from './issue.ts';
import type { SpecCode } from './issue-code.ts';

/** Where a guard is in a document, while it lists issues. */
export interface Place {
  readonly issues: Issue<SpecCode>[];
  readonly path: Path;
  /** The object or array that holds the value. */
  readonly owner?: object;
}

/**
 * A generated check, which returns whether to go on. Without a place, it stops at the first fault, so that is its
 * verdict. With one, it notes each fault there, and stops only when the list is full.
 */
export type Guard = (value: unknown, at?: Place) => boolean;

/** The place of `owner[key]`. */
export function below(parent: Place | undefined, owner: object, key: string | number): Place | undefined {
  // Most faults are near the root, where a spread would take a tenth of the time.
  return parent && { issues: parent.issues, path: parent.owner ? [...parent.path, key] : [key], owner };
}

/** Adds an issue, and returns whether there is room for more. */
export function note(at: Place, code: SpecCode, problem: string, params?: IssueParams): boolean {
  const most = 100;
  const hasRoom = at.issues.length < most;
  at.issues.push(
    hasRoom
      ? issueAt(code, at.path, problem, params)
      : issueAt('more-issues', [], `Only the first ${most} issues are listed.`),
  );
  return hasRoom;
}
