import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export const COLLECTION = 'ai.rizom.brain.card';

/** What a route answers: JSON, a file's text, or whatever a listener does. */
type Answer = object | string | RequestListener;

export function reply(status: number, body: object = {}, headers = {}): RequestListener {
  return (_, response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  };
}

export const hang: RequestListener = () => {};
export const hangUp: RequestListener = (request) => void request.socket.destroy();

export const flood: RequestListener = (_, response) => {
  const chunk = Buffer.alloc(65_536, ' ');
  const pour = () => {
    while (!response.destroyed && response.write(chunk));
  };
  response.writeHead(200, { 'content-type': 'application/json' }).on('drain', pour);
  pour();
};

export function plcDid(index: number) {
  return `did:plc:${index
    .toString()
    .replace(/\d/g, (digit) => 'bcdefghijk'.charAt(Number(digit)))
    .padStart(24, 'a')}`;
}

export function cardFor(siteUrl: string) {
  const { hostname } = new URL(siteUrl);
  return {
    $type: COLLECTION as typeof COLLECTION,
    siteUrl,
    brain: {
      did: `did:web:${hostname}`,
      name: 'Library brain',
      role: 'Librarian',
      purpose: 'Finds books.',
      values: ['clarity'],
    },
    anchor: {
      did: `did:web:${hostname}:anchor`,
      name: 'Example Library',
      category: 'organization',
      kind: 'organization',
    },
    skills: [{ id: 'search', name: 'Search', description: 'Searches the catalogue.', tags: ['books'] }],
    model: 'brain-app',
    version: '1.0.0',
    createdAt: '2026-01-01T00:00:00.000Z',
  };
}

/**
 * One loopback server that stands in for a PLC directory, a PDS, a handle resolver, a relay and any number of
 * sites. Each site has a host of its own below `localhost`, which the transport resolves without DNS.
 */
export async function startNetwork() {
  /** By host name and path for a site's file; by path for a DID document; by DID or handle for an XRPC call. */
  const routes = new Map<string, Answer>();
  const listed: string[] = [];
  const requests: string[] = [];

  function listRepos(query: URLSearchParams) {
    const start = Number(query.get('cursor'));
    const end = start + Math.min(Number(query.get('limit')), network.pageSize);
    return {
      repos: listed.slice(start, end).map((did) => ({ did })),
      ...(end < listed.length && { cursor: `${end}` }),
    };
  }

  function route({ hostname, pathname, searchParams: query }: URL): [string, Answer] {
    if (pathname.endsWith('.getRecord'))
      return [`${query.get('repo')}`, reply(400, { error: 'RecordNotFound' })];
    if (pathname.endsWith('.resolveHandle'))
      return [`${query.get('handle')}`, reply(400, { error: 'HandleNotFound' })];
    if (pathname.endsWith('.listReposByCollection') && query.get('collection') === COLLECTION)
      return ['relay', listRepos(query)];
    return [hostname === '127.0.0.1' ? pathname : `${hostname}${pathname}`, reply(404)];
  }

  const server = createServer((request: IncomingMessage, response: ServerResponse) => {
    const [key, otherwise] = route(new URL(`http://${request.headers.host}${request.url}`));
    requests.push(key);
    const answer = routes.get(key) ?? otherwise;
    if (typeof answer === 'string') response.end(answer);
    else (typeof answer === 'function' ? answer : reply(200, answer))(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;

  const network = {
    url,
    routes,
    listed,
    /** The route of each request so far. */
    requests,
    pageSize: 1000,
    /** For a client that is to reach nothing else. */
    options: {
      plcUrl: url,
      handleResolverUrl: url,
      relayUrl: url,
      jetstreamUrl: url,
      allowLocal: true,
      retries: 0,
    },

    /** A site, with a card for it that no repo holds yet. */
    addSite(name: string) {
      const host = `${name}.localhost`;
      const siteUrl = `https://${host}:${port}/`;
      const serve = (path: string, answer: Answer) => void routes.set(`${host}/${path}`, answer);
      const vouchFor = (...accounts: string[]) =>
        serve('.well-known/did.json', {
          id: `did:web:${host}`,
          alsoKnownAs: accounts.map((account) => `at://${account}`),
        });
      return { host, siteUrl, card: cardFor(siteUrl), serve, vouchFor };
    },

    headlessCard(did: string) {
      const { siteUrl: _, ...card } = cardFor('https://example.com');
      return { ...card, brain: { ...card.brain, did } };
    },

    addRepo(value?: unknown, repo = plcDid(listed.length)) {
      const handle = `account${listed.length}.test`;
      const service = [{ id: '#atproto_pds', type: 'AtprotoPersonalDataServer', serviceEndpoint: url }];
      const document = { id: repo, alsoKnownAs: [`at://${handle}`], service };
      const store = (value: unknown) =>
        void routes.set(repo, { uri: `at://${repo}/${COLLECTION}/self`, cid: 'bafyreicard', value });
      routes.set(`/${repo}`, document).set(handle, { did: repo });
      listed.push(repo);
      if (value !== undefined) store(value);
      return { repo, handle, document, store };
    },

    /** A repo with a card, and a site that vouches for it. */
    addBrain(changes: object = {}) {
      const site = network.addSite(`brain${listed.length}`);
      const card = { ...site.card, ...changes };
      const repo = network.addRepo(card);
      site.vouchFor(repo.repo);
      return { ...site, ...repo, card };
    },

    stop: () => void server.close().closeAllConnections(),
  };
  return network;
}

export type StandInNetwork = Awaited<ReturnType<typeof startNetwork>>;
