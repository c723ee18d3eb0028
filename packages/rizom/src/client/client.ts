import type { A2aCard } from '@agentfmt/core';
import { copyJson } from '@agentfmt/core/internal/builder';
import { AuthError, NotFoundError } from '@agentfmt/core/internal/http';
import { upgradeCard } from '@agentfmt/core/internal/rizom';
import type { BrainCard } from '@agentfmt/core/validators';
import type { Answer, AskOptions } from './ask/types.ts';
import { type DiscoverOptions, type Discovery, discover, listRepos } from './discover.ts';
import { locateRecord } from './locate.ts';
import { parseCardName } from './names.ts';
import { createNetwork, type Network } from './network.ts';
import type { AllowHeadless, CallOptions, ReadOptions, RizomClientOptions } from './options.ts';
import { assertPublishable } from './publishable.ts';
import { type Published, Publisher, type WriteOptions } from './publisher.ts';
import { type AnyCard, type FoundCard, fetchAgentCard, readCard, verifyOwner } from './read.ts';
import type { CardRecord } from './record.ts';
import { ifFound } from './request.ts';
import { type Credentials, handlerSession, logIn } from './session.ts';
import { type Verification, verify } from './verify.ts';
import { SeenVersions } from './versions.ts';
import { type WatchEvent, type WatchOptions, watch } from './watch.ts';

/**
 * Reads, verifies and discovers brain cards on the AT Protocol, asks their brains and, once logged in, publishes one.
 *
 * @example
 * const client = new RizomClient();
 * const found = await client.getCard('https://brain.example.com');
 */
export class RizomClient {
  readonly #network: Network;
  readonly #versions = new SeenVersions();
  #publisher: Publisher | undefined;

  constructor(options: RizomClientOptions = {}) {
    this.#network = createNetwork(options);
    this.#publisher = options.auth && new Publisher(handlerSession(options.auth), this.#versions);
  }

  /**
   * The card of a handle, a DID or a site, or `null` where there is none. A bare domain is tried as a handle,
   * then as a site.
   *
   * @throws {VerificationError} where the card's site does not vouch for its repo.
   * @throws {ValidationError} where the record is not a card.
   * @throws {HeadlessCardError} where the brain has no site, unless `allowHeadless` is set.
   */
  getCard(
    handleOrDidOrSite: string,
    options: ReadOptions & AllowHeadless,
  ): Promise<FoundCard<AnyCard> | null>;
  getCard(handleOrDidOrSite: string, options?: ReadOptions): Promise<FoundCard | null>;
  async getCard(handleOrDidOrSite: string, options: ReadOptions = {}): Promise<FoundCard<AnyCard> | null> {
    const network = this.#for(options);
    const emptyRepos: string[] = [];
    const located = await ifFound(locateRecord(network, await parseCardName(handleOrDidOrSite), emptyRepos));
    // So that a later write does not replace a card that appears meanwhile.
    for (const repo of emptyRepos) this.#versions.set(repo, null);
    if (!located) return null;
    const found = await verifyOwner(network, readCard(located.record), { ...options, ...located });
    this.#versions.set(found.repo, found.cid);
    return found;
  }

