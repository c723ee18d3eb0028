import { join, resolve } from 'node:path';
import { listWords } from '@agentfmt/core/internal/text';
import { type LeftOut, planInit } from '@agentfmt/core/node';
import { commandName } from '../shared/command-name.ts';
import { changeLines, changeSummary, commit, dryRunNote } from '../shared/commit.ts';
import { hasTerminal } from '../shared/confirm.ts';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { issuesOf } from '../shared/issues.ts';
import { clip, print, printJson, safe, shellWord, tell } from '../shared/terminal.ts';
import type { InitFlags } from './flags.ts';
import { askForOptions } from './questions.ts';

export async function init(folder: string, { yes, dryRun, json }: InitFlags): Promise<void> {
  if (folder === '') throw new UsageError("the folder's name is empty");
  if (json) return initAsJson(folder, dryRun);
  const options = !yes && hasTerminal() ? await askForOptions(folder) : {};
  const { config, starter, leftOut, writes } = planInit(folder, options);
  const changes = await commit(writes, { dryRun });
  for (const line of leftOutLines(leftOut)) tell(line);
  if (dryRun) {
    print(...changeLines(changes));
    return tell(dryRunNote(changes, {}));
  }
  const sources = listWords(
    config.agents.map(({ source }) => (source === '.' ? 'an agent in the folder' : source)),
  );
  const next = config.agents.some(({ targets }) => targets.length > 0)
    ? 'To write the targets, run:'
    : 'Add a target to it, and then run:';
  const move = resolve(folder) === resolve() ? '' : `cd ${shellWord(folder)} && `;
  tell(
    changeSummary(changes),
    safe(`${starter ? `The new agent is in ${join(folder, sources)}` : `Found ${sources}`}. ${next}`),
    safe(`  ${move}${commandName()} sync`),
  );
}

/** A repository may hold hundreds of pages. */
const SHOWN = 10;

function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  const lines = leftOut.slice(0, SHOWN).map(({ source, target, issues: [issue] }) => {
    const what = target ? `the ${target.to} target of ${source}` : `${source}, which is not a valid agent`;
    return `Left out ${safe(what)}: ${clip(issue?.message ?? '')}`;
  });
  const [example] = leftOut.flatMap(({ target }) => (target ? JSON.stringify(target) : []));
  return [
    ...lines,
    ...(leftOut.length > SHOWN ? [`and ${leftOut.length - SHOWN} more.`] : []),
    ...(example
      ? [
          `To have such a target, add it to agentfmt.json, as in ${safe(example)}. Sync then says what it needs.`,
        ]
      : []),
  ];
}

async function initAsJson(folder: string, dryRun: boolean | undefined): Promise<void> {
  try {
    const { config, leftOut, writes } = planInit(folder);
    printJson({ ok: true, config, leftOut, changes: await commit(writes, { dryRun }) });
  } catch (error) {
    printJson({ ok: false, issues: issuesOf(error) });
    process.exitCode = EXIT_FAILURE;
  }
}
