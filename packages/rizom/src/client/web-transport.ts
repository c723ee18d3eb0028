// `#transport` outside Node. A browser hides DNS answers and redirects, so only the first URL can be checked.
import type { Fetch } from '@agentfmt/core/internal/http';
import { type AddressPolicy, checkUrl } from './address.ts';
import type { RizomClientOptions, WebSocketClass } from './options.ts';

/** A browser has its own proxy settings, so `proxy` has no effect. */
export type TransportPolicy = AddressPolicy & Pick<RizomClientOptions, 'proxy'>;

export function createSafeFetch(policy: TransportPolicy = {}): Fetch {
  return async (url, init) => {
    checkUrl(new URL(url), policy);
    return fetch(url, { ...init, credentials: 'omit' });
  };
}

export async function createSafeWebSocket(policy: TransportPolicy = {}): Promise<WebSocketClass> {
  return class extends WebSocket {
    constructor(url: string) {
      checkUrl(new URL(url), policy);
      super(url);
    }
  };
}
