import { collect, issueAt } from '../../internal/issues/index.ts';
import { defineFormat, fixParts, importGrants, looseShape, skillGrants } from '../../kit/index.ts';
import { ValidationError } from '../../validators/index.ts';
import { cursorLimits } from './cursor.ts';
import { detectAgentsMd, holdsAgent } from './layout.ts';
import { agentsMdWarnings } from './lint.ts';
import { readAgentsMd } from './read.ts';
import { writeAgentsMd } from './write.ts';

export const agentsMd = /* @__PURE__ */ defineFormat({
  id: 'agents-md',
  label: 'an AGENTS.md folder',
  role: {
    kind: 'runnable',
    offers: { app: 'agents-md', servers: 'any', skillsAt: '.agents/skills' },
    expresses: [],
    skillsMayObey: ['tools', 'denied-tools', 'read-only', 'manual-only', 'hooks', 'other'],
    grants: ({ instructions, learnings, rules, skills }) => [
      ...[instructions, ...[...learnings, ...rules].map(({ text }) => text)].flatMap((text) =>
        importGrants(text, ''),
      ),
      ...skills.flatMap((skill) => skillGrants(skill, { runsCode: false })),
    ],
  },
  container: 'folder',
  types: {} as { supply: Record<string, never> },
  detect: detectAgentsMd,
  read: readAgentsMd,
  write: writeAgentsMd,
  project: { limits: cursorLimits },
  supply: { shape: /* @__PURE__ */ looseShape(''), isClosed: true },
  checks: {
    accept(tree) {
      const problem = 'the folder holds no agent: it has neither AGENTS.md nor a skill in .agents/skills';
      if (!holdsAgent(tree)) throw new ValidationError([issueAt('no-agent', [], problem)]);
    },
    lint: (tree, read) => collect('warning', agentsMdWarnings(tree, read())),
    fix: (tree, read) => fixParts(tree, read().skills ?? []),
  },
});
