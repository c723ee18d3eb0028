import { measure } from '@agentfmt/core/internal/text';
import type { AgentIR } from '@agentfmt/core/validators';

export interface AgentPart {
  readonly kind: 'instructions' | 'skill' | 'learnings';
  /** For a skill. */
  readonly slug?: string;
  /** As JSON in UTF-8, which is how it is sent. */
  readonly bytes: number;
}

const NAMED_PARTS = 5;

const bytesOf = (value: unknown): number => measure(JSON.stringify(value), 'bytes');

/** An agent's instructions, each skill, and its learnings as one, the largest first. */
export function largestParts({ instructions, skills = [], learnings = [] }: AgentIR): AgentPart[] {
  const parts = skills.map(
    (skill): AgentPart => ({ kind: 'skill', slug: skill.slug, bytes: bytesOf(skill) }),
  );
  if (instructions !== '') parts.push({ kind: 'instructions', bytes: bytesOf(instructions) });
  if (learnings.length > 0) parts.push({ kind: 'learnings', bytes: bytesOf(learnings) });
  return parts.sort((a, b) => b.bytes - a.bytes);
}

const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000)} kB`;

export function describeSize(agent: AgentIR): string {
  const named = largestParts(agent)
    .slice(0, NAMED_PARTS)
    .map(({ kind, slug, bytes }) => `${slug ? `the skill ${slug}` : `the ${kind}`} (${kilobytes(bytes)})`);
  return `The agent is ${kilobytes(bytesOf(agent))}. Its largest parts: ${named.join(', ') || 'none'}.`;
}
