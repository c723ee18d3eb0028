import { updateFrontmatter } from '../../internal/frontmatter/index.ts';
import { quote } from '../../internal/issues/index.ts';
import { claimUnique } from '../../internal/text/index.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { findRestriction } from '../../model/permissions/restrictions.ts';
import { restrictionIn } from '../../model/permissions/settings.ts';
import { portableText } from '../../model/skills/portable-skill.ts';
import { applySummary, asText, headerOf, headerValue, restateSkill } from '../../model/skills/skill-file.ts';
import { sourcedValues } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import type { Writer } from '../writer.ts';

/** The instructions or, where the source is a card and so has none, a text that restates it. */
export function writeInstructions(agent: Agent, out: Writer, target: Path): string {
  if (out.source.role.kind !== 'card' || out.base) return out.carry(agent.instructions, target) ?? '';
  const { name, tagline, description, values } = agent;
  const paragraphs = [
    name && `You are ${name.value}.`,
    tagline && `Your role: ${tagline.value}`,
    description && `Your purpose: ${description.value}`,
    values.length > 0 && `Your values:\n${values.map((value) => `- ${value.value}`).join('\n')}`,
  ].filter(Boolean);
  for (const field of [tagline, ...values])
    if (field && !out.fates.has(field)) out.change(field, target, undefined, 'restated in the instructions');
  return out.derive(
    target,
    `${paragraphs.join('\n\n')}\n`,
    'a card has no instructions, so these restate it',
  );
}

/** A skill that is manual-only by a setting outside its text says so in its frontmatter, where most apps look. */
function withManualMark(written: string, { restrictions = [], text }: AgentSkill, out: Writer): string {
  const manual = findRestriction(restrictions, 'manual-only');
  if (!manual || out.isOwnApp || out.isKept(manual)) return written;
  // Where it is only how its app treats every command, it is worth a key only in an app that obeys one.
  const { role } = out.target;
  if (manual.derived && !(role.kind === 'runnable' && role.skillsExpress?.includes('manual-only')))
    return written;
  const { data, status } = headerOf(text);
  const isMarked = Object.entries(data).some(
    ([key, value]) => restrictionIn(key, value)?.kind === 'manual-only',
  );
  return isMarked || status === 'unreadable'
    ? written
    : updateFrontmatter(written, { 'disable-model-invocation': true });
}

/** A skill's SKILL.md: its own text or, where it has none, one that restates what is known of it. */
export function writeSkillText(skill: AgentSkill, slug: string, out: Writer, target: Path): string {
  const summary = sourcedValues([skill.title, skill.description, skill.tags, skill.examples]);
  for (const field of summary) out.carry(field, target);
  if (!skill.text)
    return out.derive(
      target,
      restateSkill(skill, slug),
      'the skill has no text, so this restates what the source says of it',
    );
  const isDescribed = !skill.kind || asText(headerValue(skill, 'description')) !== '';
  const became =
    skill.kind === 'skill'
      ? 'got the frontmatter that a skill needs here'
      : `this ${skill.kind} became a skill`;
  const why = isDescribed ? became : `${became}, described by the start of its own text`;
  const portable = skill.kind ? portableText(skill, slug) : skill.text.value;
  const marked = withManualMark(portable, skill, out);
  const text = out.change(
    skill.text,
    target,
    marked,
    portable === skill.text.value ? 'got "disable-model-invocation"' : why,
  );
  if (summary.length === 0 || headerOf(skill.text).status !== 'unreadable') return applySummary(text, skill);
  for (const field of summary)
    out.drop(field, "the frontmatter of the base's skill is unreadable, so it was left alone");
  return text;
}

/** Makes a mender of skills that declare one name, of which a loader would take only one. Each gets its slug instead. */
export function nameSeparator(
  skills: readonly [AgentSkill, string][],
  out: Writer,
): (skill: AgentSkill, slug: string, text: string) => string {
  const declared = (skill: AgentSkill): string =>
    skill.kind && skill.kind !== 'skill' ? '' : asText(headerOf(skill.text).data.name);
  const owners = new Map(skills.toReversed().map(([skill, slug]) => [declared(skill) || slug, skill]));
  for (const [skill, slug] of skills) if ((declared(skill) || slug) === slug) owners.set(slug, skill);
  const taken = new Set(owners.keys());
  return (skill, slug, text) => {
    const old = declared(skill);
    if (!skill.text || !old || owners.get(old) === skill) return text;
    const name = claimUnique(slug, taken);
    const message = `its name became ${quote(name)}, since another skill is called ${quote(old)} and only one would load`;
    out.note({ kind: 'changed', impact: 'none', path: skill.text.path, message });
    return updateFrontmatter(text, { name });
  };
}
