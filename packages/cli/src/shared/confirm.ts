import { UsageError } from './exit.ts';

/** Asks a question whose default is no. Where nobody can answer, only `--yes` goes ahead. */
export async function confirm(question: string, { yes }: { yes?: boolean | undefined }): Promise<boolean> {
  if (yes) return true;
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new UsageError('there is no terminal to ask on; add --yes to go ahead');
  const prompts = await import('@clack/prompts');
  return (await prompts.confirm({ message: question, initialValue: false, output: process.stderr })) === true;
}
