import { isJsonObject, quote } from '@agentfmt/core/internal/issues';
import { listenOnLoopback, type StandInServer } from '@agentfmt/core/internal/loopback';
import { CARD_COLLECTION } from '@agentfmt/core/internal/rizom';
import type { BrainCard } from '@agentfmt/core/validators';
import { invalidArgument } from '../client/network.ts';
import type { RizomClientOptions } from '../client/options.ts';
import type { Answerer } from './brain.ts';
import { memorySocket } from './event-log.ts';
import { repoRoutes } from './repo-routes.ts';
import { type Repo, Repos, type StandInAccount } from './repos.ts';
import { Sessions } from './sessions.ts';
import { type Pages, pagesOf, placeOf } from './site.ts';
import { Refusal, type Routes, refuse } from './xrpc.ts';

export interface StandInBrainOptions {
  /** Default: it repeats the message. */
  answer?: Answerer | undefined;
}

export interface StandInNetworkServer extends StandInServer {
  /** The `siteUrl` for a card whose site is to be on this server, such as `https://library.localhost:49152/`. */
  siteUrl(name: string): string;
}

const ORIGIN = 'https://network.test';

/**
 * A PLC directory, a PDS, a relay, Jetstream, and brains with their sites, in memory, for tests. The PDS passes the
 * same tests as the official one. The rest is our model, and has never been compared with the live network.
 *
 * @example
 * const network = new StandInNetwork();
 * const client = new RizomClient(network.options);
 */
export class StandInNetwork {
  /** Each request so far, such as `GET example.com/.well-known/did.json`. */
  readonly requests: string[] = [];
  readonly #repos = new Repos();
  readonly #sessions = new Sessions();
  readonly #pages: Pages = new Map();
  readonly #failures: Response[] = [];
  readonly #routes: Routes = {
    ...this.#sessions.routes(this.#repos),
    ...repoRoutes(this.#repos, this.#sessions),
  };

  /** Answers for any origin, with no network. */
  readonly fetch = async (input: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const request = new Request(input, init);
    request.signal.throwIfAborted();
    const url = new URL(request.url);
    this.requests.push(`${request.method} ${url.host}${url.pathname}${url.search}`);
    return this.#failures.shift() ?? this.#route(request, url).catch(Refusal.toResponse);
  };

  /** For a `RizomClient` that reaches this network and nothing else. */
  readonly options: RizomClientOptions = {
    plcUrl: ORIGIN,
    handleResolverUrl: ORIGIN,
    relayUrl: ORIGIN,
    jetstreamUrl: ORIGIN,
    fetch: this.fetch,
    WebSocket: memorySocket(this.#repos.events.subscribe),
  };

  /** Serves the same network over HTTP on 127.0.0.1, by default on a free port. Clients need `allowLocal`. Node only. */
  async listen(port = 0): Promise<StandInNetworkServer> {
    const server = await listenOnLoopback(this.fetch, port, this.#repos.events.subscribe);
    return { ...server, siteUrl: (name) => `https://${name}.localhost:${new URL(server.url).port}/` };
  }

  /** An account with no card. Its handle is `brain1.test` or the like, unless you give one. */
  createAccount(handle?: string): StandInAccount {
    if (handle !== undefined && this.#repos.find(handle))
      throw invalidArgument('handle', `${quote(handle)} is taken`);
    return this.#repos.add(handle);
  }

  /** Hosts the card's site, which vouches for `account` and answers messages. It does not publish the card. */
  async addSite(card: BrainCard, options: StandInBrainOptions & { account: string }): Promise<void> {
    const { account, answer = (message) => message } = options;
    for (const [place, page] of await pagesOf(card, account, answer)) this.#pages.set(place, page);
  }

  /** A whole brain: a new account that holds the card, and its site. */
  async addBrain(card: BrainCard, options: StandInBrainOptions = {}): Promise<StandInAccount> {
    const account = this.createAccount();
    await this.addSite(card, { ...options, account: account.did });
    this.putRecord(account.did, card);
    return account;
  }

  /** Stores anything as an account's card, as another program could: a newer version, a forgery or nonsense. */
  putRecord(handleOrDid: string, value: object): void {
    this.#repos.write(this.#repo(handleOrDid), { $type: CARD_COLLECTION, ...value });
  }

  /** Deactivates an account, or brings it back. */
  setActive(handleOrDid: string, active: boolean): void {
    this.#repos.setActive(this.#repo(handleOrDid), active);
  }

  /** Ends every access token, so that clients must refresh. With `refresh`, they must log in again. */
  expireTokens({ refresh = false }: { refresh?: boolean | undefined } = {}): void {
    this.#sessions.expire(refresh);
  }

  /** Answers the next request with `response`, and does nothing else for it. Calls queue up. */
  failNext(response: Response): void {
    this.#failures.push(response);
  }

  #repo(name: string): Repo {
    const repo = this.#repos.find(name);
    if (repo) return repo;
    throw invalidArgument('account', `this network has no account ${quote(name)}`);
  }

  async #route(request: Request, url: URL): Promise<Response> {
    const body: unknown = await request.json().catch(() => undefined);
    const page = this.#pages.get(placeOf(url));
    if (page) return page(body);
    const path = decodeURIComponent(url.pathname);
    const repo = this.#repos.all.find(({ did }) => path === `/${did}`);
    if (repo) {
      // So that the PDS is wherever the directory was reached, in memory or on loopback.
      const pds = { id: '#atproto_pds', type: 'AtprotoPersonalDataServer', serviceEndpoint: url.origin };
      return Response.json({ id: repo.did, alsoKnownAs: [`at://${repo.handle}`], service: [pds] });
    }
    const route =
      this.#routes[`${request.method} ${path.replace('/xrpc/com.atproto.', '')}`] ??
      refuse(404, 'NotFound', 'The stand-in has nothing at this address');
    const output = route({
      input: isJsonObject(body) ? body : Object.fromEntries(url.searchParams),
      token: request.headers.get('authorization')?.match(/^Bearer (\S+)$/)?.[1],
    });
    return output ? Response.json(output) : new Response();
  }
}
