import { type PlacedFinding, type Validation, validate } from '@agentfmt/core';
import { EXIT_FAILURE } from '../shared/exit.ts';
import { expandInputs } from '../shared/expand.ts';
import { findingLine } from '../shared/failure.ts';
import { labelOf, loadInput } from '../shared/inputs.ts';
import { issuesOf, masked } from '../shared/issues.ts';
import { paint, plural, print, printJson, safe } from '../shared/terminal.ts';
import type { ValidateFlags } from './command.ts';

export async function validateInputs(paths: readonly string[], flags: ValidateFlags): Promise<void> {
  const { inputs, isBatch } = expandInputs(paths);
  const results = [];
  for (const input of inputs) {
    const { format, findings: found } = await check(input, flags);
    const findings = found.map(masked);
    const ok = !findings.some(({ severity }) => severity === 'error' || flags.strict);
    results.push({ input, ok, format, issues: findings });
    if (flags.json) continue;
    const verdict = `${safe(labelOf(input))}: ${paint('green', 'valid', process.stdout)} (${format})`;
    print(
      ...findings.map((finding) => findingLine(input, finding, process.stdout)),
      ...(ok ? [verdict] : []),
    );
  }
  const failed = results.filter(({ ok }) => !ok).length;
  if (flags.json) printJson({ results });
  else if (isBatch) print('', `${results.length - failed} of ${plural(results.length, 'input')} valid`);
  if (failed > 0) process.exitCode = EXIT_FAILURE;
}

async function check(input: string, { from }: ValidateFlags): Promise<Validation> {
  try {
    const { content, name } = await loadInput(input);
    return validate(content, { from, name });
  } catch (error) {
    return { findings: issuesOf(error).map((issue): PlacedFinding => ({ ...issue, severity: 'error' })) };
  }
}
