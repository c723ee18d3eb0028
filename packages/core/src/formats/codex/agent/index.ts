import { opensWithFrontmatter } from '../../../internal/frontmatter/index.ts';
import { collect } from '../../../internal/issues/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import { type Confidence, defineFormat, looseShape } from '../../../kit/index.ts';
import { codexLimits } from '../limits.ts';
import { AGENT_FILE, withConfig } from '../settings.ts';
import { parseToml, printToml } from '../toml.ts';
import { codexTools } from '../tools.ts';
import { codexErrors, codexWarnings } from './lint.ts';
import { readCodexAgent } from './read.ts';
import { writeCodexAgent } from './write.ts';

function detect(text: string, { path }: { readonly path: string }): Confidence | undefined {
  if (AGENT_FILE.test(path)) return 'certain';
  // A project's own settings may have instructions too.
  if (/\.md$|(^|\/)config\.toml$/i.test(path) || opensWithFrontmatter(text)) return undefined;
  return /^[ \t]*developer_instructions[ \t]*=/m.test(text) ? 'likely' : undefined;
}

export const codexAgent = /* @__PURE__ */ defineFormat({
  id: 'codex-agent',
  label: 'a Codex agent',
  role: { kind: 'runnable', offers: { app: 'codex', servers: 'any' }, expresses: [] },
  container: 'text',
  tools: codexTools,
  types: {} as { supply: Fields },
  detect,
  read: readCodexAgent,
  write: writeCodexAgent,
  supply: {
    shape: /* @__PURE__ */ looseShape(
      'name description developer_instructions model model_reasoning_effort model_reasoning_summary model_verbosity personality service_tier',
      { nickname_candidates: 'array', features: 'object' },
    ),
    isClosed: true,
  },
  file: {
    extension: '.toml',
    parse: (text) => parseToml(text),
    print: printToml,
  },
  project: {
    homes: ['.codex/agents'],
    limits: codexLimits,
    withSettings: withConfig,
  },
  checks: {
    errors: (draft) => [...codexErrors(draft)],
    lint: (text) => collect('warning', codexWarnings(parseToml(text))),
  },
});
