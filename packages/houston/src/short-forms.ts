import { isJsonObject, issueAt, quote, suggest } from '@agentfmt/core/internal/issues';
import { houstonLimits, type Path, type ReportEntry, ValidationError } from '@agentfmt/core/validators';
import { skillSlug, toIcon } from './derive.ts';
import { type SkillInput, toSkillText } from './entries.ts';

type Fields = Record<string, unknown>;

/** The fields that make up an agent's behaviour, by the keys that people and models write for them. */
const BEHAVIOUR = {
  instructions: 'instructions',
  prompt: 'instructions',
  systemPrompt: 'instructions',
  skills: 'skills',
  learnings: 'learnings',
} as const;

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** An unknown key is dropped later, which would leave an agent that does nothing. */
function respellKeys(agent: Fields, report: ReportEntry[]): void {
  for (const [key, value] of Object.entries(agent)) {
    const near = suggest(key, Object.keys(BEHAVIOUR) as (keyof typeof BEHAVIOUR)[]);
    const meant = near && BEHAVIOUR[near];
    if (!meant || meant === key || isEmpty(value) || !isEmpty(agent[meant])) continue;
    agent[meant] = meant === 'instructions' || Array.isArray(value) ? value : [value];
    delete agent[key];
    report.push({ kind: 'changed', impact: 'none', path: [key], message: `read as ${quote(meant)}` });
  }
}

function fullSkill(skill: unknown, index: number): unknown {
  const isParts = isJsonObject(skill) && typeof skill.content === 'string' && isEmpty(skill.body);
  if (typeof skill !== 'string' && !isParts) return skill;
  const given = isParts
    ? Object.fromEntries(Object.entries(skill).filter(([key, value]) => key !== 'body' && value !== null))
    : skill;
  try {
    const { slug, body } = toSkillText(given as SkillInput);
    return { slug: slug ?? skillSlug(body, ['name', 'title'], index), body };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new ValidationError([issueAt('too-large', ['skills', index], 'it is nested too deeply to write')]);
  }
}

function fullLearning(learning: unknown): unknown {
  if (typeof learning === 'string') return { text: learning };
  if (!isJsonObject(learning) || !(learning.createdAt instanceof Date)) return learning;
  return { ...learning, createdAt: String(learning.createdAt.toJSON()) };
}

/** A shallow copy with the builder's short forms written out, and misspelt keys of its behaviour put right. */
export function expandShortForms(value: Fields, report: ReportEntry[]): Fields {
  const note = (path: Path, before: unknown, after: unknown): unknown => {
    if (!Object.is(before, after))
      report.push({ kind: 'changed', impact: 'none', path, message: 'written out in full' });
    return after;
  };
  const agent = { ...value };
  respellKeys(agent, report);
  for (const [key, expand] of [
    ['skills', fullSkill],
    ['learnings', fullLearning],
  ] as const) {
    const list = agent[key];
    // One that is too long is left for the validator to refuse.
    if (Array.isArray(list) && list.length <= houstonLimits[key].maxItems)
      agent[key] = list.map((item, index) => note([key, index], item, expand(item, index)));
  }
  if (!isJsonObject(agent.identity)) return agent;
  const identity = { ...agent.identity };
  const { icon, creator } = identity;
  if (typeof icon === 'string') identity.icon = note(['identity', 'icon'], icon, toIcon(icon));
  if (typeof creator === 'string')
    identity.creator = note(['identity', 'creator'], creator, { displayName: creator });
  return { ...agent, identity };
}
