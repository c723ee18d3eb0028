import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { COLLECTION } from './stand-in-network.ts';

const REV = '3l3qo2vutsw2b';
const CID = 'bafyreidwaivazkwu67xztlmuobx35hs2lnfh3kolmgfmucldvhd3sgzcqi';

export function commit(did: string, operation: string, changes: object = {}) {
  const content = operation === 'delete' ? {} : { cid: CID, record: { note: 'not what the PDS holds' } };
  return {
    did,
    kind: 'commit',
    commit: { rev: REV, operation, collection: COLLECTION, rkey: 'self', ...content, ...changes },
  };
}

export function account(did: string, active: boolean) {
  return { did, kind: 'account', account: { did, active, seq: 1, time: '2026-01-01T00:00:00.000Z' } };
}

/** Jetstream's `/subscribe` on loopback, for the running test. It replays from a cursor, inclusively. */
export async function startJetstream() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, path: '/subscribe' });
  await once(server, 'listening');
  const log: { time_us: number }[] = [];
  const start = (Date.now() - 60_000) * 1000;

  const jetstream = {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** A cursor from before every event. */
    start: String(start),
    /** The query of each connection so far. */
    connections: [] as URLSearchParams[],
    clients: server.clients,
    /** Drops each connection once it has been replayed this many frames. */
    dropAfter: Number.POSITIVE_INFINITY,
    /** `offset` is in microseconds from `start`. */
    emit(event: object, offset = log.length + 1) {
      const frame = { ...event, time_us: start + offset };
      log.push(frame);
      jetstream.sendText(JSON.stringify(frame));
    },
    sendText(text: string) {
      for (const client of server.clients) client.send(text);
    },
  };

  server.on('connection', (socket, request) => {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    jetstream.connections.push(query);
    socket.on('error', () => {});
    const first = log.findIndex((frame) => frame.time_us >= Number(query.get('cursor')));
    const replay = first < 0 ? [] : log.slice(first, first + jetstream.dropAfter);
    for (const frame of replay) socket.send(JSON.stringify(frame));
    if (replay.length === jetstream.dropAfter) socket.close();
  });
  onTestFinished(() => {
    for (const client of server.clients) client.terminate();
    server.close();
  });
  return jetstream;
}
