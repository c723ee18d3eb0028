import { isJsonObject } from '@agentfmt/core/internal/issues';
import { CARD_COLLECTION, CARD_KEY } from '@agentfmt/core/internal/rizom';
import { EventLog } from './event-log.ts';

export interface StandInAccount {
  readonly did: string;
  readonly handle: string;
  /** An app password, for `login`. */
  readonly password: string;
}

export interface Repo extends StandInAccount {
  active: boolean;
  record: { readonly cid: string; readonly value: unknown } | undefined;
}

export interface Commit {
  readonly cid: string;
  readonly rev: string;
}

/** A number in letters that fit a DID, a CID and a revision. They sort as the numbers do. */
const spell = (count: number, length: number): string =>
  String(count)
    .padStart(length, '0')
    .replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));

/** As a PDS stores it: in one order of keys, and with no lone surrogate. */
const storedText = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) => {
    if (typeof item === 'string') return item.replace(/\p{Surrogate}/gu, '\uFFFD');
    return isJsonObject(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  });

/** The accounts of a stand-in, and their cards. Each change is also an event. */
export class Repos {
  readonly all: Repo[] = [];
  readonly events: EventLog = new EventLog();
  /** Equal content has one CID, though here it is not a hash. */
  readonly #cids = new Map<string, string>();
  #changes = 0;

  /** By DID or handle. */
  find(name: unknown): Repo | undefined {
    return this.all.find(({ did, handle }) => did === name || handle === String(name).toLowerCase());
  }

  add(handle: string = this.#freeHandle()): StandInAccount {
    const did = `did:plc:${spell(this.all.length + 1, 24)}`;
    const account = { did, handle: handle.toLowerCase(), password: crypto.randomUUID() };
    this.all.push({ ...account, active: true, record: undefined });
    return account;
  }

  cidOf(value: unknown): string {
    const text = storedText(value);
    const cid = this.#cids.get(text) ?? `bafyrei${spell(this.#cids.size + 1, 51)}a`;
    this.#cids.set(text, cid);
    return cid;
  }

  /** Stores a card, or for `undefined` deletes it. There is no commit where that changes nothing. */
  write(repo: Repo, value: unknown): Commit | undefined {
    const before = repo.record;
    const after =
      value === undefined ? undefined : { cid: this.cidOf(value), value: JSON.parse(storedText(value)) };
    if (after?.cid === before?.cid) return undefined;
    repo.record = after;
    const rev = spell(++this.#changes, 13);
    const operation = after ? (before ? 'update' : 'create') : 'delete';
    const commit = {
      rev,
      operation,
      collection: CARD_COLLECTION,
      rkey: CARD_KEY,
      cid: after?.cid,
      record: after?.value,
    };
    this.events.add({ did: repo.did, kind: 'commit', commit });
    return { cid: this.cidOf(rev), rev };
  }

  setActive(repo: Repo, active: boolean): void {
    const { did } = repo;
    repo.active = active;
    const account = { did, active, seq: ++this.#changes, time: new Date().toISOString() };
    this.events.add({
      did,
      kind: 'account',
      account: { ...account, ...(!active && { status: 'deactivated' }) },
    });
  }

  #freeHandle(): string {
    let count = this.all.length + 1;
    while (this.find(`brain${count}.test`)) count++;
    return `brain${count}.test`;
  }
}
