import { findSecrets } from '@agentfmt/core/internal/secrets';
import { slugify } from '@agentfmt/core/internal/text';
import { type AgentIR, formatPath, ValidationError } from '@agentfmt/core/validators';
import { normalize } from '../normalize.ts';
import { refuse } from './exchange.ts';

const RESERVED_SLUGS =
  'a about abuse admin agent agents api assets auth bundle callback claim contact docs download edit ftp help houston install ir legal login logout mail me moderation new null oauth official og privacy public report root schema search session settings signin signout signup staff static status support system terms undefined verified www';

export function shareSlugFor(name: string, used: ReadonlyMap<string, unknown>): string {
  // Unlike us, the store spells out no accent: `Café` gives `caf`.
  const base = slugify(name.replace(/[^ -~]/g, ' ')) || 'agent';
  const reserved = RESERVED_SLUGS.split(' ');
  const candidates = Array.from({ length: 25 }, (_, index) => (index ? `${base}-${index + 1}` : base));
  return (
    candidates.find((slug) => !used.has(slug) && !reserved.includes(slug)) ?? refuse(409, 'slug_exhausted')
  );
}

function repair(value: unknown): AgentIR {
  try {
    const { agent } = normalize(value);
    const { identity, skills = [], learnings = [], integrations = [] } = agent;
    return {
      ...agent,
      identity: { ...identity, tags: identity.tags ?? [] },
      skills,
      learnings,
      integrations,
    };
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const fieldErrors = Object.fromEntries(error.issues.map(({ path, code }) => [formatPath(path), [code]]));
    return refuse(422, 'invalid_ir', { details: { formErrors: [], fieldErrors } });
  }
}

/** What the store does to each agent that it is sent: repair, validate, scan. */
export function ingest(value: unknown): AgentIR {
  const ir = repair(value);
  const { name, tagline, description, tags } = ir.identity;
  const findings = findSecrets([
    name,
    tagline,
    description,
    tags,
    ir.instructions,
    ir.skills,
    ir.learnings,
  ]).map(({ kind, masked }) => ({ pattern: kind, excerpt: masked }));
  return findings.length > 0 ? refuse(422, 'secrets_detected', { findings }) : ir;
}
