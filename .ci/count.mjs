// Prints the closing line from vitest's JSON results, and fails if any test was skipped or any run left none.
import { existsSync, readFileSync } from 'node:fs';

const runs = process.argv
  .slice(2)
  .map((path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}));
const sum = (key) => runs.reduce((total, run) => total + (run[key] ?? 0), 0);
const [passed, failed, total] = ['numPassedTests', 'numFailedTests', 'numTotalTests'].map(sum);
const skipped = total - passed - failed;

console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
if (passed < total || runs.some((run) => !run.numPassedTests)) process.exitCode = 1;
