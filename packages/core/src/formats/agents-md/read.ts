import type { Tree } from '../../internal/files/index.ts';
import {
  type AgentSkill,
  type InstructionFiles,
  policyFile,
  type Reader,
  type ReadResult,
  readInstructionFiles,
  readPrompt,
  readSkills,
} from '../../kit/index.ts';
import { COPILOT_INSTRUCTIONS, INSTRUCTIONS, PLACES, SKILL_ROOTS } from './layout.ts';

export const MANUAL_IGNORED =
  'Copilot and Codex each get their own setting for this, but OpenCode ignores both';

/** The skill, as manual-only if any of its copies is so in Codex. */
function withCodexPolicy(skill: AgentSkill, tree: Tree): AgentSkill {
  const path = policyFile.isManual(skill, { tree });
  return path
    ? { ...skill, restrictions: [{ path, value: { kind: 'manual-only' }, idle: MANUAL_IGNORED }] }
    : skill;
}

export function readAgentsMd(tree: Tree, reader: Reader): ReadResult<InstructionFiles> {
  const [file, other] = [INSTRUCTIONS, COPILOT_INSTRUCTIONS].flatMap((path) => tree.file(path) ?? []);
  if (other)
    reader.leave({ path: [other], impact: 'breaks', message: `only Copilot reads this beside ${file}` });
  const { instructions, rules, layout } = readInstructionFiles(tree, reader, file ? [file] : [], PLACES);
  const prompt = readPrompt(instructions);
  const skills = readSkills(tree, SKILL_ROOTS).map((skill) => withCodexPolicy(skill, tree));
  return {
    name: reader.name ? { value: reader.name, path: [], derived: true } : undefined,
    ...prompt,
    rules,
    skills: [...prompt.skills, ...skills],
    origin: { layout, isBare: !file },
  };
}
