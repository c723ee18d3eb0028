import type { ReportEntry } from '../../validators/index.ts';

/** What stands between an output and an agent that works. */
export const obstaclesIn = (report: readonly ReportEntry[]): ReportEntry[] =>
  report.filter(({ impact }) => impact === 'breaks' || impact === 'setup');
