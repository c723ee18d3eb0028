import { type Fetch, MalformedReplyError } from '@agentfmt/core/internal/http';
import { parseUrl } from '@agentfmt/core/internal/text';
import type { RequestInit as UndiciInit } from 'undici';
import { checkUrl } from '../client/address.ts';
import { loadDispatchers } from './dispatcher.ts';
import type { SafeTransportOptions } from './lookup.ts';

const MAX_REDIRECTS = 3;
const REDIRECTS = [301, 302, 303, 307, 308];

type Hop = (url: URL, init: RequestInit) => Promise<Response>;

async function loadHop(options: SafeTransportOptions): Promise<Hop> {
  const [{ fetch }, dispatcherFor] = await Promise.all([import('undici'), loadDispatchers(options)]);
  return async (url, init) => {
    checkUrl(url, options);
    // undici declares its own copies of the standard types.
    return (await fetch(url, {
      ...(init as UndiciInit),
      redirect: 'manual',
      dispatcher: dispatcherFor(url),
    })) as unknown as Response;
  };
}

function mayFollow({ method = 'GET', redirect = 'follow', headers }: RequestInit): boolean {
  const sent = new Headers(headers);
  return (
    redirect === 'follow' &&
    method.toUpperCase() === 'GET' &&
    !sent.has('authorization') &&
    !sent.has('cookie')
  );
}

/**
 * A `fetch` for untrusted URLs, and `RizomClient`'s default on Node. It connects only to public
 * addresses, over https. It follows up to three redirects, checking each, and only for a GET with no credentials.
 * The limits of time and size are the client's.
 */
export function createSafeFetch(options: SafeTransportOptions = {}): Fetch {
  let loading: Promise<Hop> | undefined;
  return async (start, init) => {
    loading ??= loadHop(options);
    const hop = await loading;
    let url = new URL(start);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await hop(url, init);
      const location = REDIRECTS.includes(response.status) && response.headers.get('location');
      if (!location || !mayFollow(init) || !parseUrl(location, url)) return response;
      await response.body?.cancel();
      url = new URL(location, url);
    }
    throw new MalformedReplyError(`${new URL(start).host} redirected more than ${MAX_REDIRECTS} times`);
  };
}
