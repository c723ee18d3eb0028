import type { Tree } from '../../internal/files/index.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { measure } from '../../internal/text/index.ts';
import { type Agent, isYes, lintAgentSkills, type SkillOutcomes } from '../../kit/index.ts';
import type { Issue } from '../../validators/index.ts';

/** In bytes: the default of Codex's `project_doc_max_bytes`. */
const CODEX_READS = 32 * 1024;

export function sizeProblem(instructions: string): string | undefined {
  const size = measure(instructions, 'bytes');
  return size > CODEX_READS
    ? `the instructions have ${size} bytes, and Codex reads only the first ${CODEX_READS} unless its project_doc_max_bytes is raised`
    : undefined;
}

const OUTCOMES: SkillOutcomes = {
  undescribed: 'Codex and OpenCode skip a skill that has no description',
  malformed: 'A strict loader skips the skill',
  misnamed: 'Copilot may skip the skill',
  unnamed: 'OpenCode skips the skill',
  overlong: () => 'Copilot skips the skill',
};

export function* agentsMdWarnings(
  tree: Tree,
  { instructions, skills = [] }: Partial<Agent>,
): Generator<Issue> {
  const problem = instructions && sizeProblem(tree.text(String(instructions.path[0])));
  if (problem) yield issueAt('too-long', instructions.path, problem);
  yield* lintAgentSkills(tree, skills, OUTCOMES);
  const key = 'disable-model-invocation';
  for (const { text } of skills)
    if (text && isYes(readFrontmatter(text.value).data[key]))
      yield issueAt(
        'ignored-restriction',
        [...text.path, key],
        'Codex and OpenCode ignore this, and offer the skill to the model',
      );
}
