import { ConflictError, type Reply, RequestError } from '@agentfmt/core/internal/http';
import type { AgentIR } from '@agentfmt/core/validators';
import {
  apiBaseFor,
  claimOf,
  handleOf,
  houstonAppUrl,
  houstonSiteUrl,
  houstonStoreUrl,
  idOf,
  isHandle,
  normalizeHandle,
  shareSlugOf,
} from './addresses.ts';
import {
  checkAvatar,
  checkChanges,
  checkDays,
  checkProfile,
  checkReport,
  checkTarget,
  checkUpload,
} from './check.ts';
import { type Call, connect, type Gateway, read } from './gateway.ts';
import { paginate } from './pages.ts';
import { readStoredIR } from './read-ir.ts';
import { readUpload } from './read-upload.ts';
import * as replies from './replies.ts';
import type {
  AbuseReport,
  AgentChanges,
  AgentLinks,
  Analytics,
  CallOptions,
  Claim,
  CreatorSummary,
  HandleAvailability,
  HoustonClientOptions,
  InstallTarget,
  Listing,
  OwnedAgent,
  Profile,
  ProfileChanges,
  SearchQuery,
  SortOrder,
  StoreCategory,
  StoredAgent,
  Upload,
} from './types.ts';

/**
 * Houston's Agent Store. A call rejects with a `ValidationError` before any request where its input is bad or holds
 * a credential, and with a `RequestError` where the store fails it.
 *
 * @example
 * const { claimUrl } = await new HoustonClient().upload(agent);
 */
export class HoustonClient {
  /** The full API base, with no slash at its end. Requests go nowhere else. */
  readonly baseUrl: string;
  readonly #siteUrl: string | undefined;
  readonly #appUrl: string | undefined;
  readonly #call: Gateway;

  constructor(options: HoustonClientOptions = {}) {
    this.baseUrl = apiBaseFor(String(options.baseUrl ?? houstonStoreUrl));
    const known = this.baseUrl === houstonStoreUrl ? { site: houstonSiteUrl, app: houstonAppUrl } : undefined;
    const { siteUrl = known?.site, appUrl = known?.app } = options;
    this.#siteUrl = siteUrl && new URL(siteUrl).origin;
    this.#appUrl = appUrl && new URL(appUrl).origin;
    this.#call = connect(this.baseUrl, options);
  }

  /** The page of a published agent, or `null` where there is no slug or the store's website is not known. */
  shareUrl(slug: string | null): string | null {
    return slug && this.#siteUrl ? `${this.#siteUrl}/a/${encodeURIComponent(slug)}` : null;
  }

  /** The links to share and install a published agent, from the `slug` of its listing. It makes no request. */
  links(slug: string | null): AgentLinks {
    const name = slug ? encodeURIComponent(slug) : null;
    return {
      shareUrl: this.shareUrl(slug),
      installUrl: name && `houston://store/install?slug=${name}`,
      webInstallUrl: name && this.#appUrl ? `${this.#appUrl}/?install=${name}` : null,
    };
  }

  /** Uploads an ownerless draft, without the token. Keep `claimUrl`: it is shown only once. */
  async upload(agent: AgentIR, { signal }: CallOptions = {}): Promise<Upload> {
    checkUpload(agent);
    return this.#post({ json: agent, agent, signal }, (reply) =>
      readUpload(reply, this.#siteUrl ?? this.baseUrl),
    );
  }

  /**
   * Makes an upload yours. Claiming your own agent again succeeds. The store may leave its creator as `Unclaimed`,
   * so set that with `update`.
   */
  async claim(claim: string | Claim, { signal }: CallOptions = {}): Promise<OwnedAgent> {
    const json = claimOf(claim);
    const call = { method: 'POST', path: '/claim', json, credentials: [json.code], repeatable: true };
    try {
      return this.#owned(read(await this.#call({ ...call, signedIn: true, signal }), replies.owned()));
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      const listing = await this.#findOwn(json.agentId, signal);
      if (!listing) throw error;
      return this.#owned({ agentId: listing.id, slug: listing.slug, shareUrl: null });
    }
  }

