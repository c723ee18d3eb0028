import { ConflictError, NotFoundError } from '@agentfmt/core/internal/http';
import { isJsonObject, quote } from '@agentfmt/core/internal/issues';
import { CARD_COLLECTION, CARD_KEY, cardUri, toRizomDate } from '@agentfmt/core/internal/rizom';
import type { BrainCard } from '@agentfmt/core/validators';
import { is, object, optional, unknown } from 'valibot';
import { invalidArgument, type Network } from './network.ts';
import type { CallOptions } from './options.ts';
import { type CardRecord, cidSchema, fetchRecord } from './record.ts';
import { type Service, xrpc } from './request.ts';
import type { Session } from './session.ts';
import type { SeenVersions } from './versions.ts';

export interface WriteOptions extends CallOptions {
  /**
   * The CID of the record that this write replaces, or `null` where there must be none. Default: the version
   * that this client last read or wrote, or the current one where it has seen none.
   */
  swapRecord?: string | null | undefined;
}

export interface Published extends Omit<CardRecord, 'value'> {
  /** `unchanged` means that nothing was written. */
  readonly status: 'created' | 'updated' | 'unchanged';
  /** The card as it is now stored. */
  readonly card: BrainCard;
}

/** One's own record must be readable even where it is too large for discovery, or it could not be replaced. */
const MAX_OWN_BYTES = 8_388_608;

/** Whether two JSON values are equal once stored. A PDS reorders keys, and replaces lone surrogates. */
function storesAs(value: unknown, stored: unknown): boolean {
  if (typeof value === 'string') return value.replace(/\p{Surrogate}/gu, '\uFFFD') === stored;
  if (Array.isArray(value)) {
    return (
      Array.isArray(stored) &&
      value.length === stored.length &&
      value.every((item, at) => storesAs(item, stored[at]))
    );
  }
  if (!isJsonObject(value) || !isJsonObject(stored)) return value === stored;
  return Object.keys({ ...value, ...stored }).every((key) => storesAs(value[key], stored[key]));
}

/** In UTC, so that a stored date with an offset counts as a difference, and is corrected. */
function storedTime(record: CardRecord | null, key: 'createdAt' | 'updatedAt'): string | undefined {
  const time = isJsonObject(record?.value) ? record.value[key] : undefined;
  return typeof time === 'string' ? toRizomDate(time) : undefined;
}

function conflict(cause?: ConflictError): ConflictError {
  const message =
    'Another writer changed the card after it was read, so nothing was written. Read it again first.';
  return new ConflictError(message, { cause, code: 'InvalidSwap', status: cause?.status });
}

/** Writes one account's card in place of the version that was last seen, so that no other edit is overwritten. */
export class Publisher {
  readonly session: Session;
  readonly #versions: SeenVersions;

  constructor(session: Session, versions: SeenVersions) {
    this.session = session;
    this.#versions = versions;
    versions.own = session.did;
  }

  /** The version that a write must replace: the one given, or else the one last seen. */
  #expected(given: string | null | undefined): string | null | undefined {
    if (given === undefined) return this.#versions.get(this.session.did);
    // An empty text, as from an unset variable, must not pass for no guard at all.
    if (given === null || is(cidSchema(), given)) return given;
    throw invalidArgument('swapRecord', `expected a record's CID, found ${quote(given)}`);
  }

  #saw(cid: string | null): void {
    this.#versions.set(this.session.did, cid);
  }

  async read(network: Network): Promise<CardRecord | null> {
    const record = await this.#current(network);
    this.#saw(record?.cid ?? null);
    return record;
  }

  async put(network: Network, card: BrainCard, given?: string | null): Promise<Published> {
    const swap = this.#expected(given);
    const current = await this.#current(network);
    if (given === null && current) throw conflict();
    const { did: repo } = await this.session.repo(network);
    const record: BrainCard = {
      ...card,
      $type: CARD_COLLECTION,
      createdAt: storedTime(current, 'createdAt') ?? card.createdAt,
    };
    if (current && storesAs({ ...record, updatedAt: storedTime(current, 'updatedAt') }, current.value)) {
      this.#saw(current.cid);
      return {
        status: 'unchanged',
        repo,
        uri: current.uri,
        cid: current.cid,
        card: current.value as BrainCard,
      };
    }
    if (current) record.updatedAt = new Date().toISOString();
    const swapRecord = swap === undefined ? (current?.cid ?? null) : swap;
    const input = {
      repo,
      collection: CARD_COLLECTION,
      rkey: CARD_KEY,
      record: { ...record },
      swapRecord,
      validate: false,
    } as const;
    const { cid } = await this.#write(network, (pds) =>
      xrpc(network, pds, object({ cid: cidSchema() }), (client) =>
        client.post('com.atproto.repo.putRecord', { input }),
      ),
    );
    this.#saw(cid);
    return { status: current ? 'updated' : 'created', repo, uri: cardUri(repo), cid, card: record };
  }

  async delete(network: Network, given?: string | null): Promise<boolean> {
    const swap = this.#expected(given);
    const { did: repo } = await this.session.repo(network);
    // `deleteRecord` has no way to say that there must be no record.
    if (swap === null) {
      if (await this.#current(network)) throw conflict();
      return false;
    }
    const input = {
      repo,
      collection: CARD_COLLECTION,
      rkey: CARD_KEY,
      ...(swap && { swapRecord: swap }),
    } as const;
    const { commit } = await this.#write(network, (pds) =>
      xrpc(network, pds, object({ commit: optional(unknown()) }), (client) =>
        client.post('com.atproto.repo.deleteRecord', { input }),
      ),
    );
    this.#saw(null);
    return commit !== undefined;
  }

  #write<T>(network: Network, work: (pds: Service) => Promise<T>): Promise<T> {
    return this.session.authorized(network, work).catch((error) => {
      throw error instanceof ConflictError ? conflict(error) : error;
    });
  }

  async #current(network: Network): Promise<CardRecord | null> {
    try {
      return await fetchRecord({ ...network, maxBytes: MAX_OWN_BYTES }, await this.session.repo(network));
    } catch (error) {
      if (error instanceof NotFoundError && error.code === 'RecordNotFound') return null;
      throw error;
    }
  }
}
