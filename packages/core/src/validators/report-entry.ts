import type { Path } from './issue.ts';

/** What became of one value on its way into another document. */
export interface ReportEntry {
  readonly kind: 'dropped' | 'shortened' | 'changed' | 'defaulted';
  /** In the target for `defaulted`. Otherwise in the source, where it covers all below it. */
  readonly path: Path;
  /** What happened and why. It does not repeat the path. */
  readonly message: string;
}
