import type { Fields } from '../../internal/values/index.ts';
import {
  type Agent,
  findRestriction,
  type InstructionFiles,
  policyFile,
  type Writer,
  withPlaced,
  writeInstructionFiles,
  writeLoadableSkills,
} from '../../kit/index.ts';
import { PLACES, SKILLS } from './layout.ts';
import { sizeProblem } from './lint.ts';
import { MANUAL_IGNORED } from './read.ts';

export function writeAgentsMd(agent: Agent, out: Writer<InstructionFiles>): Fields {
  const places = out.base?.layout ?? PLACES;
  const { file } = places;
  const { files } = writeInstructionFiles(agent, out, places);
  const message = sizeProblem(String(files[file] ?? ''));
  if (message) out.note({ kind: 'changed', impact: 'breaks', path: [], message });

  const skills = writeLoadableSkills(agent.skills, out, SKILLS);
  const policies = agent.skills.flatMap(({ text, restrictions = [] }) => {
    const manual = findRestriction(restrictions, 'manual-only');
    if (!text || !manual || manual.derived || out.isOwnApp || out.isKept(manual)) return [];
    out.drop(manual, MANUAL_IGNORED);
    return policyFile.makeManual(String(out.fates.get(text)?.target?.[0]), skills, out);
  });
  const main = files[file] || (agent.skills.length > 0 ? undefined : '');
  return withPlaced({ ...files, [file]: main, ...skills }, policies);
}
