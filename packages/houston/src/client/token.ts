import { AuthError, withTimeout } from '@agentfmt/core/internal/http';
import type { HoustonClientOptions } from './types.ts';

/** When a JWT stops being valid. The signature is the store's to check. */
function expiryOf(token: string): Date | undefined {
  const [, payload = ''] = token.split('.');
  try {
    const { exp } = JSON.parse(atob(payload.replaceAll('-', '+').replaceAll('_', '/')));
    return typeof exp === 'number' ? new Date(exp * 1000) : undefined;
  } catch {
    return undefined;
  }
}

/** A token that is fit to send. A function that gives an expired one is asked to refresh it. */
export async function getToken(
  source: HoustonClientOptions['token'],
  options: { refresh: boolean; timeout: number; signal: AbortSignal | undefined },
): Promise<string> {
  const { refresh, timeout, signal } = options;
  const ask = async (): Promise<string | null | undefined> =>
    typeof source === 'function' ? source({ refresh }) : source;
  const given = await withTimeout(ask, timeout, signal).catch((cause) => {
    signal?.throwIfAborted();
    throw new AuthError('The token function failed, or took too long.', { cause });
  });
  const token = given?.trim().replace(/^Bearer\s+/i, '');
  if (!token) throw new AuthError('This call needs a token, and there is none. Sign in first.');
  if (!/^[!-~]+$/.test(token))
    throw new AuthError('The token contains a space or another character that is not allowed.');
  const expiry = expiryOf(token);
  if (expiry && expiry.getTime() <= Date.now()) {
    if (typeof source === 'function' && !refresh) return getToken(source, { ...options, refresh: true });
    throw new AuthError(
      `The token expired at ${expiry.toISOString()}, by this machine's clock, so nothing was sent.`,
      {
        code: 'token_expired',
      },
    );
  }
  return token;
}
