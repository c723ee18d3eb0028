import type { TransportOptions } from '@agentfmt/core/internal/http';
import type { AgentIR, Identity, ReportEntry } from '@agentfmt/core/validators';
import type { INSTALL_TARGETS, REPORT_REASONS } from './choices.ts';

/** Asked before each signed-in call, and once more, with `refresh`, after a 401 or an expired token. */
export type TokenSource = (hint: { refresh: boolean }) => string | undefined | Promise<string | undefined>;

export interface HoustonClientOptions extends TransportOptions {
  /** The store's origin, or its full API base. Default: Houston's own store. */
  baseUrl?: string | URL | undefined;
  /** The store's website, for share links. Known by default only for Houston's own store. */
  siteUrl?: string | URL | undefined;
  /** The web app that installs from this store, for `webInstallUrl`. Known by default only for Houston's own store. */
  appUrl?: string | URL | undefined;
  /** A Firebase ID token, which lasts an hour. Only the calls that need it send it. */
  token?: string | TokenSource | undefined;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

/** The known values, and any that a newer store adds. */
type Open<Known extends string> = Known | (string & {});

/** What the store shows about an agent, without its instructions. */
export interface Listing {
  /** What `update`, `publish`, `unpublish` and `delete` take. */
  id: string;
  /** What `getAgent` takes: the store's choice, not `identity.slug`. `null` until first published. */
  slug: string | null;
  name: string;
  tagline: string | null;
  description: string;
  icon: { kind: Open<'emoji' | 'url'>; value: string } | null;
  color: string | null;
  category: string;
  tags: string[];
  integrations: string[];
  /** Empty on older stores. */
  skills: { slug: string }[];
  creator: {
    displayName: string;
    url: string | null;
    handle: string | null;
    avatarUrl: string | null;
    verified: boolean;
  };
  installsCount: number;
  publishedAt: string | null;
  updatedAt: string;
  state: Open<'draft' | 'published' | 'archived'>;
  /** Anyone with the link can read an `unlisted` agent. Only the store's staff make one `public`. */
  visibility: Open<'unlisted' | 'public'>;
}

export interface StoredAgent {
  listing: Listing;
  /** Always valid AgentIR 2.0.0. */
  ir: AgentIR;
  /** What a newer or laxer store sent that `ir` could not keep. */
  report: ReportEntry[];
}

/** An ownerless draft. The store never shows its link again, and whoever holds the link can claim it. */
export interface Upload {
  claimUrl: string;
  claimCode: string | null;
  agentId: string | null;
}

export interface Claim {
  agentId: string;
  code: string;
}

/** Where people get a published agent. Each is `null` where there is no slug. */
export interface AgentLinks {
  /** Its page. Also `null` where the store's website is not known. */
  shareUrl: string | null;
  /** Opens it in Houston's desktop app, which looks for the slug in the store that it uses. */
  installUrl: string | null;
  /** Opens it in the web app. Also `null` where the store's web app is not known. */
  webInstallUrl: string | null;
}

/** An agent of yours. `slug` and the links are `null` until it is published. */
export interface OwnedAgent extends AgentLinks {
  agentId: string;
  slug: string | null;
}

export interface AgentChanges {
  /** Replaces the whole agent. A published one changes at once, and keeps its slug. */
  ir?: AgentIR;
  identity?: Partial<Pick<Identity, 'name' | 'tagline' | 'description' | 'category' | 'tags' | 'creator'>>;
  publish?: true;
  unpublish?: true;
  /** Takes a public agent out of search. */
  visibility?: 'unlisted';
  /** Joins the queue for review by the store's staff. */
  requestPublic?: true;
}

/** Default: `recent`. */
export type SortOrder = 'recent' | 'installs';

export interface SearchQuery {
  /** Full text, in web-search syntax. */
  q?: string | undefined;
  category?: string | undefined;
  /** A toolkit such as `gmail`, in any case. */
  integration?: string | undefined;
  /** A handle, with or without its `@`. */
  creator?: string | undefined;
  sort?: SortOrder | undefined;
}

export interface StoreCategory {
  slug: string;
  name: string;
}

export interface CreatorSummary {
  handle: string;
  displayName: string;
  avatarUrl: string | null;
  bio: string | null;
  verified: boolean;
  agentsCount: number;
  installsCount: number;
}

/** Each is an https URL. */
export type ProfileLinks = Partial<
  Record<'x' | 'youtube' | 'tiktok' | 'instagram' | 'github' | 'linkedin' | 'website', string>
>;

export interface Profile {
  handle: string | null;
  displayName: string;
  bio: string | null;
  avatarUrl: string | null;
  verified: boolean;
  links: ProfileLinks;
  createdAt: string;
  updatedAt: string;
}

/** The first change needs `handle` and `displayName`. A handle can change once in 30 days. */
export interface ProfileChanges {
  handle?: string;
  displayName?: string;
  /** Up to 500 characters. */
  bio?: string;
  links?: ProfileLinks;
}

export interface HandleAvailability {
  available: boolean;
  reason: Open<'taken' | 'reserved' | 'invalid'> | null;
}

export interface Analytics {
  /** `day` is `YYYY-MM-DD`, in UTC. */
  rows: { agentId: string; slug: string | null; day: string; installs: number }[];
  totals: { installs: number };
}

export type InstallTarget = (typeof INSTALL_TARGETS)[number];

export interface AbuseReport {
  reason: (typeof REPORT_REASONS)[number];
  /** Up to 2000 characters. */
  details?: string;
  contact?: string;
}
