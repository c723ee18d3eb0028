import { send } from '@agentfmt/core/internal/http';
import type { Network } from './network.ts';

/** A `Date` header leaves out the milliseconds. */
const RESOLUTION = 1000;

/**
 * The milliseconds to add to our time to get Jetstream's, erring towards an earlier time. It is 0 where the clocks
 * may agree, or the server's cannot be read: a browser hides the header.
 */
export async function clockOffset({ jetstreamUrl, fetch, timeout, signal }: Network): Promise<number> {
  const asked = Date.now();
  const url = new URL('/', jetstreamUrl.replace(/^ws/, 'http'));
  // The stream itself reports a server that cannot be reached.
  const reply = await send(url, { method: 'HEAD', fetch, timeout, signal }).catch(() => undefined);
  const answered = Date.now();
  const theirs = Date.parse(reply?.headers.get('date') ?? '');
  return theirs > answered || theirs + RESOLUTION < asked ? theirs - answered : 0;
}
