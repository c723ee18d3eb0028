import { MalformedReplyError, NotFoundError } from '@agentfmt/core/internal/http';
import { equal } from '@agentfmt/core/internal/values';
import type { AgentIR } from '@agentfmt/core/validators';
import type { HoustonClient } from '../client/houston-client.ts';
import type { CallOptions, Listing } from '../client/types.ts';

export async function ownListings(client: HoustonClient, options: CallOptions): Promise<Listing[]> {
  const listings: Listing[] = [];
  for await (const listing of client.myAgents(options)) listings.push(listing);
  return listings;
}

/** The agent behind a listing. The store serves only a published one, and one that we cannot read can be replaced. */
export async function liveAgent(
  client: HoustonClient,
  { state, slug }: Listing,
  options: CallOptions,
): Promise<AgentIR | undefined> {
  if (state !== 'published' || !slug) return undefined;
  try {
    return (await client.getAgent(slug, options)).ir;
  } catch (error) {
    if (error instanceof NotFoundError || error instanceof MalformedReplyError) return undefined;
    throw error;
  }
}

/** An agent as the store keeps it, less the record of which program sent it. */
function asStored({
  identity,
  instructions,
  skills = [],
  learnings = [],
  integrations = [],
}: AgentIR): object {
  return {
    identity: { ...identity, name: identity.name.trim(), tags: [...new Set(identity.tags)] },
    instructions,
    skills,
    learnings: learnings.map((learning) => ({ ...learning, id: learning.id.trim() })),
    integrations: [...new Set(integrations)],
  };
}

/** Whether sending `agent` would leave `live` as it is. */
export const matchesLive = (agent: AgentIR, live: AgentIR | undefined): boolean =>
  live !== undefined && equal(asStored(agent), asStored(live));
