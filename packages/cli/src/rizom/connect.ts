import { RizomClient } from '@agentfmt/rizom';
import { confirm, hasTerminal, loadPrompts } from '../shared/confirm.ts';
import { UsageError } from '../shared/exit.ts';
import { proxyFromEnvironment } from '../shared/proxy.ts';
import { safe } from '../shared/terminal.ts';
import { type AccountFlags, LOCAL_VARIABLE, type NetworkFlags, PASSWORD_VARIABLE } from './flags.ts';
import { throwIfFlagError } from './outcome.ts';

export function clientFor(flags: NetworkFlags): RizomClient {
  try {
    // A variable that is set to nothing counts as unset.
    return new RizomClient({
      plcUrl: flags.plcUrl || undefined,
      handleResolverUrl: flags.handleResolverUrl || undefined,
      relayUrl: flags.relayUrl || undefined,
      jetstreamUrl: flags.jetstreamUrl || undefined,
      allowLocal: flags.allowLocal || /^(?:1|true|yes)$/i.test(process.env[LOCAL_VARIABLE]?.trim() ?? ''),
      proxy: proxyFromEnvironment(),
      timeout: flags.timeout && flags.timeout * 1000,
    });
  } catch (error) {
    throwIfFlagError(error);
    throw error;
  }
}

export function requireAccount({ account }: Pick<AccountFlags, 'account'>): string {
  if (account) return account;
  throw new UsageError('name the account that holds the card, with --account HANDLE or RIZOM_ACCOUNT');
}

async function readPassword(account: string): Promise<string> {
  const given = process.env[PASSWORD_VARIABLE]?.trim();
  if (given) return given;
  if (!hasTerminal())
    throw new UsageError(`cannot ask without a terminal; set ${PASSWORD_VARIABLE} to an app password`);
  const { password } = await loadPrompts();
  const answer = await password({ message: `App password of ${safe(account)}`, output: process.stderr });
  if (typeof answer === 'string' && answer.trim()) return answer.trim();
  throw new Error('No password was given, so nothing was changed.');
}

/** Runs `work` in a session of its own, which is revoked afterwards. */
export async function asAccount<T>(
  flags: AccountFlags,
  work: (client: RizomClient, did: string) => Promise<T>,
): Promise<T> {
  const identifier = requireAccount(flags);
  const client = clientFor(flags);
  // Where the question that comes later cannot be asked, this fails before the password is sent.
  if (!flags.dryRun && !hasTerminal()) await confirm('', flags);
  const { did } = await client.login({ identifier, password: await readPassword(identifier) });
  try {
    return await work(client, did);
  } finally {
    // The work stands either way, and a session that is not revoked expires.
    await client.logout().catch(() => {});
  }
}

export async function requireConsent(question: string, flags: AccountFlags): Promise<void> {
  if (!(await confirm(safe(question), flags))) throw new Error('Cancelled, so nothing was changed.');
}
