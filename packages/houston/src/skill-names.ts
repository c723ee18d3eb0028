import type { DeepPartial } from '@agentfmt/core/internal/builder';
import { readFrontmatter, updateFrontmatter } from '@agentfmt/core/internal/frontmatter';
import { runtimeName } from '@agentfmt/core/internal/houston';
import { claimUnique } from '@agentfmt/core/internal/text';
import type { Skill } from '@agentfmt/core/validators';

/** Spares a builder parsing every skill again for each new one. Its skills never change. */
const knownNames = /* @__PURE__ */ new WeakMap<object, string>();

const hasFrontmatter = (body: unknown): body is string =>
  typeof body === 'string' && /^(ok|repaired)$/.test(readFrontmatter(body).status);

/** The names that Houston's runtime knows these skills by. */
export function namesOf(skills: readonly DeepPartial<Skill>[]): Set<string> {
  return new Set(
    skills.map((skill) => {
      const { slug = '', body } = skill;
      const name = knownNames.get(skill) ?? runtimeName({ slug, body: typeof body === 'string' ? body : '' });
      knownNames.set(skill, name);
      return name;
    }),
  );
}

/**
 * The skill with a name that is not in `taken`, which then holds it. Houston loads only one of two skills that
 * share a name, so a repeat is named after its slug. One whose frontmatter Houston cannot read stays as it is.
 */
export function withOwnName(skill: Skill, taken: Set<string>): Skill {
  if (typeof skill.body !== 'string') return skill;
  const name = runtimeName(skill);
  if (!taken.has(name) || !hasFrontmatter(skill.body)) {
    taken.add(name);
    return skill;
  }
  return { ...skill, body: updateFrontmatter(skill.body, { name: claimUnique(skill.slug, taken) }) };
}

/** The skill under another slug, by which Houston then runs it too. With no frontmatter to read, it always does. */
export function renamed<Own extends DeepPartial<Skill>>(skill: Own, slug: string): Own {
  const { body } = skill;
  return { ...skill, slug, body: hasFrontmatter(body) ? updateFrontmatter(body, { name: slug }) : body };
}
