import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface StandInServer {
  /** Such as `http://127.0.0.1:49152`. It serves as `baseUrl`, `siteUrl` and `--store`. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves `handle` on 127.0.0.1. Node's modules are asked for at run time, so that no bundler meets them. */
export async function listenOnLoopback(
  handle: (request: Request) => Promise<Response>,
  port: number,
): Promise<StandInServer> {
  const { createServer } = process.getBuiltinModule('node:http');
  const { once } = process.getBuiltinModule('node:events');
  const { arrayBuffer } = process.getBuiltinModule('node:stream/consumers');

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const body = await arrayBuffer(incoming);
    const response = await handle(
      new Request(url + incoming.url, {
        method: incoming.method ?? 'GET',
        headers: Object.entries(incoming.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]),
        body: body.byteLength > 0 ? body : null,
      }),
    );
    const reply = new Uint8Array(await response.arrayBuffer());
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(reply);
  }

  const server = createServer((incoming, outgoing) => {
    relay(incoming, outgoing).catch((error) => outgoing.writeHead(500).end(String(error)));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
