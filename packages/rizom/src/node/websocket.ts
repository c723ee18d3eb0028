import type { Duplex } from 'node:stream';
import type { Dispatcher } from 'undici';
import { checkUrl } from '../client/address.ts';
import type { WebSocketClass } from '../client/options.ts';
import { loadDispatchers } from './dispatcher.ts';
import type { SafeTransportOptions } from './lookup.ts';

/** Hands over what a standard `WebSocket` hides: its socket, and why the handshake failed. */
const handshakeObserver =
  (
    onSocket: (socket: Duplex) => void,
    onError: (error: Error) => void,
  ): Dispatcher.DispatcherComposeInterceptor =>
  (dispatch) =>
  (request, handler) =>
    dispatch(request, {
      onRequestStart: (...args) => handler.onRequestStart?.(...args),
      onResponseData: (...args) => handler.onResponseData?.(...args),
      onResponseEnd: (...args) => handler.onResponseEnd?.(...args),
      onRequestUpgrade(controller, status, headers, socket) {
        onSocket(socket);
        handler.onRequestUpgrade?.(controller, status, headers, socket);
      },
      onResponseStart(controller, status, ...rest) {
        onError(new Error(`the server answered ${status}`));
        handler.onResponseStart?.(controller, status, ...rest);
      },
      onResponseError(controller, error) {
        onError(error);
        handler.onResponseError?.(controller, error);
      },
    });

/** A `WebSocket` class under the rules of `createSafeFetch`, and `RizomClient`'s default on Node. */
export async function createSafeWebSocket(options: SafeTransportOptions = {}): Promise<WebSocketClass> {
  const [{ ErrorEvent, WebSocket }, dispatcherFor] = await Promise.all([
    import('undici'),
    loadDispatchers(options),
  ]);
  return class extends WebSocket {
    #socket: Duplex | undefined;

    constructor(address: string) {
      const url = new URL(address);
      checkUrl(url, options);
      const observer = handshakeObserver(
        (socket) => {
          this.#socket = socket;
        },
        (error) => this.dispatchEvent(new ErrorEvent('error', { error })),
      );
      super(url, { dispatcher: dispatcherFor(url).compose(observer) });
    }

    /** The closing handshake would wait for a dead server, and go on reading meanwhile. */
    override close(): void {
      super.close();
      this.#socket?.destroy();
    }
  };
}
