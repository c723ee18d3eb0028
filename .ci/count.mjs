// Prints the closing line from vitest's JSON results, and fails if any test was skipped.
import { readFileSync } from 'node:fs';

const { numPassedTests, numFailedTests, numTotalTests } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const skipped = numTotalTests - numPassedTests - numFailedTests;

console.log(`${numPassedTests} passed, ${numFailedTests} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
if (numPassedTests === 0 || numPassedTests < numTotalTests) process.exitCode = 1;
