import { MalformedReplyError, NotFoundError, RejectedError } from '@agentfmt/core/internal/http';
import { quote } from '@agentfmt/core/internal/issues';
import { CARD_COLLECTION, CARD_KEY, cardUri } from '@agentfmt/core/internal/rizom';
import { type GenericSchema, object, pipe, regex, string, unknown } from 'valibot';
import type { Repo } from './identity.ts';
import type { Network } from './network.ts';
import { xrpc } from './request.ts';

/** What a repo stores at the card's key. A PDS takes anything there, so `value` may not be a card at all. */
export interface CardRecord {
  /** The DID of the account that holds it. This is not `brain.did`. */
  readonly repo: string;
  readonly uri: string;
  /** Names this version of the record. */
  readonly cid: string;
  readonly value: unknown;
}

export const cidSchema = (): GenericSchema<string> => pipe(string(), regex(/^[a-zA-Z\d]{1,256}$/));

/** @throws {NotFoundError} where the repo has no card, or is not active. */
export async function fetchRecord(network: Network, { did, pdsUrl }: Repo): Promise<CardRecord> {
  const reply = object({ uri: string(), cid: cidSchema(), value: unknown() });
  const record = await xrpc(network, { url: pdsUrl }, reply, (client) =>
    client.get('com.atproto.repo.getRecord', {
      params: { repo: did, collection: CARD_COLLECTION, rkey: CARD_KEY },
    }),
  ).catch((cause) => {
    // `InvalidRequest` is the answer for a repo that is deactivated, or not hosted there.
    const absent =
      cause instanceof NotFoundError || (cause instanceof RejectedError && cause.code === 'InvalidRequest');
    if (!absent) throw cause;
    const reason = cause.code === 'RecordNotFound' ? 'has no brain card' : `is not active at ${pdsUrl}`;
    throw new NotFoundError(`The repo ${did} ${reason}`, { cause, code: cause.code, status: cause.status });
  });
  if (record.uri === cardUri(did)) return { repo: did, ...record };
  throw new MalformedReplyError(`${pdsUrl} was asked for the card of ${did}, and sent ${quote(record.uri)}`);
}
