import { AuthError, abortable, RequestError } from '@agentfmt/core/internal/http';
import { quote } from '@agentfmt/core/internal/issues';
import {
  boolean,
  type GenericSchema,
  literal,
  object,
  optional,
  pipe,
  regex,
  string,
  unknown,
} from 'valibot';
import { type Repo, resolveAccount, resolveRepo } from './identity.ts';
import { isDidName, parseAccountName } from './names.ts';
import { invalidArgument, type Network } from './network.ts';
import type { Auth } from './options.ts';
import { type Service, xrpc } from './request.ts';

export interface Credentials {
  /** The account's handle or DID. */
  identifier: string;
  /** An app password. It is sent once, to the PDS that the account's DID document names, and is not kept. */
  password: string;
}

/** An account that we may write to. */
export interface Session {
  readonly did: string;
  repo(network: Network): Promise<Repo>;
  /** Runs `work` against the account's PDS, with its credentials. */
  authorized<T>(network: Network, work: (pds: Service) => Promise<T>): Promise<T>;
  end?(network: Network): Promise<void>;
}

interface Tokens {
  readonly accessJwt: string;
  readonly refreshJwt: string;
  readonly active?: boolean | undefined;
}

function tokensSchema(did: string): GenericSchema<unknown, Tokens> {
  const token = pipe(string(), regex(/^[!-~]+$/));
  return object({ did: literal(did), accessJwt: token, refreshJwt: token, active: optional(boolean()) });
}

function passwordSession(repo: Repo, first: Tokens): Session {
  let tokens = first;
  let refreshing: Promise<void> | undefined;
  const withToken = (token: string): Service => ({
    url: repo.pdsUrl,
    headers: { authorization: `Bearer ${token}` },
    credentials: [tokens.accessJwt, tokens.refreshJwt],
  });

  // All callers share one refresh, so no one caller's signal may cancel it.
  async function refresh(network: Network): Promise<void> {
    try {
      tokens = await xrpc(
        { ...network, signal: undefined },
        withToken(tokens.refreshJwt),
        tokensSchema(repo.did),
        (client) => client.post('com.atproto.server.refreshSession'),
      );
    } finally {
      refreshing = undefined;
    }
  }

  return {
    did: repo.did,
    repo: async () => repo,
    async authorized(network, work) {
      const used = tokens;
      try {
        return await work(withToken(used.accessJwt));
      } catch (error) {
        if (!(error instanceof AuthError && error.code === 'ExpiredToken')) throw error;
        if (tokens === used) {
          refreshing ??= refresh(network);
          await abortable(refreshing, network.signal);
        }
        return work(withToken(tokens.accessJwt));
      }
    },
    async end(network) {
      await xrpc(network, withToken(tokens.refreshJwt), unknown(), (client) =>
        client.post('com.atproto.server.deleteSession', { as: null }),
      );
    },
  };
}

export async function logIn(network: Network, { identifier, password }: Credentials): Promise<Session> {
  if (!password) throw invalidArgument('password', 'expected an app password, found none');
  const repo = await resolveAccount(network, await parseAccountName(identifier));
  // A server that echoes the request would show the password as JSON spells it.
  const credentials = [password, JSON.stringify(password).slice(1, -1)];
  const tokens = await xrpc(network, { url: repo.pdsUrl, credentials }, tokensSchema(repo.did), (client) =>
    client.post('com.atproto.server.createSession', { input: { identifier: repo.did, password } }),
  ).catch((cause) => {
    if (!(cause instanceof RequestError && cause.code === 'AuthFactorTokenRequired')) throw cause;
    throw new AuthError(
      "This is the account's own password, which also needs an emailed code. Use an app password, from the account's settings.",
      { cause, code: cause.code, status: cause.status },
    );
  });
  if (tokens.active !== false) return passwordSession(repo, tokens);
  throw new AuthError(`The account ${repo.did} is not active. Reactivate it first.`, {
    code: 'AccountDeactivated',
  });
}

/** The handler holds the credentials, and renews them itself. */
export function handlerSession({ did, handler }: Auth): Session {
  if (!isDidName(did))
    throw invalidArgument('auth', `expected the account's DID as did, found ${quote(String(did))}`);
  const handle = typeof handler === 'function' ? handler : handler.handle.bind(handler);
  let known: Repo | undefined;
  async function repo(network: Network): Promise<Repo> {
    known ??= await resolveRepo(network, did);
    return known;
  }
  return {
    did,
    repo,
    async authorized(network, work) {
      const { pdsUrl } = await repo(network);
      return work({ url: pdsUrl, fetch: (url, init) => handle(url.slice(pdsUrl.length), init) });
    },
  };
}
