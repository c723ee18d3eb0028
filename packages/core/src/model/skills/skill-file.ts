import {
  type Frontmatter,
  readFrontmatter,
  updateFrontmatter,
  writeFrontmatter,
} from '../../internal/frontmatter/index.ts';
import { plainKey } from '../../internal/frontmatter/keys.ts';
import { quote } from '../../internal/issues/index.ts';
import { hashOf, slugFor } from '../../internal/text/index.ts';
import { isEmpty, valueAt } from '../../internal/values/index.ts';
import type { AgentSkill, SkillSummary } from '../agent.ts';
import type { Sourced, Text } from '../sourced.ts';

/** The name of the file that makes a folder a skill. */
export const SKILL_FILE = 'SKILL.md';

/** Parsing YAML is most of a conversion's time, and several steps look at one skill. */
const headers = /* @__PURE__ */ new WeakMap<Text, Frontmatter>();

export function headerOf(text: Text | undefined): Frontmatter {
  const header = (text && headers.get(text)) ?? readFrontmatter(text?.value ?? '');
  if (text) headers.set(text, header);
  return header;
}

/** A key of a skill's frontmatter, in any spelling. */
export function headerValue({ text }: AgentSkill, key: string): unknown {
  const wanted = plainKey(key);
  return Object.entries(headerOf(text).data).find(([written]) => plainKey(written) === wanted)?.[1];
}

/** A text or a number, trimmed. Any other value gives an empty text. */
export const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

const listOf = (value: unknown): string[] =>
  (Array.isArray(value) ? value : [value]).map(asText).filter(Boolean);

/** A YAML list, or the comma-separated text that people write for one. */
export const wordsOf = (value: unknown): string[] =>
  listOf(typeof value === 'string' ? value.split(',') : value);

export const describeRepair = (keys: readonly string[]): string =>
  `strict YAML refuses or misreads the frontmatter's ${keys.map(quote).join(' and ')}, so it was read as it is written`;

const BODY_MARK = 'agentfmt-description';

/**
 * For a skill's `metadata`: its description was taken from its body, and so is as private. Once someone rewrites the
 * description, the mark no longer fits. This is a stored format.
 */
export const bodyMark = (description: string): Record<string, string> => ({
  [BODY_MARK]: `from-body-${hashOf(description.trim())}`,
});

function ownDescription(skill: AgentSkill): string {
  const description = asText(headerValue(skill, 'description'));
  const mark = valueAt(headerValue(skill, 'metadata'), [BODY_MARK]);
  return mark !== undefined && mark === bodyMark(description)[BODY_MARK] ? '' : description;
}

/** What a card may tell of a skill: its own summary, or else what its frontmatter says. Never its body. */
export function summarise(skill: AgentSkill): SkillSummary {
  const { title, description, tags, examples, text } = skill;
  if (title && description && tags && examples) return { title, description, tags, examples };
  const { repairs } = headerOf(text);
  const origin = {
    path: text?.path ?? skill.path,
    ...(repairs.length > 0 && { change: describeRepair(repairs) }),
  };
  const sourced = <Value>(value: Value): Sourced<Value> => ({ ...origin, value });
  const field = (key: string): unknown => headerValue(skill, key);
  return {
    title: title ?? sourced(asText(field('title')) || asText(field('name'))),
    description: description ?? sourced(ownDescription(skill)),
    tags: tags ?? sourced(wordsOf(field('tags'))),
    examples: examples ?? sourced(listOf(field('examples'))),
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

/** The name by which apps know a skill: that of its frontmatter, or else of its folder. */
export const skillName = (skill: AgentSkill): string =>
  asText(headerValue(skill, 'name')) || slugFor(skill.id.value, 'skill');
