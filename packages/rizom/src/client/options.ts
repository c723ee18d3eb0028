import type { Fetch } from '@agentfmt/core/internal/http';

/** Sends a request to a path on the account's PDS, with the account's credentials. */
export type AuthHandler = (pathname: string, init: RequestInit) => Promise<Response>;

/** An account that is signed in elsewhere, such as by OAuth. */
export interface Auth {
  /** The account's DID. */
  did: string;
  /** A function, or an object that has one as `handle`, as @atcute's sessions do. */
  handler: AuthHandler | { handle: AuthHandler };
}

/** The part of the standard `WebSocket` that `watch` uses. */
export type WebSocketClass = new (
  url: string,
) => {
  addEventListener(type: 'open' | 'close' | 'error', listener: (event: object) => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  close(): void;
};

export interface ProxySettings {
  /** An http, https, socks5 or socks5h URL, with a user name and password if it needs them. */
  url: string;
  /** Hosts to reach directly, written as in `NO_PROXY`. */
  except?: string | undefined;
}

export interface RizomClientOptions {
  /** Resolves `did:plc` DIDs. Default: `https://plc.directory`. */
  plcUrl?: string | undefined;
  /** Resolves handles; any PDS can. Default: `https://bsky.social`. */
  handleResolverUrl?: string | undefined;
  /** Lists repos for `discover`. Default: `https://relay1.us-east.bsky.network`. */
  relayUrl?: string | undefined;
  /** Serves Jetstream's `/subscribe` for `watch`. Default: `wss://jetstream2.us-east.bsky.network`. */
  jetstreamUrl?: string | undefined;
  /**
   * For local development: allow loopback and private addresses, with or without TLS, and reach sites on
   * `localhost` over http. Anyone's card can then point the client into your network. Default: `false`.
   */
  allowLocal?: boolean | undefined;
  /** On Node, the default transport sends https and wss through it, and still checks each address. Default: none. */
  proxy?: ProxySettings | undefined;
  /** In place of `login`. */
  auth?: Auth | undefined;
  /** Used as it is, with no address checks. Default: a transport that allows only https to public addresses. */
  fetch?: Fetch | undefined;
  /** Used as it is, like `fetch`. */
  WebSocket?: WebSocketClass | undefined;
  /** Milliseconds for one attempt, its body included. Default: 10 000 to read, 30 000 to log in or write. */
  timeout?: number | undefined;
  /** The largest record, document or answer to read, in bytes after decompression. Default: 256 KiB, as in Rizom. */
  maxBytes?: number | undefined;
  /** Further attempts at a read, after a lost connection or a passing fault. Default: 2. */
  retries?: number | undefined;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface ReadOptions extends CallOptions {
  /** Take a card that its site does not vouch for, with `verified: false` and the `problem`. Default: `false`. */
  allowUnverified?: boolean | undefined;
}

/** Also read a card with no site, which no brain admits. `card.siteUrl` may then be missing, and its type says so. */
export interface AllowHeadless {
  allowHeadless: true;
}
