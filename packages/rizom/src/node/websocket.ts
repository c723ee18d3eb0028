import { checkUrl, isEncrypted } from '../client/address.ts';
import type { WebSocketClass } from '../client/options.ts';
import { checkedLookup, type SafeTransportOptions } from './lookup.ts';

/** Above the JSON of the largest record that the network carries, so that no record can stall the stream. */
const MAX_FRAME_BYTES = 16_777_216;

/** A `WebSocket` class under the rules of `createSafeFetch`, and `RizomClient`'s default on Node. */
export async function createSafeWebSocket(options: SafeTransportOptions = {}): Promise<WebSocketClass> {
  const { WebSocket } = await import('ws');
  return class extends WebSocket {
    constructor(address: string) {
      const url = new URL(address);
      checkUrl(url, options);
      const connection = { lookup: checkedLookup(isEncrypted(url), options), maxPayload: MAX_FRAME_BYTES };
      super(url, connection);
    }

    /** The closing handshake would wait 30 s for a dead server, and go on reading meanwhile. */
    override close(): void {
      this.terminate();
    }
  };
}
