import { join, resolve } from 'node:path';
import { listWords } from '@agentfmt/core/internal/text';
import { planInit } from '@agentfmt/core/node';
import { changeLines, changeSummary, commit, dryRunNote } from '../shared/commit.ts';
import { hasTerminal } from '../shared/confirm.ts';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { issuesOf } from '../shared/issues.ts';
import { print, printJson, safe, shellWord, tell } from '../shared/terminal.ts';
import type { InitFlags } from './flags.ts';
import { askForOptions } from './questions.ts';

export async function init(folder: string, { yes, dryRun, json }: InitFlags): Promise<void> {
  if (folder === '') throw new UsageError("the folder's name is empty");
  if (json) return initAsJson(folder, dryRun);
  const options = !yes && hasTerminal() ? await askForOptions(folder) : {};
  const { config, starter, writes } = planInit(folder, options);
  const changes = await commit(writes, { dryRun });
  if (dryRun) {
    print(...changeLines(changes));
    return tell(dryRunNote(changes, {}));
  }
  const sources = listWords(
    config.agents.map(({ source }) => (source === '.' ? 'an agent in the folder' : source)),
  );
  const move = resolve(folder) === resolve() ? '' : `cd ${shellWord(folder)} && `;
  tell(
    changeSummary(changes),
    safe(
      `${starter ? `The new agent is in ${join(folder, sources)}` : `Found ${sources}`}. To write the targets, run:`,
    ),
    safe(`  ${move}agentfmt sync`),
  );
}

async function initAsJson(folder: string, dryRun: boolean | undefined): Promise<void> {
  try {
    const { config, writes } = planInit(folder);
    printJson({ ok: true, config, changes: await commit(writes, { dryRun }) });
  } catch (error) {
    printJson({ ok: false, issues: issuesOf(error) });
    process.exitCode = EXIT_FAILURE;
  }
}
