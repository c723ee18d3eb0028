import { readFrontmatter, updateFrontmatter, writeFrontmatter } from '../internal/frontmatter/index.ts';
import { plainKey } from '../internal/frontmatter/keys.ts';
import { quote } from '../internal/issues/index.ts';
import type { AgentSkill, SkillSummary, Sourced } from './agent.ts';
import { isEmpty } from './source.ts';

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

const listOf = (value: unknown): string[] =>
  (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);

/** A YAML list, or the comma-separated text that people write for one. */
export const wordsOf = (value: unknown): string[] =>
  listOf(typeof value === 'string' ? value.split(',') : value);

export const describeRepair = (keys: readonly string[]): string =>
  `strict YAML refuses or misreads the frontmatter's ${keys.map(quote).join(' and ')}, so it was read as it is written`;

/** What a card may tell of a skill: its own summary, or else what its frontmatter says. Never its body. */
export function summarise(skill: AgentSkill): SkillSummary {
  const { title, description, tags, examples } = skill;
  if (title && description && tags && examples) return { title, description, tags, examples };
  const { data, repairs } = readFrontmatter(skill.text?.value ?? '');
  const fields = new Map(Object.entries(data).map(([key, value]) => [plainKey(key), value]));
  const origin = {
    path: skill.text?.path ?? skill.path,
    ...(repairs.length > 0 && { change: describeRepair(repairs) }),
  };
  const sourced = <Value>(value: Value): Sourced<Value> => ({ ...origin, value });
  return {
    title: title ?? sourced(textOf(fields.get('title')) || textOf(fields.get('name'))),
    description: description ?? sourced(textOf(fields.get('description'))),
    tags: tags ?? sourced(wordsOf(fields.get('tags'))),
    examples: examples ?? sourced(listOf(fields.get('examples'))),
  };
}

function frontmatterOf({ title, description, tags, examples }: AgentSkill): Record<string, unknown> {
  const fields = Object.entries({ title, description, tags, examples }).filter(([, field]) => field);
  return Object.fromEntries(
    fields.map(([key, field]) => [key, isEmpty(field?.value) ? undefined : field?.value]),
  );
}

/** A skill's text, with whatever a card has changed in its summary. */
export function applySummary(text: string, skill: AgentSkill): string {
  const changes = frontmatterOf(skill);
  return Object.keys(changes).length > 0 ? updateFrontmatter(text, changes) : text;
}

/** A SKILL.md that says what the card says of a skill, and no more. */
export function restateSkill(skill: AgentSkill, slug: string): string {
  const examples = skill.examples?.value.map((example) => `- ${example}`).join('\n');
  const paragraphs = [
    `# ${skill.title?.value || slug}`,
    skill.description?.value,
    examples && `## Examples\n\n${examples}`,
  ];
  return writeFrontmatter(
    { name: slug, ...frontmatterOf(skill) },
    `\n${paragraphs.filter(Boolean).join('\n\n')}\n`,
  );
}
