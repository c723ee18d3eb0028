import {
  AuthError,
  DEFAULT_TIMEOUT,
  errorFor,
  jsonOf,
  type Reply,
  type RequestError,
  type SendOptions,
  send,
} from '@agentfmt/core/internal/http';
import { type AgentIR, formatPath } from '@agentfmt/core/validators';
import { safeParse } from 'valibot';
import { isLoopback } from './addresses.ts';
import { describeSize } from './largest-parts.ts';
import { type ReplySchema, refusal } from './replies.ts';
import { getToken } from './token.ts';
import type { CallOptions, HoustonClientOptions } from './types.ts';

export interface Call extends CallOptions, Pick<SendOptions, 'method' | 'repeatable' | 'credentials'> {
  /** Below the API base. */
  path: string;
  /** Blank values are left out. */
  query?: Record<string, string | number | undefined>;
  json?: object;
  form?: FormData;
  signedIn?: boolean;
  /** The agent in `json`, to say what is large if the store finds it too large. */
  agent?: AgentIR | undefined;
}

/** Makes a call, and resolves only to a 2xx reply. */
export type Gateway = (call: Call) => Promise<Reply>;

function refusalError(reply: Reply): RequestError {
  const body = safeParse(refusal(), jsonOf(reply));
  if (!body.success) return errorFor(reply);
  const { error, code, findings, details } = body.output;
  // `error` is either a token or prose, and one token comes in two spellings.
  const token = error?.replace(/^rate limited$/, 'rate_limited').match(/^[a-z0-9_]{1,64}$/)?.[0];
  const words = [
    ...(error && !token ? [error] : []),
    ...findings.map(({ pattern }) => pattern),
    ...Object.entries(details?.fieldErrors ?? {}).map(([field, faults]) => `${field}: ${faults.join(', ')}`),
  ];
  return errorFor(reply, { code: code || token, detail: words.join('; ') });
}

/** The reply's JSON, checked. The error names the place and never the value, which could be a credential. */
export function read<T>(reply: Reply, schema: ReplySchema<T>): T {
  const json = jsonOf(reply);
  if (json === undefined) throw errorFor(reply, { detail: 'the reply is not JSON' });
  const result = safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const place = formatPath(result.issues[0].path?.map(({ key }) => key as string | number) ?? []);
  throw errorFor(reply, { detail: `${place || 'the reply'} is missing or of the wrong type` });
}

export function connect(baseUrl: string, options: HoustonClientOptions): Gateway {
  const { token: source, fetch, timeout = DEFAULT_TIMEOUT, maxBytes, retries } = options;

  async function authorization(url: URL, refresh: boolean, signal?: AbortSignal): Promise<string> {
    const token = await getToken(source, { refresh, timeout, signal });
    if (url.protocol !== 'https:' && !isLoopback(url)) {
      throw new AuthError(`The token is not sent unencrypted to ${url.host}. Use the store's https address.`);
    }
    return `Bearer ${token}`;
  }

  return async ({ path, query = {}, json, form, signedIn, agent, ...call }) => {
    const url = new URL(baseUrl + path);
    for (const [name, value = ''] of Object.entries(query)) {
      if (value !== '') url.searchParams.set(name, String(value));
    }
    // Before any `await`, so that what is sent is what was checked.
    const body = json ? JSON.stringify(json) : form;

    async function exchange(refresh: boolean): Promise<Reply> {
      const headers = {
        accept: 'application/json',
        ...(json && { 'content-type': 'application/json' }),
        ...(signedIn && { authorization: await authorization(url, refresh, call.signal) }),
      };
      return send(url, { ...call, headers, body, fetch, timeout, maxBytes, retries });
    }

    let reply = await exchange(false);
    // A 401 means that nothing was done, so even an upload can go again.
    if (reply.status === 401 && signedIn && typeof source === 'function') reply = await exchange(true);
    if (reply.ok) return reply;
    const error = refusalError(reply);
    if (reply.status === 413 && agent) error.message += `\n${describeSize(agent)}`;
    throw error;
  };
}
