import { listenOnLoopback, type StandInServer } from '@agentfmt/core/internal/loopback';
import { type Handler, parseBody, Refusal, refuse } from './exchange.ts';
import { ownerRoutes } from './owner-routes.ts';
import { profileRoutes } from './profile-routes.ts';
import { publicRoutes } from './public-routes.ts';
import { Records } from './records.ts';

export interface StandInOptions {
  /** The account that a token belongs to, or `undefined` for a 401. Default: each token is an account of its own. */
  authenticate?: ((token: string) => string | undefined) | undefined;
  /** The largest JSON body. Default: 256 KiB, as in the store's prototype. The real limit is not known. */
  maxBodyBytes?: number | undefined;
}

/**
 * An Agent Store in memory, for tests. It is our model of the real store, and has never been compared with it.
 *
 * @example
 * const store = new StandInStore();
 * const client = new HoustonClient({ baseUrl: 'https://store.example.com', fetch: store.fetch, token: 'owner' });
 */
export class StandInStore {
  /** Each request so far, such as `GET /v1/agentstore/agents?q=tax`. */
  readonly requests: string[] = [];
  readonly #records = new Records();
  readonly #failures: Response[] = [];
  readonly #options: StandInOptions;
  readonly #routes: Map<string, Handler>;

  constructor(options: StandInOptions = {}) {
    this.#options = options;
    const groups = [publicRoutes, ownerRoutes, profileRoutes];
    this.#routes = new Map(groups.flatMap((group) => Object.entries(group(this.#records))));
  }

  /** Answers for any origin, with no network. */
  readonly fetch = async (input: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const request = new Request(input, init);
    request.signal.throwIfAborted();
    const url = new URL(request.url);
    this.requests.push(`${request.method} ${url.pathname}${url.search}`);
    try {
      return this.#failures.shift() ?? (await this.#route(request, url));
    } catch (error) {
      if (error instanceof Refusal) return error.response;
      throw error;
    }
  };

  /** Serves the same store over HTTP on 127.0.0.1, by default on a free port. Node only. */
  listen(port = 0): Promise<StandInServer> {
    return listenOnLoopback(this.fetch, port);
  }

  /** The ids of the published agents that wait for `approve`, since their owners asked for a public listing. */
  get reviewQueue(): string[] {
    return [...this.#records.awaitingReview].filter(({ state }) => state === 'published').map(({ id }) => id);
  }

  /** Does what the store's staff do on review: makes an agent public, so that search finds it. */
  approve(agentId: string): void {
    const agent = this.#records.byId(agentId);
    agent.visibility = 'public';
    this.#records.awaitingReview.delete(agent);
  }

  /** Answers the next request with `response`, and does nothing else for it. Calls queue up. */
  failNext(response: Response): void {
    this.#failures.push(response);
  }

  async #route(request: Request, url: URL): Promise<Response> {
    const { authenticate = (token) => token, maxBodyBytes = 262_144 } = this.#options;
    const [, group, name = '', tail = ''] =
      url.pathname.match(/^\/v1\/agentstore(\/\w+)(?:\/([^/]+)(\/\w+)?)?$/) ?? [];
    const route = `${request.method} ${group}`;
    const handler =
      this.#routes.get(name ? `${route}/${name}${tail}` : route) ??
      (name ? this.#routes.get(`${route}/*${tail}`) : undefined) ??
      refuse(404, 'not_found');
    const token = request.headers.get('authorization')?.match(/^Bearer (\S+)$/)?.[1];
    const bytes = await request.clone().arrayBuffer();
    return handler({
      request,
      url,
      name,
      account: () => (token && authenticate(token)) || refuse(401, 'unauthorized'),
      json: () =>
        bytes.byteLength > maxBodyBytes
          ? refuse(413, 'payload_too_large')
          : parseBody(new TextDecoder().decode(bytes)),
    });
  }
}
