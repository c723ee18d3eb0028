/** Enough that the account's own card is still remembered after a script has read some others. */
const MAX_REPOS = 10_000;

/** The version of each repo's card that a client last read or wrote: its CID, or `null` where there was none. */
export class SeenVersions {
  readonly #cids = new Map<string, string | null>();
  /** The logged-in account, which is never forgotten. */
  own: string | undefined;

  get(repo: string): string | null | undefined {
    return this.#cids.get(repo);
  }

  set(repo: string, cid: string | null): void {
    this.#cids.set(repo, cid);
    for (const oldest of this.#cids.keys()) {
      if (this.#cids.size <= MAX_REPOS) break;
      if (oldest !== this.own) this.#cids.delete(oldest);
    }
  }
}
