import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { acceptWebSocket } from './websocket.ts';

export interface StandInServer {
  /** Such as `http://127.0.0.1:49152`. It serves as the address of each service that the stand-in plays. */
  readonly url: string;
  close(): Promise<void>;
}

/** Starts to send texts to a WebSocket, and gives the function that stops it. */
export type Subscribe = (url: URL, send: (text: string) => void) => () => void;

/** Serves `handle` on 127.0.0.1. Node's modules are asked for at run time, so that no bundler meets them. */
export async function listenOnLoopback(
  handle: (request: Request) => Promise<Response>,
  port: number,
  subscribe?: Subscribe,
): Promise<StandInServer> {
  const { createServer } = process.getBuiltinModule('node:http');
  const { once } = process.getBuiltinModule('node:events');
  const { arrayBuffer } = process.getBuiltinModule('node:stream/consumers');
  const urlOf = ({ headers, url }: IncomingMessage): URL => new URL(`http://${headers.host}${url}`);

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const body = await arrayBuffer(incoming);
    const response = await handle(
      new Request(urlOf(incoming), {
        method: incoming.method ?? 'GET',
        headers: Object.entries(incoming.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]),
        body: body.byteLength > 0 ? body : null,
      }),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  }

  const server = createServer((incoming, outgoing) => {
    relay(incoming, outgoing).catch((error) =>
      outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(500).end(String(error)),
    );
  });
  // The server forgets a socket once it is upgraded.
  const upgraded = new Set<Duplex>();
  if (subscribe)
    server.on('upgrade', (incoming, socket) => {
      upgraded.add(socket);
      socket.on('close', subscribe(urlOf(incoming), acceptWebSocket(incoming, socket)));
    });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      for (const socket of upgraded) socket.destroy();
      return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
    },
  };
}
