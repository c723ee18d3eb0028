import type { AgentIR } from '@agentfmt/core/validators';
import { houstonAgent } from './builder.ts';
import type { LearningInput, SkillInput } from './entries.ts';

/**
 * A copy of the agent with one more skill.
 *
 * @throws ValidationError where `writeSkill` or `build()` would. So do the other edits.
 *
 * @example
 * ```ts
 * import { addSkill, houstonAgent } from '@agentfmt/houston';
 *
 * const agent = houstonAgent('Garden').description('Plans the beds.').instructions('Water at dawn.').build();
 * const files = [{ path: 'space.sh', text: 'echo 30' }];
 * console.log(addSkill(agent, { name: 'sow', description: 'Spaces seeds.', content: 'Run space.sh.', files }));
 * ```
 */
export function addSkill(agent: AgentIR, skill: SkillInput): AgentIR {
  return houstonAgent(agent).addSkill(skill).build();
}

export function replaceSkill(agent: AgentIR, slug: string, skill: SkillInput): AgentIR {
  return houstonAgent(agent).replaceSkill(slug, skill).build();
}

/**
 * A copy of the agent in which a skill has the slug `to`, and the same `name` in its frontmatter. Texts that mention it stay as they are.
 *
 * @throws ValidationError where there is no such skill, or `to` is taken or is not a slug.
 *
 * @example
 * ```ts
 * import { houstonAgent, renameSkill } from '@agentfmt/houston';
 *
 * const agent = houstonAgent('Garden').description('Plans the beds.').instructions('Water at dawn.')
 *   .addSkill({ name: 'sow', description: 'Spaces seeds.', content: 'Leave 30 cm.' })
 *   .build();
 * console.log(renameSkill(agent, 'sow', 'plant').skills);
 * ```
 */
export function renameSkill(agent: AgentIR, slug: string, to: string): AgentIR {
  return houstonAgent(agent).renameSkill(slug, to).build();
}

export function removeSkill(agent: AgentIR, slug: string): AgentIR {
  return houstonAgent(agent).removeSkill(slug).build();
}

export function addLearning(agent: AgentIR, learning: LearningInput): AgentIR {
  return houstonAgent(agent).addLearning(learning).build();
}

export function replaceLearning(agent: AgentIR, id: string, learning: LearningInput): AgentIR {
  return houstonAgent(agent).replaceLearning(id, learning).build();
}

export function removeLearning(agent: AgentIR, id: string): AgentIR {
  return houstonAgent(agent).removeLearning(id).build();
}
