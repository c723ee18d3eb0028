import type { AgentIR } from '@agentfmt/core/validators';
import { houstonAgent } from './builder.ts';
import type { LearningInput, SkillInput } from './entries.ts';

/** A copy of the agent with one more skill. Like the other edits, it throws where `build()` would. */
export function addSkill(agent: AgentIR, skill: SkillInput): AgentIR {
  return houstonAgent(agent).addSkill(skill).build();
}

export function replaceSkill(agent: AgentIR, slug: string, skill: SkillInput): AgentIR {
  return houstonAgent(agent).replaceSkill(slug, skill).build();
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
