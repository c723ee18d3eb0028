import { houstonErrors } from '@agentfmt/core/rules';
import { findSecrets } from '@agentfmt/core/secrets';
import { AgentIR, formatPath, type Issue, isJsonObject } from '@agentfmt/core/validators';
import { refuse } from './exchange.ts';
import { repair, storeSlug } from './repair.ts';

const RESERVED_SLUGS =
  'a about abuse admin agent agents api assets auth bundle callback claim contact docs download edit ftp help houston install ir legal login logout mail me moderation new null oauth official og privacy public report root schema search session settings signin signout signup staff static status support system terms undefined verified www';

export function shareSlugFor(name: string, used: ReadonlyMap<string, unknown>): string {
  const base = storeSlug(name) || 'agent';
  const reserved = RESERVED_SLUGS.split(' ');
  const candidates = Array.from({ length: 25 }, (_, index) => (index ? `${base}-${index + 1}` : base));
  return (
    candidates.find((slug) => !used.has(slug) && !reserved.includes(slug)) ?? refuse(409, 'slug_exhausted')
  );
}

function refuseIssues(issues: readonly Issue[]): never {
  const fieldErrors = Object.fromEntries(issues.map(({ path, code }) => [formatPath(path), [code]]));
  return refuse(422, 'invalid_ir', { details: { formErrors: [], fieldErrors } });
}

/** What the store does to each agent that it is sent: repair, validate, scan. */
export function ingest(value: unknown): AgentIR {
  const result = AgentIR.safeParse(isJsonObject(value) ? repair(value) : value);
  const ir = result.success ? result.output : refuseIssues(result.issues);
  const errors = houstonErrors(ir);
  if (errors.length > 0) refuseIssues(errors);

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