  /** The A2A Agent Card that a brain's site serves, or `null` where it serves none. */
  async getAgentCard(cardOrSite: AnyCard | string, options: CallOptions = {}): Promise<A2aCard | null> {
    const siteUrl = typeof cardOrSite === 'string' ? cardOrSite : cardOrSite.siteUrl;
    if (siteUrl === undefined) return null;
    return (await ifFound(fetchAgentCard(this.#for(options), siteUrl))) ?? null;
  }

  /**
   * Verifies a brain's card, sends it a message over A2A, and waits for the answer. A brain that fails or wants
   * more input has still answered, so look at `state`. The A2A library is loaded by the first call.
   *
   * @throws {NotFoundError} where there is no card, or its site serves no Agent Card.
   * @throws {VerificationError} where the card's site does not vouch for its repo. The message is not sent.
   * @throws {UnreachableError} where no answer comes within `maxWait`.
   * @throws {MalformedReplyError} where the answer is over the client's `maxBytes`, or is not A2A.
   * @example
   * const { state, text } = await new RizomClient().ask('https://brain.example.com', 'What do you know about tides?');
   */
  async ask(handleOrDidOrSite: string, message: string, options: AskOptions = {}): Promise<Answer> {
    const { ask } = await import('./ask/ask.ts');
    return ask(this.#for(options), handleOrDidOrSite, message, options);
  }

  /** Runs the checks that a Rizom brain runs before it accepts a card, and says how to fix each that fails. */
  async verifyCard(handleOrDidOrSite: string, options: CallOptions = {}): Promise<Verification> {
    return verify(this.#for(options), await parseCardName(handleOrDidOrSite));
  }

  /** The DID of each repo that the relay has seen a card in. */
  listRepos(options: CallOptions = {}): AsyncGenerator<string, void> {
    return listRepos(this.#for(options));
  }

  /** Every card on the network, in no set order. Only a fault of the relay throws; a repo's is a `failed` result. */
  discover(options: DiscoverOptions & AllowHeadless): AsyncGenerator<Discovery<AnyCard>, void>;
  discover(options?: DiscoverOptions): AsyncGenerator<Discovery, void>;
  discover(options: DiscoverOptions = {}): AsyncGenerator<Discovery<AnyCard>, void> {
    return discover(this.#for(options), options);
  }

  /** Changes to cards as they happen, in order, until the loop is left or the signal aborts. */
  watch(options: WatchOptions & AllowHeadless): AsyncGenerator<WatchEvent<AnyCard>, void>;
  watch(options?: WatchOptions): AsyncGenerator<WatchEvent, void>;
  watch(options: WatchOptions = {}): AsyncGenerator<WatchEvent<AnyCard>, void> {
    return watch(this.#for(options), options);
  }

  /** Finds the account's PDS, and logs in there. */
  async login(credentials: Credentials, options: CallOptions = {}): Promise<{ did: string; pdsUrl: string }> {
    const network = this.#for(options);
    const session = await logIn(network, credentials);
    this.#publisher = new Publisher(session, this.#versions);
    return { ...(await session.repo(network)) };
  }

  /** Forgets the account, and revokes a session that `login` began. */
  async logout(options: CallOptions = {}): Promise<void> {
    const session = this.#publisher?.session;
    this.#publisher = undefined;
    await session?.end?.(this.#for(options));
  }

  /** What the account now stores as its card, neither validated nor verified, or `null`. */
  async getOwnRecord(options: CallOptions = {}): Promise<CardRecord | null> {
    return this.#signedIn().read(this.#for(options));
  }

  /**
   * Makes the card public, in place of the account's present one. An update keeps `createdAt` and sets
   * `updatedAt`. Where nothing else differs, nothing is written.
   *
   * @throws {ValidationError} before any request, where the card is invalid or holds a credential.
   * @throws {ConflictError} where another writer came first.
   */
  async publishCard(card: BrainCard, options: WriteOptions = {}): Promise<Published> {
    assertPublishable(card);
    return this.#signedIn().put(this.#for(options), copyJson(card), options.swapRecord);
  }

  /** Reads the account's card, and publishes what `edit` makes of it. After a `ConflictError`, call it again. */
  async updateCard(
    edit: (card: BrainCard) => BrainCard | Promise<BrainCard>,
    options: CallOptions = {},
  ): Promise<Published> {
    const record = await this.getOwnRecord(options);
    if (!record) throw new NotFoundError('The account has no card to update. Publish one first.');
    return this.publishCard(await edit(upgradeCard(record.value).card), {
      ...options,
      swapRecord: record.cid,
    });
  }

  /** Deletes the account's card. Resolves to whether there was one. */
  async deleteCard(options: WriteOptions = {}): Promise<boolean> {
    return this.#signedIn().delete(this.#for(options), options.swapRecord);
  }

  #for({ signal }: CallOptions): Network {
    return { ...this.#network, signal };
  }

  #signedIn(): Publisher {
    if (this.#publisher) return this.#publisher;
    throw new AuthError('Not logged in. Call login(), or give the client an auth option.');
  }
}
