import { UsageError } from './exit.ts';

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** The prompts, with Ctrl-D as a way to cancel. By default it ends the process with no answer, and so with exit 0. */
export async function loadPrompts(): Promise<typeof import('@clack/prompts')> {
  const prompts = await import('@clack/prompts');
  prompts.updateSettings({ aliases: { '\u0004': 'cancel' } });
  return prompts;
}

/** Asks a question whose default is no. Where nobody can answer, only `--yes` goes ahead. */
export async function confirm(question: string, { yes }: { yes?: boolean | undefined }): Promise<boolean> {
  if (yes) return true;
  if (!hasTerminal()) throw new UsageError('cannot ask without a terminal; add --yes to go ahead');
  const prompts = await loadPrompts();
  return (await prompts.confirm({ message: question, initialValue: false, output: process.stderr })) === true;
}