  /** Makes a new listing of yours: a draft, unless `publish` is set. */
  async create(
    agent: AgentIR,
    { publish = false, signal }: CallOptions & { publish?: boolean | undefined } = {},
  ): Promise<OwnedAgent> {
    checkUpload(agent);
    return this.#post({ json: { ir: agent, publish }, agent, signedIn: true, signal }, (reply) =>
      this.#owned(read(reply, replies.owned())),
    );
  }

  async update(id: string, changes: AgentChanges, { signal }: CallOptions = {}): Promise<Listing> {
    checkChanges(changes);
    const call = { method: 'PATCH', path: `/agents/${idOf(id)}`, json: changes, repeatable: !changes.ir };
    const reply = await this.#call({ ...call, agent: changes.ir, signedIn: true, signal });
    // A success with no body is still a success.
    const listing = reply.text === '' ? await this.#findOwn(idOf(id), signal) : undefined;
    return listing ?? read(reply, replies.updated()).agent;
  }

  /** Makes an agent live for anyone who has its link. For search, follow it with `requestPublic`. */
  publish(id: string, options?: CallOptions): Promise<Listing> {
    return this.update(id, { publish: true }, options);
  }

  /** Asks the store's staff to list a published agent in search. It stays `unlisted` until they approve it. */
  requestPublic(id: string, options?: CallOptions): Promise<Listing> {
    return this.update(id, { requestPublic: true }, options);
  }

  unpublish(id: string, options?: CallOptions): Promise<Listing> {
    return this.update(id, { unpublish: true }, options);
  }

  async delete(id: string, { signal }: CallOptions = {}): Promise<void> {
    await this.#call({ method: 'DELETE', path: `/agents/${idOf(id)}`, signedIn: true, signal });
  }

  /** Your agents, in every state. */
  async *myAgents({ signal }: CallOptions = {}): AsyncGenerator<Listing, void> {
    const reply = await this.#call({ path: '/me/agents', signedIn: true, signal });
    yield* read(reply, replies.page(replies.listing())).items;
  }

  /** Public agents. Each page is fetched when the loop reaches it. */
  search(search: string | SearchQuery = {}, { signal }: CallOptions = {}): AsyncGenerator<Listing, void> {
    const { q, category, integration, creator, sort }: SearchQuery =
      typeof search === 'string' ? { q: search } : search;
    const filters = {
      q: q?.trim(),
      category: category?.trim().toLowerCase(),
      integration: integration?.trim().toUpperCase(),
      creator: creator && normalizeHandle(creator),
      sort,
    };
    const schema = replies.page(replies.listing());
    return paginate(
      async (page) =>
        read(await this.#call({ path: '/agents', query: { ...filters, page }, signal }), schema),
      ({ id }) => id,
    );
  }

  /** A published agent. Of a link only the slug is used. Reading an agent does not count as an install. */
  async getAgent(slugOrLink: string, { signal }: CallOptions = {}): Promise<StoredAgent> {
    const reply = await this.#call({ path: `/agents/${shareSlugOf(slugOrLink)}`, signal });
    const { agent, ir } = read(reply, replies.stored());
    return { listing: agent, ...readStoredIR(ir, reply) };
  }

  async *categories({ signal }: CallOptions = {}): AsyncGenerator<StoreCategory, void> {
    yield* read(await this.#call({ path: '/categories', signal }), replies.page(replies.category())).items;
  }

  /** Creators, the most installed first. */
  creators({ signal }: CallOptions = {}): AsyncGenerator<CreatorSummary, void> {
    const schema = replies.page(replies.creator());
    return paginate(
      async (page) => read(await this.#call({ path: '/creators', query: { page }, signal }), schema),
      ({ handle }) => handle,
    );
  }

  async getCreator(handle: string, { signal }: CallOptions = {}): Promise<Profile> {
    return read(await this.#call({ path: `/creators/${handleOf(handle)}`, signal }), replies.creatorPage())
      .profile;
  }

  /** A creator's public agents. */
  async *agentsBy(
    handle: string,
    { sort, signal }: CallOptions & { sort?: SortOrder | undefined } = {},
  ): AsyncGenerator<Listing, void> {
    const path = `/creators/${handleOf(handle)}`;
    const schema = replies.creatorPage();
    yield* paginate(
      async (page) => read(await this.#call({ path, query: { sort, page }, signal }), schema).agents,
      ({ id }) => id,
    );
  }

  /** Your profile, or `null` before you make one. */
  async getProfile({ signal }: CallOptions = {}): Promise<Profile | null> {
    return read(await this.#call({ path: '/me/profile', signedIn: true, signal }), replies.ownProfile())
      .profile;
  }

  async updateProfile(changes: ProfileChanges, { signal }: CallOptions = {}): Promise<Profile> {
    checkProfile(changes);
    const json = changes.handle === undefined ? changes : { ...changes, handle: handleOf(changes.handle) };
    const reply = await this.#call({ method: 'PATCH', path: '/me/profile', json, signedIn: true, signal });
    return read(reply, replies.savedProfile()).profile;
  }

  async checkHandle(handle: string, { signal }: CallOptions = {}): Promise<HandleAvailability> {
    const wanted = normalizeHandle(handle);
    if (!isHandle(wanted)) return { available: false, reason: 'invalid' };
    const reply = await this.#call({ path: `/handles/${wanted}/available`, signedIn: true, signal });
    return read(reply, replies.availability());
  }

  /** Takes a PNG, JPEG or WebP image of up to 2 MiB, and resolves to its URL. A file's name is not sent. */
  async setAvatar(image: Blob, { signal }: CallOptions = {}): Promise<string> {
    checkAvatar(image);
    const form = new FormData();
    form.set('file', image, image.type.replace('image/', 'avatar.'));
    const reply = await this.#call({ method: 'POST', path: '/me/avatar', form, signedIn: true, signal });
    return read(reply, replies.avatar()).avatarUrl;
  }

  async deleteAvatar({ signal }: CallOptions = {}): Promise<void> {
    await this.#call({ method: 'DELETE', path: '/me/avatar', repeatable: true, signedIn: true, signal });
  }

  /** Installs of your agents by day, over the last `days`: 1 to 90, by default 90. */
  async getAnalytics({ days, signal }: CallOptions & { days?: number | undefined } = {}): Promise<Analytics> {
    checkDays(days);
    const reply = await this.#call({ path: '/me/analytics', query: { days }, signedIn: true, signal });
    return read(reply, replies.analytics());
  }

  async recordInstall(
    slugOrLink: string,
    target: InstallTarget,
    { signal }: CallOptions = {},
  ): Promise<void> {
    checkTarget(target);
    await this.#call({
      method: 'POST',
      path: `/agents/${shareSlugOf(slugOrLink)}/installs`,
      json: { target },
      signal,
    });
  }

  async reportAgent(slugOrLink: string, report: AbuseReport, { signal }: CallOptions = {}): Promise<void> {
    checkReport(report);
    await this.#call({
      method: 'POST',
      path: `/agents/${shareSlugOf(slugOrLink)}/reports`,
      json: report,
      signal,
    });
  }

  async reportCreator(handle: string, report: AbuseReport, { signal }: CallOptions = {}): Promise<void> {
    checkReport(report);
    await this.#call({ method: 'POST', path: `/creators/${handleOf(handle)}/reports`, json: report, signal });
  }

  /** The JSON Schema of AgentIR, as this store serves it. */
  async getSchema({ signal }: CallOptions = {}): Promise<Record<string, unknown>> {
    return read(await this.#call({ path: '/schema/agent', signal }), replies.jsonSchema());
  }

  async #findOwn(id: string, signal: AbortSignal | undefined): Promise<Listing | undefined> {
    for await (const listing of this.myAgents({ signal })) if (listing.id === id) return listing;
    return undefined;
  }

  #owned({ agentId, slug, shareUrl }: replies.Owned): OwnedAgent {
    return { agentId, slug, ...this.links(slug), ...(shareUrl && { shareUrl }) };
  }

  /** The store has no idempotency key: each of these calls that arrives makes a listing. */
  async #post<T>(call: Omit<Call, 'path'>, readReply: (reply: Reply) => T): Promise<T> {
    try {
      return readReply(await this.#call({ ...call, method: 'POST', path: '/agents' }));
    } catch (error) {
      if (error instanceof RequestError && error.outcomeUnknown) {
        error.message += ' Another upload could make a second listing.';
      }
      throw error;
    }
  }
}
