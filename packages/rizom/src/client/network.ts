import { type Fetch, proxyProblem } from '@agentfmt/core/internal/http';
import { issueAt, quote } from '@agentfmt/core/internal/issues';
import { parseUrl } from '@agentfmt/core/internal/text';
import { ValidationError } from '@agentfmt/core/validators';
import { isLocalhost } from './localhost.ts';
import type { CallOptions, RizomClientOptions, WebSocketClass } from './options.ts';
import type { TransportPolicy } from './web-transport.ts';

/** The client's options with their defaults, and the signal of the call under way. */
export interface Network extends CallOptions {
  readonly plcUrl: string;
  readonly handleResolverUrl: string;
  readonly relayUrl: string;
  readonly jetstreamUrl: string;
  readonly allowLocal: boolean;
  readonly fetch: Fetch;
  readonly loadWebSocket: () => Promise<WebSocketClass>;
  readonly timeout: number;
  readonly writeTimeout: number;
  readonly maxBytes: number;
  readonly retries: number | undefined;
}

const READ_TIMEOUT = 10_000;
const WRITE_TIMEOUT = 30_000;
const MAX_BYTES = 262_144;

export function invalidArgument(name: string, problem: string): ValidationError {
  return new ValidationError([issueAt('invalid-argument', [name], problem)]);
}

export function positiveInteger(name: string, value: number): number {
  if (Number.isInteger(value) && value > 0) return value;
  throw invalidArgument(name, `expected a whole number above 0, found ${value}`);
}

/** The URL with no trailing slash, ready for a path. */
export function serviceUrl(name: string, text: string, scheme = /^https?:$/): string {
  const url = parseUrl(text);
  if (url?.username || url?.password)
    throw invalidArgument(name, 'the URL must not contain a user name or password');
  if (url && scheme.test(url.protocol)) return `${url.origin}${url.pathname.replace(/\/$/, '')}`;
  throw invalidArgument(name, `expected a URL such as "https://example.com", found ${quote(text)}`);
}

// A build must leave `#transport` external, and emit both targets that `imports` in package.json names.
const loadTransport = (): Promise<typeof import('./web-transport.ts')> => import('#transport');

function defaultFetch(policy: TransportPolicy): Fetch {
  let loading: Promise<Fetch> | undefined;
  return async (url, init) => {
    loading ??= loadTransport().then(({ createSafeFetch }) => createSafeFetch(policy));
    return (await loading)(url, init);
  };
}

export function createNetwork(options: RizomClientOptions): Network {
  const {
    plcUrl = 'https://plc.directory',
    handleResolverUrl = 'https://bsky.social',
    relayUrl = 'https://relay1.us-east.bsky.network',
    jetstreamUrl = 'wss://jetstream2.us-east.bsky.network',
    allowLocal = false,
    proxy,
  } = options;
  const problem = proxy && proxyProblem(proxy.url);
  if (problem) throw invalidArgument('proxy', problem);
  return {
    plcUrl: serviceUrl('plcUrl', plcUrl),
    handleResolverUrl: serviceUrl('handleResolverUrl', handleResolverUrl),
    relayUrl: serviceUrl('relayUrl', relayUrl),
    jetstreamUrl: serviceUrl('jetstreamUrl', jetstreamUrl, /^(?:ws|http)s?:$/),
    allowLocal,
    fetch: options.fetch ?? defaultFetch({ allowLocal, proxy }),
    loadWebSocket: async () =>
      options.WebSocket ?? (await loadTransport()).createSafeWebSocket({ allowLocal, proxy }),
    timeout: options.timeout ?? READ_TIMEOUT,
    writeTimeout: options.timeout ?? WRITE_TIMEOUT,
    maxBytes: options.maxBytes ?? MAX_BYTES,
    retries: options.retries,
  };
}

/** Whether `url` is on a development site, which has no certificate and may be on any port. */
export function isLocalSite(network: Pick<Network, 'allowLocal'>, url: URL): boolean {
  return network.allowLocal && isLocalhost(url.hostname);
}
