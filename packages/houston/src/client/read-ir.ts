import { errorFor, type Reply } from '@agentfmt/core/internal/http';
import { houstonShape, unknownKeys } from '@agentfmt/core/internal/issues';
import { AgentIR, formatPath, type Path, type ReportEntry } from '@agentfmt/core/validators';
import type { StoredAgent } from './types.ts';

type Parent = Record<string | number, unknown>;

/** Optional parts that an agent works without, by how many keys of a path lead to them. */
const OPTIONAL_PARTS: [place: RegExp, depth: number][] = [
  [/^identity\.(tagline|icon|color|tags)\b/, 2],
  [/^identity\.creator\.url$/, 3],
  [/^learnings\[\d+\]\.createdAt$/, 3],
  [/^provenance\.(exporter|houstonVersion|anonymized)$/, 2],
];

/** A validation lists 100 issues, and each of 500 learnings can have one. */
const MAX_ROUNDS = 8;

/**
 * An agent from a newer or laxer store, cut down to AgentIR 2.0.0. Instructions, skills and learnings are never
 * given up: a fault in one fails the reply. It edits `value`, which is fresh from the reply.
 */
export function readStoredIR(value: unknown, reply: Reply): Omit<StoredAgent, 'listing'> {
  const report: ReportEntry[] = [];

  /** Gives the value at `path` a replacement, or removes it. */
  function replaceAt(path: Path, message: string, replacement?: string): void {
    const parent = path.slice(0, -1).reduce<Parent>((at, key) => at[key] as Parent, value as Parent);
    const key = path.at(-1) as string;
    if (!Object.hasOwn(parent, key)) return;
    if (replacement) parent[key] = replacement;
    else delete parent[key];
    report.push({ kind: replacement ? 'changed' : 'dropped', impact: 'loses', path, message });
  }

  function repairAt(path: Path): void {
    const place = formatPath(path);
    const field = (value as Parent | null)?.[place];
    const depth = OPTIONAL_PARTS.find(([pattern]) => pattern.test(place))?.[1];
    if (depth || (field === null && /^(skills|learnings|integrations)$/.test(place))) {
      replaceAt(path.slice(0, depth), "the store's value is not valid in AgentIR 2.0.0");
    } else if (place === 'irVersion' && /^2\.\d+\.\d+$/.test(String(field))) {
      replaceAt(path, `the store sent ${field}, which was read as 2.0.0`, '2.0.0');
    } else if (place === 'provenance.createdVia') {
      replaceAt(path, 'an unknown origin was read as "agent-post"', 'agent-post');
    } else throw errorFor(reply, { detail: `${formatPath(['ir', ...path])} is not valid in AgentIR 2.0.0` });
  }

  if (AgentIR.is(value)) return { ir: value, report };
  for (const { path } of unknownKeys(houstonShape, value)) replaceAt(path, 'AgentIR 2.0.0 has no such field');
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const result = AgentIR.safeParse(value);
    if (result.success) return { ir: result.output, report };
    for (const { code, path } of result.issues) if (code !== 'more-issues') repairAt(path);
  }
  throw errorFor(reply, { detail: 'ir is not valid in AgentIR 2.0.0' });
}
