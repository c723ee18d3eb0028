import { isJsonObject } from '@agentfmt/core/internal/issues';
import type { AgentIR } from '@agentfmt/core/validators';
import { string } from 'valibot';
import { IDENTITY_CHANGES } from '../client/check.ts';
import { empty, parseOrRefuse, type Routes, refuse } from './exchange.ts';
import { ingest, shareSlugFor } from './ingest.ts';
import type { AgentRecord, Records } from './records.ts';

function editIdentity(ir: AgentIR, identity: unknown): AgentIR {
  if (!isJsonObject(identity)) refuse(400, 'invalid_input');
  const { creator } = identity;
  if (creator !== undefined && !(isJsonObject(creator) && creator.displayName))
    refuse(400, 'invalid_creator');
  const edits = Object.entries(identity).filter(([key]) => IDENTITY_CHANGES.includes(key));
  return ingest({ ...ir, identity: { ...ir.identity, ...Object.fromEntries(edits) } });
}

/** Uploading, claiming, and what an owner does to an agent. */
export function ownerRoutes(records: Records): Routes {
  function publish(agent: AgentRecord): void {
    agent.slug ??= shareSlugFor(agent.ir.identity.name, records.slugs);
    agent.publishedAt ??= new Date().toISOString();
    agent.state = 'published';
    records.slugs.set(agent.slug, agent);
  }

  function add(ir: unknown, owner: string | null, live: boolean): AgentRecord {
    const agent: AgentRecord = {
      id: crypto.randomUUID(),
      ir: ingest(ir),
      owner,
      claimCode: owner === null ? crypto.randomUUID().replaceAll('-', '') : null,
      slug: null,
      state: 'draft',
      visibility: 'unlisted',
      publishedAt: null,
      updatedAt: new Date().toISOString(),
      installs: new Map(),
    };
    if (live) publish(agent);
    records.agents.set(agent.id, agent);
    return agent;
  }

  return {
    'POST /agents': ({ request, url, account, json }) => {
      if (request.headers.has('authorization')) {
        const owner = account();
        const body = json();
        const { id, slug } = add(body.ir, owner, body.publish === true);
        const shared = slug && { slug, shareUrl: `${url.origin}/a/${slug}` };
        return Response.json({ agentId: id, ...shared }, { status: 201 });
      }
      const { id, claimCode } = add(json(), null, false);
      const claimUrl = `${url.origin}/claim#c=${claimCode}&a=${id}`;
      return Response.json({ agentId: id, claimCode, claimUrl }, { status: 201 });
    },

    'POST /claim': ({ account, json }) => {
      const owner = account();
      const { agentId, code } = json();
      const agent = records.byId(parseOrRefuse(string(), agentId));
      if (agent.owner !== null) refuse(409, 'already_claimed');
      if (parseOrRefuse(string(), code) !== agent.claimCode) refuse(404, 'not_found');
      agent.owner = owner;
      return Response.json({ agentId });
    },

    'PATCH /agents/*': ({ name, account, json }) => {
      const agent = records.owned(name, account());
      const changes = json();
      if (changes.publish && changes.unpublish) refuse(400, 'conflicting_ops');
      if (changes.visibility !== undefined && changes.visibility !== 'unlisted')
        refuse(400, 'invalid_visibility');
      const ir = changes.ir === undefined ? agent.ir : ingest(changes.ir);
      agent.ir = changes.identity === undefined ? ir : editIdentity(ir, changes.identity);
      if (changes.unpublish && agent.state === 'published') agent.state = 'archived';
      if (changes.publish) publish(agent);
      if (changes.visibility) agent.visibility = 'unlisted';
      if (changes.requestPublic && agent.visibility !== 'public') records.awaitingReview.add(agent);
      agent.updatedAt = new Date().toISOString();
      return Response.json({ agent: records.summary(agent) });
    },

    'DELETE /agents/*': ({ name, account }) => {
      records.owned(name, account()).state = 'deleted';
      return empty(204);
    },

    'GET /me/agents': ({ account }) =>
      Response.json({ items: records.ownedBy(account()).map((agent) => records.summary(agent)) }),
  };
}
