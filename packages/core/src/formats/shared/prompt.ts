import type { Job } from '../../convert/job.ts';
import { measure } from '../../internal/text/index.ts';
import type { Agent, AgentLearning, AgentSkill, Text } from '../../model/agent.ts';
import { fold, type Section, unfold } from '../../model/sections.ts';
import type { Path } from '../../validators/index.ts';
import { writeInstructions, writeSkillText } from './runnable.ts';

type PromptParts = Pick<Agent, 'instructions' | 'skills' | 'learnings'> & {
  readonly routine?: Section | undefined;
};

/** Takes a prompt apart. Unless `hasTimer`, a routine's section has nothing to start it, and stays an instruction. */
export function readPrompt(prompt: Text | undefined, hasTimer = false): PromptParts {
  if (!prompt) return { skills: [], learnings: [] };
  const { instructions, sections } = unfold(prompt.value);
  const at = (value: string): Text => ({ value, path: prompt.path });
  const ofKind = (kind: Section['kind']): Section[] => sections.filter((section) => section.kind === kind);
  const routines = ofKind('routine');
  const routine = hasTimer ? routines.shift() : undefined;
  const text = [instructions, ...routines.map((section) => section.text)].filter(Boolean).join('\n\n');
  return {
    instructions: text ? { ...prompt, value: text } : undefined,
    skills: ofKind('skill').map(
      ({ attributes: { id = 'skill' }, text }): AgentSkill => ({
        path: [...prompt.path],
        id: at(id),
        text: text ? at(text) : undefined,
        files: [],
      }),
    ),
    learnings: ofKind('learning')
      .filter(({ text }) => text)
      .map(
        ({ attributes: { id, created }, text }, index): AgentLearning => ({
          path: [...prompt.path],
          id: at(id || `learning-${index + 1}`),
          text: at(text),
          createdAt: created ? at(created) : undefined,
        }),
      ),
    routine,
  };
}

export function learningSections({ learnings }: Agent, job: Job, target: Path): Section[] {
  return learnings.map(({ id, text, createdAt }) => ({
    kind: 'learning',
    attributes: { id: job.carry(id, target), created: job.carry(createdAt, target) },
    text: job.carry(text, target),
  }));
}

/** One text for a format that has no skills or learnings. They become sections, which `readPrompt` takes apart again. */
export function writePrompt(agent: Agent, job: Job, target: Path, routine: readonly Section[] = []): string {
  const skills = agent.skills.map((skill): Section => {
    const id = job.carry(skill.id, target);
    return { kind: 'skill', attributes: { id }, text: writeSkillText(skill, id, job, target) };
  });
  const prompt = fold(writeInstructions(agent, job, target), [
    ...routine,
    ...skills,
    ...learningSections(agent, job, target),
  ]);
  const folded = [...agent.skills, ...agent.learnings].flatMap(({ text }) => text ?? []);
  const size = folded.length > 0 && measure(prompt, 'codePoints');
  for (const text of folded)
    job.change(text, target, undefined, `folded into the prompt, which now has ${size} characters`);
  return prompt;
}
