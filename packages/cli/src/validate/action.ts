import { countOf } from '@agentfmt/core/internal/text';
import { applyWrites, planWrites } from '@agentfmt/core/node';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { STDIN } from '../shared/inputs.ts';
import { print, printJson, tell } from '../shared/terminal.ts';
import { type Checked, check } from './check.ts';
import type { ValidateFlags } from './flags.ts';
import { resultLines } from './lines.ts';

export async function validateInputs(paths: readonly string[], flags: ValidateFlags): Promise<void> {
  if (flags.dryRun && !flags.fix) throw new UsageError('--dry-run needs --fix, since nothing else writes.');
  if (flags.fix && paths.includes(STDIN))
    throw new UsageError('--fix edits files in place, so it cannot take standard input.');
  const checked: Checked[] = [];
  for (const path of new Set(paths)) checked.push(await check(path, flags));
  const targets = checked.flatMap(({ target }) => target ?? []);
  if (targets.length > 0) {
    const plan = planWrites(targets);
    if (!flags.dryRun) await applyWrites(plan, { force: true });
  }

  const results = checked.flatMap((one) => one.results);
  const elsewhere = checked.flatMap((one) => one.elsewhere);
  const passed = results.filter(({ ok }) => ok).length;
  if (passed < results.length) process.exitCode = EXIT_FAILURE;
  if (flags.json) return printJson({ results, ...(elsewhere.length > 0 && { elsewhere }) });
  for (const { path, results: own } of checked)
    print(...own.flatMap((result) => resultLines(path, result, flags)));
  if (paths.length > 1 || checked.some(({ isGroup }) => isGroup)) {
    const others =
      elsewhere.length > 0 ? `; ${elsewhere.length} not checked, as their files are not here` : '';
    print('', `${passed} of ${countOf(results.length, 'input')} valid${others}`);
  }
  tell(...checked.flatMap(({ note }) => note ?? []));
  if (flags.dryRun) tell('This was a dry run, so nothing was written.');
}
