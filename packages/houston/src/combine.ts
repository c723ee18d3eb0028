import { type Conversion, type ConvertOptions, convert, type Ready, readAgent } from '@agentfmt/core';
import { runtimeName } from '@agentfmt/core/internal/houston';
import { issueAt, quote } from '@agentfmt/core/internal/issues';
import { claimUnique } from '@agentfmt/core/internal/text';
import { AgentIR, type Skill, ValidationError } from '@agentfmt/core/validators';
import { houstonAgent } from './builder.ts';
import { renamed } from './skill-names.ts';

const CHOICES = ['keep', 'replace', 'rename'] as const;

/** The options but `onClash` are those of `convert`, for the other agent. With `skills`, only those are taken. */
export interface CombineOptions
  extends Omit<
    ConvertOptions<'houston'>,
    'to' | 'base' | 'prune' | 'inPlace' | 'beside' | 'supply' | 'takenNames' | 'a2aVersion'
  > {
  /** For two skills that differ and share a slug or a name: keep ours, replace it, or number theirs. By default it throws. */
  readonly onClash?: (typeof CHOICES)[number] | undefined;
}

/** A skill of the other agent that `onClash` decided on. */
export interface Clash {
  /** The two skills' slugs. */
  readonly ours: string;
  readonly theirs: string;
  readonly renamedTo?: string;
}

/** The verdict, the steps and the report are those of the other agent's conversion. */
export interface Combined extends Pick<Conversion<AgentIR>, 'output' | 'verdict' | 'steps' | 'report'> {
  readonly clashes: readonly Clash[];
}

const namesOf = (skill: Skill): string[] => [skill.slug, runtimeName(skill)];

function combineSkills(
  own: readonly Skill[],
  added: readonly Skill[],
  onClash: CombineOptions['onClash'],
): { skills: Skill[]; clashes: Clash[] } {
  const holders = new Map(own.flatMap((skill) => namesOf(skill).map((name) => [name, skill])));
  const taken = new Set([...holders.keys(), ...added.flatMap(namesOf)]);
  const places = new Map(own.map((skill) => [skill, [skill]]));
  const clashes: Clash[] = [];
  const fresh = added.flatMap((skill): Skill | [] => {
    const rivals = [...new Set(namesOf(skill).flatMap((name) => holders.get(name) ?? []))];
    if (rivals.length === 0) return skill;
    if (rivals.some(({ slug, body }) => slug === skill.slug && body === skill.body)) return [];
    const renamedTo = onClash === 'rename' && claimUnique(skill.slug, taken);
    for (const [index, rival] of rivals.entries()) {
      clashes.push({ ours: rival.slug, theirs: skill.slug, ...(renamedTo && { renamedTo }) });
      // One of ours may give way to two of theirs, and two of ours to one.
      const earlier = places.get(rival)?.filter((one) => one !== rival) ?? [];
      if (onClash === 'replace') places.set(rival, index === 0 ? [...earlier, skill] : earlier);
    }
    return renamedTo ? renamed(skill, renamedTo) : [];
  });
  return { skills: [...[...places.values()].flat(), ...fresh], clashes };
}

function clashError(own: readonly Skill[], clashes: readonly Clash[]): ValidationError {
  const issues = clashes.map(({ ours, theirs }) => {
    const problem = `${quote(ours)} clashes with the other agent's ${quote(theirs)}; set onClash to keep, replace or rename`;
    return issueAt('duplicate-id', ['skills', own.findIndex(({ slug }) => slug === ours)], problem, {
      values: CHOICES,
    });
  });
  return new ValidationError(issues, 'The agents cannot be combined:');
}

/** What the chosen skills need and what limits them, such as servers and permissions, still count. */
function onlySkills(other: unknown, options: CombineOptions): unknown {
  const { note, ...agent } = readAgent(other, options);
  return { ...agent, instructions: '', rules: [], learnings: [], routines: [] };
}

/**
 * A copy of `agent` with the instructions, skills, learnings and integrations of `other` after its own. It keeps its
 * identity, and what both have is there once.
 *
 * @param other An agent in any format, as `convert` takes it.
 * @throws ValidationError where skills clash and there is no `onClash`, or where either agent or the result is not valid.
 * @throws ConversionError where `convert` would refuse to make `other` a Houston agent.
 *
 * @example
 * ```ts
 * import { combineAgents, houstonAgent } from '@agentfmt/houston';
 *
 * const agent = houstonAgent('Garden').description('Plans the beds.').instructions('Water at dawn.').build();
 * const plugin = {
 *   '.claude-plugin/plugin.json': '{ "name": "seeds" }',
 *   'skills/sow/SKILL.md': '---\nname: sow\ndescription: Spaces seeds.\n---\nLeave 30 cm.',
 * };
 * const { output, verdict } = combineAgents(agent, plugin, { skills: ['sow'] });
 * console.log(output.skills, verdict);
 * ```
 */
export function combineAgents<Input>(
  agent: AgentIR,
  other: Ready<Input>,
  options: CombineOptions = {},
): Combined {
  const { onClash, ...rest } = options;
  if (onClash !== undefined && !CHOICES.includes(onClash))
    throw new TypeError(`onClash is ${quote(String(onClash))}, and must be keep, replace or rename.`);
  const { skills: own = [], learnings = [], integrations = [], instructions } = AgentIR.parse(agent);
  const source: unknown = rest.skills ? onlySkills(other, rest) : other;
  const { output: added, verdict, steps, report } = convert(source, { ...rest, to: 'houston' });
  const { skills, clashes } = combineSkills(own, added.skills ?? [], onClash);
  if (!onClash && clashes.length > 0) throw clashError(own, clashes);

  const isKnown = `\n${instructions.trim()}\n`.includes(`\n${added.instructions.trim()}\n`);
  const start = houstonAgent({
    ...agent,
    ...(added.instructions.trim() &&
      !isKnown && { instructions: `${instructions.trimEnd()}\n\n${added.instructions}`.trimStart() }),
    ...(skills.length > 0 && { skills }),
    ...(added.integrations?.length && {
      integrations: [...new Set([...integrations, ...added.integrations])],
    }),
  });
  const texts = new Set(learnings.map(({ text }) => text));
  // Ids such as `learning-1` say nothing, so the new ones get free ones.
  const builder = (added.learnings ?? []).reduce(
    (sum, { id, ...learning }) => (texts.has(learning.text) ? sum : sum.addLearning(learning)),
    start,
  );
  return { output: builder.build(), verdict, steps, report, clashes };
}
