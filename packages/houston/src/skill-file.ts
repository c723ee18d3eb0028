import { readFrontmatter, writeFrontmatter } from '@agentfmt/core/internal/frontmatter';
import { skillText } from '@agentfmt/core/internal/houston';
import { issueAt } from '@agentfmt/core/internal/issues';
import { ValidationError } from '@agentfmt/core/validators';

/** A `SKILL.md` in parts. */
export interface SkillFile {
  /** By convention the skill's slug. Houston goes by the folder's name. */
  readonly name?: string;
  readonly title?: string;
  /** When to use the skill. Without one, Houston never offers it to the model. */
  readonly description?: string;
  readonly category?: string;
  /** An https URL, or the slug of a Fluent emoji. */
  readonly image?: string;
  readonly featured?: boolean;
  readonly integrations?: readonly string[];
  readonly tags?: readonly string[];
  /** The rest of the frontmatter, with any value above whose type Houston ignores. */
  readonly extra?: Readonly<Record<string, unknown>>;
  /** The Markdown after the frontmatter, as it is. */
  readonly content: string;
}

function readField(key: string, value: unknown): unknown {
  if (['name', 'title', 'description', 'category', 'image'].includes(key)) return skillText(value);
  if (key === 'featured') return /^(yes|true|on)$/i.test(String(value));
  const isList = (key === 'integrations' || key === 'tags') && Array.isArray(value);
  return isList && value.every((item) => typeof item !== 'object') ? value.map(String) : undefined;
}

/**
 * Reads a `SKILL.md`, taking each field as Houston does. Frontmatter may be absent, or have the common slips
 * such as an unquoted colon. Throws a `ValidationError` where it cannot be read.
 */
export function readSkill(text: string): SkillFile {
  const { data, body, problem } = readFrontmatter(text);
  if (problem)
    throw new ValidationError(
      [issueAt('unreadable-frontmatter', [], problem)],
      "The skill's frontmatter is unreadable:",
    );
  const known: [string, unknown][] = [];
  const extra: [string, unknown][] = [];
  for (const [key, value] of Object.entries(data)) {
    const read = readField(key, value);
    if (read === undefined) extra.push([key, value]);
    else known.push([key, read]);
  }
  if (extra.length > 0) known.push(['extra', Object.fromEntries(extra)]);
  return { ...Object.fromEntries(known), content: body };
}

/** The text of a `SKILL.md`, in strict YAML with every value quoted that needs it. */
export function writeSkill({ content, extra, ...fields }: SkillFile): string {
  // The first spread puts the known fields on top; the last lets them win.
  return writeFrontmatter({ ...fields, ...extra, ...fields }, content);
}
