import { peekAtKeys, refuseFrontmatter } from '../../../internal/frontmatter/index.ts';
import { collect } from '../../../internal/issues/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import {
  type Confidence,
  defineFormat,
  fixFrontmatter,
  looseShape,
  type MarkdownDialect,
  markdownFile,
  Reader,
} from '../../../kit/index.ts';
import { opencodeLimits } from '../limits.ts';
import { lookalikesIn } from '../lookalikes.ts';
import { toRules } from '../rules.ts';
import { AGENT_FILE, settingsMembers, withSettings } from '../settings.ts';
import { opencodeTools } from '../tools.ts';
import { isMode, opencodeErrors, opencodeWarnings } from './lint.ts';
import { readOpenCodeAgent } from './read.ts';
import { writeOpenCodeAgent } from './write.ts';

const TOOL_FOLDERS = ['.opencode/tools', '.opencode/tool'];

const dialect: MarkdownDialect = {
  read: (key, value) => (key === 'permission' ? toRules(value) : value),
  print: (key, value) => (key === 'permission' && Array.isArray(value) ? Object.fromEntries(value) : value),
};

function detect(text: string, { path }: { readonly path: string }): Confidence | undefined {
  if (AGENT_FILE.test(path)) return 'certain';
  const keys = peekAtKeys(text);
  const tools = keys.get('tools');
  if (tools !== undefined)
    return /(^|[\s{,])["']?[a-z*][\w*-]{0,80}["']?: +(true|false)\b|^\{\}/.test(tools) ? 'likely' : undefined;
  const mode = keys.get('mode')?.replace(/["']/g, '');
  return isMode(mode) || keys.has('permission') ? 'likely' : undefined;
}

export const opencodeAgent = /* @__PURE__ */ defineFormat({
  id: 'opencode-agent',
  label: 'an OpenCode agent',
  role: {
    kind: 'runnable',
    offers: { app: 'opencode', servers: 'any', toolsAt: TOOL_FOLDERS },
    expresses: ['tools', 'denied-tools', 'read-only'],
  },
  container: 'text',
  tools: opencodeTools,
  types: {} as { supply: Fields },
  detect,
  read: readOpenCodeAgent,
  write: writeOpenCodeAgent,
  supply: {
    shape: /* @__PURE__ */ looseShape('name description mode model variant color body', {
      temperature: 'number',
      top_p: 'number',
      steps: 'integer',
      hidden: 'boolean',
      options: 'object',
    }),
    isClosed: true,
  },
  file: {
    parse: (text, reader) => markdownFile(dialect).parse(text, reader),
    print: (draft, base) => markdownFile(dialect).print(draft, base),
  },
  project: {
    homes: ['.opencode/agents', '.opencode/agent'],
    nameAt: (path) => AGENT_FILE.exec(path)?.[1]?.concat('.md'),
    members: settingsMembers,
    limits: opencodeLimits,
    matters: (tree) => TOOL_FOLDERS.some((folder) => tree.find(folder)) || lookalikesIn(tree).length > 0,
    withSettings,
  },
  checks: {
    accept(text) {
      if (/^\s*\{\s*["/}]/.test(text))
        refuseFrontmatter([], 'these settings have no agent, or are not valid JSON');
    },
    errors: (draft) => [...opencodeErrors(draft)],
    lint: (text) => collect('warning', opencodeWarnings(markdownFile(dialect).parse(text, new Reader()))),
    fix: (text) => fixFrontmatter([], text),
  },
});
