import { brand } from '../internal/brand/index.ts';
import { type Issue, listIssues } from './issue.ts';

/** The input is not what its format requires. Fix what `issues` lists, and try again. */
export class ValidationError extends Error {
  static {
    brand(ValidationError, 'ValidationError');
  }

  override readonly name = 'ValidationError';
  declare readonly issues: readonly Issue[];

  constructor(issues: readonly Issue[], headline = 'The input is not valid:') {
    super(listIssues(headline, issues));
    this.issues = issues;
  }
}
