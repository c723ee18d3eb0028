import { houstonCategories } from '@agentfmt/core/internal/houston';
import { AgentIR, jsonSchema } from '@agentfmt/core/validators';
import { maxLength, optional, picklist, pipe, string } from 'valibot';
import { empty, pageOf, parseOrRefuse, type Routes, refuse } from './exchange.ts';
import { type AgentRecord, dayOf, installsOf, type Records, sum } from './records.ts';

/** Every word must occur, and no `-word`. The real store's full-text search also stems and ranks. */
function matches({ ir: { identity } }: AgentRecord, query: string): boolean {
  const { name, tagline, description, tags } = identity;
  const text = [name, tagline, description, tags].join(' ').toLowerCase();
  const words = query.toLowerCase().match(/[^\s"]+/g) ?? [];
  return words.every((word) => (word.startsWith('-') ? !text.includes(word.slice(1)) : text.includes(word)));
}

function acceptReport({ reason, details, contact }: Record<string, unknown>): Response {
  parseOrRefuse(
    picklist(['spam', 'malicious', 'impersonation', 'inappropriate', 'other']),
    reason,
    'invalid_reason',
  );
  parseOrRefuse(optional(pipe(string(), maxLength(2000))), details, 'details_too_long');
  parseOrRefuse(optional(pipe(string(), maxLength(320))), contact, 'contact_too_long');
  return empty(201);
}

/** What needs no token, apart from the anonymous upload. */
export function publicRoutes(records: Records): Routes {
  const creatorAccount = (handle: string): string => records.accountOf(handle) ?? refuse(404, 'not_found');

  function listingPage(url: URL, keep: (agent: AgentRecord) => boolean): object {
    const { items, hasMore } = pageOf(records.listed(url.searchParams.get('sort')).filter(keep), url);
    return { items: items.map((agent) => records.summary(agent)), hasMore };
  }

  return {
    'GET /agents': ({ url }) => {
      const { q = '', category, integration, creator } = Object.fromEntries(url.searchParams);
      const keep = (agent: AgentRecord): boolean =>
        (!category || agent.ir.identity.category === category) &&
        (!integration || (agent.ir.integrations ?? []).includes(integration)) &&
        (!creator || records.profileOf(agent.owner)?.handle === creator) &&
        matches(agent, q);
      return Response.json(listingPage(url, keep));
    },

    'GET /agents/*': ({ name }) => {
      const agent = records.published(name);
      return Response.json({ agent: records.summary(agent), ir: agent.ir });
    },

    'GET /schema/agent': () => Response.json(jsonSchema(AgentIR)),

    'GET /categories': () => Response.json({ items: houstonCategories }),

    'GET /creators': ({ url }) => {
      const listed = records.listed();
      const creators = [...records.profiles].map(([account, { profile }]) => {
        const { handle, displayName, avatarUrl, bio, verified } = profile;
        const installs = listed.filter(({ owner }) => owner === account).map(installsOf);
        return {
          handle,
          displayName,
          avatarUrl,
          bio,
          verified,
          agentsCount: installs.length,
          installsCount: sum(installs),
        };
      });
      return Response.json(
        pageOf(
          creators.sort((a, b) => b.installsCount - a.installsCount),
          url,
        ),
      );
    },

    'GET /creators/*': ({ name, url }) => {
      const account = creatorAccount(name);
      const agents = listingPage(url, ({ owner }) => owner === account);
      return Response.json({ profile: records.profileOf(account), agents });
    },

    'POST /agents/*/installs': ({ name, json }) => {
      const { installs } = records.published(name);
      parseOrRefuse(picklist(['houston', 'claude_skill_zip', 'copy_paste']), json().target);
      const today = dayOf(Date.now());
      installs.set(today, (installs.get(today) ?? 0) + 1);
      return empty(204);
    },

    'POST /agents/*/reports': ({ name, json }) => {
      records.published(name);
      return acceptReport(json());
    },

    'POST /creators/*/reports': ({ name, json }) => {
      creatorAccount(name);
      return acceptReport(json());
    },
  };
}
