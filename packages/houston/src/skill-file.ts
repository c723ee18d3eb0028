import { readFrontmatter, updateFrontmatter, writeFrontmatter } from '@agentfmt/core/internal/frontmatter';
import { skillText } from '@agentfmt/core/internal/houston';
import { issueAt } from '@agentfmt/core/internal/issues';
import { ValidationError } from '@agentfmt/core/validators';
import { type Sections, takeSections, withSections } from './skill-sections.ts';

/** A `SKILL.md` in parts. */
export interface SkillFile extends Sections {
  /** By convention the skill's slug. Houston lists a skill by its slug, but runs it by this name. */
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
  /** The Markdown after the frontmatter, without the sections that hold `files` and `note`. */
  readonly content: string;
  /**
   * The frontmatter as it was read, where it has a comment, or a number that JavaScript would respell, such as `1.10`.
   * `writeSkill` then changes only the lines whose fields differ from it.
   */
  readonly originalFrontmatter?: string;
}

const CLOSING_FENCE = '\n---\n';

/** What may be a number that makes up a whole YAML value. */
const NUMBER = /(?:[:-]\s|[,[{])\s{0,99}([-+.\d][\w.+-]{0,400})(?=[ \t]{0,99}(?:$|[,\]}#]))/gm;

const respellsNumber = (frontmatter: string): boolean =>
  [...frontmatter.matchAll(NUMBER)].some(
    ([, text]) => !Number.isNaN(Number(text)) && String(Number(text)) !== text,
  );

const countHashes = (text: string): number => text.split('#').length;

/** Any other `#` is in a key or a value, and so would be written again. */
const hasComment = (frontmatter: string, data: object): boolean =>
  countHashes(frontmatter) !== countHashes(JSON.stringify(data));

function readField(key: string, value: unknown): unknown {
  if (['name', 'title', 'description', 'category', 'image'].includes(key)) return skillText(value);
  if (key === 'featured') return /^(yes|true|on)$/i.test(String(value));
  const isList = (key === 'integrations' || key === 'tags') && Array.isArray(value);
  return isList && value.every((item) => typeof item !== 'object') ? value.map(String) : undefined;
}

/**
 * Reads a `SKILL.md`, taking each field as Houston does, and its `files` out of its text. Frontmatter may be absent, or
 * have the common slips such as an unquoted colon.
 *
 * @throws ValidationError where the frontmatter cannot be read.
 *
 * @example
 * ```ts
 * import { readSkill } from '@agentfmt/houston';
 *
 * const { name, content, files = [] } = readSkill('---\nname: sow\n---\nLeave 30 cm.');
 * console.log(name, content, files);
 * ```
 */
export function readSkill(whole: string): SkillFile {
  const { text, ...sections } = takeSections(whole);
  const { status, data, text: clean, problem = '' } = readFrontmatter(text);
  if (status === 'missing') return { content: text, ...sections };
  if (status === 'unreadable')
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
  const end = clean.indexOf(CLOSING_FENCE) + CLOSING_FENCE.length;
  const source = clean.slice(0, end);
  return {
    ...Object.fromEntries(known),
    content: clean.slice(end),
    ...sections,
    ...((hasComment(source, data) || respellsNumber(source)) && { originalFrontmatter: source }),
  };
}

/**
 * The text of a `SKILL.md`, in strict YAML with every value quoted that needs it. Its `files` follow as marked sections.
 *
 * @throws ValidationError where a file is not text, or its path is repeated, private or outside the skill's folder.
 *
 * @example
 * ```ts
 * import { writeSkill } from '@agentfmt/houston';
 *
 * const files = [{ path: 'space.sh', text: 'echo 30' }];
 * console.log(writeSkill({ name: 'sow', description: 'Spaces seeds.', content: 'Run space.sh.', files }));
 * ```
 */
export function writeSkill(skill: SkillFile): string {
  const { files, note, ...parts } = skill;
  return withSections(writeText(parts), { files, note });
}

function writeText({ content, extra, originalFrontmatter: source, ...fields }: SkillFile): string {
  // The first spread puts the known fields on top; the last lets them win.
  const data: Record<string, unknown> = { ...fields, ...extra, ...fields };
  if (typeof source !== 'string') return writeFrontmatter(data, content);
  const kept = Object.entries(readFrontmatter(source).data).map(([key, old]) => {
    const value = Object.hasOwn(data, key) ? data[key] : undefined;
    // `tags: [1.0]` was read as text, so an unchanged field need not equal its old value.
    const isSame = value !== undefined && JSON.stringify(readField(key, old)) === JSON.stringify(value);
    return [key, isSame ? old : value];
  });
  return updateFrontmatter(source, { ...data, ...Object.fromEntries(kept) }) + content;
}
