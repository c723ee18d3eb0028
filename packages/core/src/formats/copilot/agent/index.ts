import { opensWithFrontmatter, peekAtKeys, refuseFrontmatter } from '../../../internal/frontmatter/index.ts';
import { collect } from '../../../internal/issues/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import {
  type Confidence,
  defineFormat,
  fixFrontmatter,
  guardsAt,
  looseShape,
  type MarkdownDialect,
  markdownFile,
  parseTools,
  Reader,
} from '../../../kit/index.ts';
import { copilotTools, grantsOf } from '../tools.ts';
import { copilotErrors, copilotWarnings } from './lint.ts';
import { readCopilotAgent } from './read.ts';
import { writeCopilotAgent } from './write.ts';

const dialect: MarkdownDialect = {
  read: (key, value) =>
    key === 'tools' && value !== null
      ? (parseTools(value) ?? refuseFrontmatter([key], 'expected a list of tool names'))
      : value,
};

function detect(text: string, { path }: { readonly path: string }): Confidence | undefined {
  if (!opensWithFrontmatter(text)) return undefined;
  if (/\.(prompt|instructions)\.md$/i.test(path)) return 'certain';
  if (/(^|\/)\.(github|copilot)\/agents\//i.test(path)) return 'certain';
  if (/\.agent\.md$/i.test(path) && !/(^|\/)\.(claude|opencode|gemini)\/agents?\//i.test(path))
    return 'certain';
  const keys = peekAtKeys(text);
  const hasTarget = /vscode|github-copilot/.test(keys.get('target') ?? '');
  if (hasTarget || keys.has('handoffs') || keys.has('mcp-servers')) return 'likely';
  // Copilot reads Claude Code's names too, but only names of its own are a sign of it.
  const tools = parseTools(keys.get('tools')) ?? [];
  const isOwn = (name: string): boolean => /^[a-z]/.test(name) && grantsOf(name) !== undefined;
  return tools.some(isOwn) ? 'possible' : undefined;
}

export const copilotAgent = /* @__PURE__ */ defineFormat({
  id: 'copilot-agent',
  label: 'a Copilot agent',
  role: {
    kind: 'runnable',
    offers: { app: 'copilot', servers: 'any' },
    asksFirst: true,
    expresses: ['tools', 'denied-tools', 'read-only', 'manual-only'],
  },
  container: 'text',
  tools: copilotTools,
  types: {} as { supply: Fields },
  detect,
  read: readCopilotAgent,
  write: writeCopilotAgent,
  supply: {
    shape: /* @__PURE__ */ looseShape('name description model target argument-hint reasoning-effort body', {
      tools: 'array',
      agents: 'array',
      skills: 'array',
      handoffs: 'array',
      'mcp-servers': 'object',
      metadata: 'object',
      hooks: 'object',
      'user-invocable': 'boolean',
      'disable-model-invocation': 'boolean',
    }),
    isClosed: true,
  },
  file: {
    extension: '.agent.md',
    parse: (text, reader) => markdownFile(dialect).parse(text, reader),
    print: (draft, base) => markdownFile(dialect).print(draft, base),
  },
  project: {
    homes: ['.github/agents'],
    limits: (tree) => guardsAt(tree, ['.github/hooks']),
  },
  checks: {
    accept(_, { name = '' }) {
      const [, kind] = /\.(prompt|instructions)\.md$/i.exec(name) ?? [];
      const what = kind?.toLowerCase() === 'prompt' ? 'a command' : 'a rule';
      if (kind) refuseFrontmatter([], `a .${kind}.md file is ${what} of Copilot's, and not an agent`);
    },
    errors: (draft) => [...copilotErrors(draft)],
    lint: (text) => collect('warning', copilotWarnings(markdownFile(dialect).parse(text, new Reader()))),
    fix: (text) => fixFrontmatter([], text),
  },
});
