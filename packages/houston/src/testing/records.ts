import type { AgentIR } from '@agentfmt/core/validators';
import type { Profile } from '../client/types.ts';
import { refuse } from './exchange.ts';

export interface AgentRecord {
  readonly id: string;
  ir: AgentIR;
  owner: string | null;
  claimCode: string | null;
  slug: string | null;
  state: 'draft' | 'published' | 'archived' | 'deleted';
  visibility: 'unlisted' | 'public';
  publishedAt: string | null;
  updatedAt: string;
  /** Counts by UTC day. */
  readonly installs: Map<string, number>;
}

export interface ProfileRecord {
  profile: Profile;
  /** In milliseconds. Choosing the first handle does not count as a change. */
  handleChangedAt?: number | undefined;
}

export const DAY = 86_400_000;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const sum = (counts: Iterable<number>): number =>
  [...counts].reduce((total, count) => total + count, 0);

export const installsOf = (agent: AgentRecord): number => sum(agent.installs.values());

/** All that a stand-in remembers. */
export class Records {
  /** By id, oldest first. */
  readonly agents: Map<string, AgentRecord> = new Map();
  /** By share slug. A slug stays taken after its agent is deleted. */
  readonly slugs: Map<string, AgentRecord> = new Map();
  /** Those whose owners have asked for a public listing, in that order. */
  readonly awaitingReview: Set<AgentRecord> = new Set();
  /** By account. */
  readonly profiles: Map<string, ProfileRecord> = new Map();

  published(slug: string): AgentRecord {
    const agent = this.slugs.get(slug);
    return agent?.state === 'published' ? agent : refuse(404, 'not_found');
  }

  byId(id: string): AgentRecord {
    const agent = this.agents.get(id);
    return agent && agent.state !== 'deleted' ? agent : refuse(404, 'not_found');
  }

  owned(id: string, account: string): AgentRecord {
    const agent = this.byId(id);
    return agent.owner === account ? agent : refuse(403, 'not_owner');
  }

  ownedBy(account: string): AgentRecord[] {
    return [...this.agents.values()].filter(({ owner, state }) => owner === account && state !== 'deleted');
  }

  /** What search sees: the latest to be published first, or for `installs` the most installed. */
  listed(sort?: string | null): AgentRecord[] {
    const listed = [...this.slugs.values()]
      .filter(({ state, visibility }) => state === 'published' && visibility === 'public')
      .reverse();
    return sort === 'installs' ? listed.sort((a, b) => installsOf(b) - installsOf(a)) : listed;
  }

  profileOf(account: string | null): Profile | undefined {
    return account === null ? undefined : this.profiles.get(account)?.profile;
  }

  accountOf(handle: string): string | undefined {
    return [...this.profiles].find(([, { profile }]) => profile.handle === handle)?.[0];
  }

  summary(agent: AgentRecord): object {
    const { id, slug, state, visibility, publishedAt, updatedAt, ir } = agent;
    const { name, tagline = null, description, icon, color = null, category, tags, creator } = ir.identity;
    const profile = this.profileOf(agent.owner);
    return {
      ...{
        id,
        slug,
        name,
        tagline,
        description,
        color,
        category,
        tags,
        state,
        visibility,
        publishedAt,
        updatedAt,
      },
      icon: icon ? { kind: icon.kind, value: icon.kind === 'url' ? icon.url : icon.value } : null,
      integrations: ir.integrations,
      skills: ir.skills?.map(({ slug }) => ({ slug })),
      creator: {
        ...creator,
        ...(profile && {
          displayName: profile.displayName,
          handle: profile.handle,
          avatarUrl: profile.avatarUrl ?? undefined,
          verified: profile.verified,
        }),
      },
      installsCount: installsOf(agent),
    };
  }
}
