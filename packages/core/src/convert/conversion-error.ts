import { listIssues } from '../internal/issues/index.ts';
import type { Issue } from '../validators/index.ts';

/** In the order in which they name a refusal that has several causes. */
export const refusalCodes = ['missing', 'restrictions', 'too-large', 'lossy'] as const;

export type RefusalCode = (typeof refusalCodes)[number];

/** One cause of a refusal. Its path is in the target for `missing`, and otherwise in the source. */
export interface Refusal extends Issue {
  readonly code: RefusalCode;
}

/** The input is valid, but converting it would invent, cut or loosen something. `issues` lists every cause. */
export class ConversionError extends Error {
  override readonly name = 'ConversionError';
  readonly code: RefusalCode;
  readonly issues: readonly Refusal[];

  constructor(issues: readonly Refusal[]) {
    super(listIssues('The conversion was refused:', issues));
    this.code = refusalCodes.find((code) => issues.some((issue) => issue.code === code)) ?? 'lossy';
    this.issues = issues;
  }
}
