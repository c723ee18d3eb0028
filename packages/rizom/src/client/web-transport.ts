// `#transport` outside Node. A browser hides DNS answers and redirects, so only the first URL can be checked.
import type { Fetch } from '@agentfmt/core/internal/http';
import { type AddressPolicy, checkUrl } from './address.ts';
import type { WebSocketClass } from './options.ts';

export function createSafeFetch(policy: AddressPolicy = {}): Fetch {
  return async (url, init) => {
    checkUrl(new URL(url), policy);
    return fetch(url, { ...init, credentials: 'omit' });
  };
}

export async function createSafeWebSocket(policy: AddressPolicy = {}): Promise<WebSocketClass> {
  return class extends WebSocket {
    constructor(url: string) {
      checkUrl(new URL(url), policy);
      super(url);
    }
  };
}
