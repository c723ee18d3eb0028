import { text as readAll } from 'node:stream/consumers';
import { issueAt } from '@agentfmt/core/internal/issues';
import type { Answer, AnswerState, Attachment } from '@agentfmt/rizom';
import { issuesOf } from '../shared/issues.ts';
import {
  clip,
  paint,
  print,
  printError,
  safe,
  safeLines,
  shellWord,
  showProgress,
  tell,
} from '../shared/terminal.ts';
import { clientFor } from './connect.ts';
import type { NetworkFlags } from './flags.ts';
import { runCommand } from './outcome.ts';

interface AskFlags extends NetworkFlags {
  context?: string;
  task?: string;
  /** In seconds. */
  maxWait?: number;
  allowUnverified?: boolean;
}

const UNFINISHED: Record<Exclude<AnswerState, 'completed'>, string> = {
  'input-required': 'The brain needs more input',
  'auth-required': 'The brain needs you to sign in, which agentfmt cannot do',
  failed: 'The brain failed',
  rejected: 'The brain declined the task',
  canceled: 'The brain cancelled the task',
};

const PROGRESS_LENGTH = 60;

function describe(attachment: Attachment): string {
  if (attachment.kind === 'data') return 'data';
  return `a file${attachment.name ? `, ${clip(attachment.name)}` : ''}`;
}

function show({ state, text, attachments, contextId, taskId, brain }: Answer): void {
  const isWaiting = state === 'input-required';
  const words = safeLines(text.replaceAll('\r\n', '\n').trimEnd());
  if (brain.problem) tell(`${paint('yellow', 'unverified')}: ${safe(brain.problem.message)}`);
  // Only an answer or a question goes to stdout. On stderr the brain gets one line, so that it cannot pose as us.
  if (state !== 'completed' && !isWaiting)
    printError(`${UNFINISHED[state]}${text && `: ${clip(text, 1000)}`}`);
  else if (words) print(words);
  tell(...attachments.map((attachment) => `The answer also has ${describe(attachment)}. --json gives it.`));
  const ids = Object.entries({ context: contextId, task: isWaiting && taskId })
    .flatMap(([flag, id]) => (id ? `--${flag} ${shellWord(safe(id))}` : []))
    .join(' ');
  if (isWaiting) tell(`${UNFINISHED[state]}. To reply, ask again with ${ids}`);
  else if (state === 'completed' && ids) tell(`To go on with this conversation, add ${ids}`);
}

export async function ask(brain: string, message: string, flags: AskFlags): Promise<void> {
  const client = clientFor(flags);
  const text = message === '-' ? await readAll(process.stdin) : message;
  // So that the brain is told to stop.
  const interruption = new AbortController();
  const interrupted = Object.assign(new Error('Stopped before the answer came.'), {
    name: 'InterruptedError',
  });
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort(interrupted));
  return runCommand(brain, flags, async () => {
    const answer = await client
      .ask(brain, text, {
        contextId: flags.context,
        taskId: flags.task,
        maxWait: flags.maxWait && flags.maxWait * 1000,
        allowUnverified: flags.allowUnverified,
        onProgress: ({ text, note }) => showProgress(`Working… ${(text || note).slice(-PROGRESS_LENGTH)}`),
        signal: interruption.signal,
      })
      .finally(() => showProgress(''));
    if (!flags.json) show(answer);
    const { brain: found, ...output } = answer;
    const issues = [
      ...(output.state === 'completed' ? [] : [issueAt(output.state, [], UNFINISHED[output.state])]),
      ...(found.problem ? issuesOf(found.problem) : []),
    ];
    const { repo, verified } = found;
    return { ok: output.state === 'completed', repo, verified, output, ...(issues.length > 0 && { issues }) };
  });
}
