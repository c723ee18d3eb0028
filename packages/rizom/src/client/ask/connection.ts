import type { AgentCard, AgentInterface, SendMessageRequest } from '@a2a-js/sdk';
import type { A2aCard } from '@agentfmt/core';
import {
  errorFor,
  MalformedReplyError,
  RejectedError,
  RequestError,
  UnreachableError,
} from '@agentfmt/core/internal/http';
import { quote } from '@agentfmt/core/internal/issues';
import { parseUrl } from '@agentfmt/core/internal/text';
import type { Network } from '../network.ts';
import { asServed } from '../request.ts';
import { type BrainEvent, readEvent } from './events.ts';
import { limitedFetch } from './limited-fetch.ts';

/** One brain's endpoint. Whatever goes wrong there is a `RequestError`. */
export interface Connection {
  /** The endpoint, for messages. */
  readonly name: string;
  /** Gives a stream's events, or the one reply of a brain that does not stream. */
  send(request: SendMessageRequest, signal: AbortSignal): AsyncGenerator<BrainEvent, void>;
  poll(taskId: string, signal: AbortSignal): Promise<BrainEvent>;
  cancel(taskId: string, signal: AbortSignal): Promise<unknown>;
}

const INTERNAL_ERROR = -32_603;
const TASK_NOT_FOUND = -32_001;

function jsonRpcInterface({ supportedInterfaces }: AgentCard): AgentInterface {
  const found = supportedInterfaces.find(
    ({ protocolBinding }) => protocolBinding.toUpperCase() === 'JSONRPC',
  );
  if (!found) throw new MalformedReplyError("The site's Agent Card names no JSON-RPC endpoint");
  if (!parseUrl(found.url))
    throw new MalformedReplyError(`The endpoint in the site's Agent Card, ${quote(found.url)}, is not a URL`);
  // Rizom says 0.2.2, for which the library would speak 1.0. Its methods are those of 0.3.
  return found.protocolVersion.startsWith('0.') ? { ...found, protocolVersion: '0.3' } : found;
}

/** The JSON-RPC error that the library has wrapped, if that is what went wrong. */
function refusalIn(error: unknown): { code: number; message: string } | undefined {
  if (!(error instanceof Error)) return undefined;
  const code: unknown = Reflect.get(error, 'envelopeCode');
  return typeof code === 'number' ? { code, message: error.message } : refusalIn(error.cause);
}

/** The library's messages quote the reply, so they are cut and cleaned like any server's words. */
function asRequestError(error: unknown, name: string): RequestError {
  if (error instanceof RequestError) return error;
  const refusal = refusalIn(error);
  const reply = { request: `POST ${name}`, status: 200, ok: true, headers: new Headers(), text: '' };
  if (!refusal) {
    const detail = `the reply is not A2A: ${error instanceof Error ? error.message : error}`;
    return errorFor({ ...reply, repeatable: false }, { detail });
  }
  const as = refusal.code === INTERNAL_ERROR ? UnreachableError : RejectedError;
  return errorFor(
    { ...reply, repeatable: true },
    { code: String(refusal.code), detail: refusal.message, as },
  );
}

export async function connect(network: Network, card: A2aCard): Promise<Connection> {
  const { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } = await import(
    '@a2a-js/sdk/client'
  );
  const legacyCompat = { enabled: true };
  // We do not sign in, so the library need not read how to.
  const plainCard = { ...card, skills: [], securitySchemes: undefined, security: undefined };
  const agentCard = new DefaultAgentCardResolver({ legacyCompat }).normalizeAgentCard(plainCard);
  const endpoint = jsonRpcInterface(agentCard);
  const url = asServed(network, endpoint.url);
  const name = `${url.origin}${url.pathname}`;
  const fetchImpl: typeof fetch = (_, init = {}) => limitedFetch(network, url, init);
  const transports = [new JsonRpcTransportFactory({ fetchImpl, legacyCompat })];
  const client = await new ClientFactory({ transports }).createFromAgentCard({
    ...agentCard,
    supportedInterfaces: [endpoint],
  });
  const tenant = '';

  return {
    name,
    async *send(request, signal) {
      try {
        // Where the card offers no stream, the library sends a plain message.
        for await (const { payload } of client.sendMessageStream(request, { signal }))
          if (payload) yield readEvent(payload);
      } catch (error) {
        throw asRequestError(error, name);
      }
    },
    async poll(id, signal) {
      try {
        const value = await client.getTask({ tenant, id, historyLength: 0 }, { signal });
        return readEvent({ $case: 'task', value });
      } catch (error) {
        if (refusalIn(error)?.code !== TASK_NOT_FOUND) throw asRequestError(error, name);
        // Rizom shows a task only to a caller that signs its requests, so there a broken stream is the end.
        const message = `The reply of ${name} ended before the answer, and the brain does not show its task`;
        throw new UnreachableError(message, { code: String(TASK_NOT_FOUND), outcomeUnknown: true });
      }
    },
    cancel: (id, signal) => client.cancelTask({ tenant, id, metadata: undefined }, { signal }),
  };
}
