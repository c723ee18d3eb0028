import { issueAt } from '../../internal/issues/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import { commonTools, defineFormat, looseShape } from '../../kit/index.ts';
import { ValidationError } from '../../validators/index.ts';
import { claudeGrants } from './grants.ts';
import { detectClaude, LOADS, MANIFEST, PROJECT_SKILLS } from './layout.ts';
import { findingsFor, fixesFor } from './lint/faults.ts';
import { fixClaude, lintClaude } from './lint/index.ts';
import { checkMarketplace } from './lint/marketplace.ts';
import { marketplacePlugins } from './marketplace.ts';
import { readClaude } from './read.ts';
import { claudeLimits } from './settings.ts';
import { OWN_SERVERS } from './subagent/own-servers.ts';
import { writeClaude } from './write.ts';
import { share } from './write-settings.ts';

const MARKER = 'CLAUDE.md, AGENTS.md, a skill, a command or a plugin.json';

export const claude = /* @__PURE__ */ defineFormat({
  id: 'claude',
  label: 'a Claude folder',
  role: {
    kind: 'runnable',
    offers: {
      app: 'claude',
      fillsIn: true,
      servers: 'any',
      ownServers: OWN_SERVERS,
      skillsAt: PROJECT_SKILLS,
      filesAt: '.claude/files',
    },
    asksFirst: true,
    loads: LOADS,
    expresses: ['rules', 'hooks'],
    skillsExpress: ['tools', 'denied-tools', 'read-only', 'manual-only', 'hooks', 'other'],
    holds: ['rules', 'commands', 'servers', 'hooks'],
    grants: claudeGrants,
    share,
  },
  container: 'folder',
  tools: commonTools,
  types: {} as { supply: Fields },
  marker: MARKER,
  detect: detectClaude,
  read: readClaude,
  write: writeClaude,
  supply: {
    shape: /* @__PURE__ */ looseShape('name displayName description version homepage repository license', {
      author: /* @__PURE__ */ looseShape('name email url'),
      keywords: 'array',
    }),
    place: (supply, { base }) => ({ [base?.layout?.manifest ?? MANIFEST]: supply }),
  },
  project: {
    limits: claudeLimits,
    members: marketplacePlugins,
    lint: (tree) => findingsFor([...checkMarketplace(tree)]),
    fix: (tree) => fixesFor([...checkMarketplace(tree)]),
  },
  checks: {
    accept(tree) {
      if (!detectClaude(tree))
        throw new ValidationError([
          issueAt('no-agent', [], `the folder holds no agent: it has none of ${MARKER}`),
        ]);
    },
    lint: (tree, read) => lintClaude(tree, read()),
    fix: (tree, read) => fixClaude(tree, read()),
  },
});
