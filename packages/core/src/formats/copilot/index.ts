import type { Tree } from '../../internal/files/index.ts';
import { readFrontmatter, writeFrontmatter } from '../../internal/frontmatter/index.ts';
import { isYes, projectFormat } from '../../kit/index.ts';
import { copilotAgent } from './agent/index.ts';
import { CLAUDE_COMMANDS, PROMPTS } from './commands.ts';
import { HOOKS } from './hooks.ts';
import { SERVERS } from './servers.ts';
import { copilotTools } from './tools.ts';

const INSTRUCTIONS = '.github/copilot-instructions.md';
const RULES = '.github/instructions';

/** Copilot loads them all, and shows those that are the same only once. */
function instructionFiles(tree: Tree): string[] {
  const files = [INSTRUCTIONS, 'AGENTS.md', 'CLAUDE.md', 'GEMINI.md'].flatMap(
    (name) => tree.file(name) ?? [],
  );
  const texts = files.map((file) => tree.peekText(file)?.trim());
  return files.filter((_, index) => texts.indexOf(texts[index]) === index);
}

export const copilot = /* @__PURE__ */ projectFormat({
  id: 'copilot',
  label: 'a Copilot project',
  tools: copilotTools,
  shelf: '.github',
  marks: [
    INSTRUCTIONS,
    RULES,
    '.github/agents',
    '.github/prompts',
    '.github/skills',
    '.github/hooks',
    '.github/mcp.json',
  ],
  offers: {
    fillsIn: { skill: ['arguments', 'numbered'], command: ['arguments', 'numbered'] },
    hasEditor: true,
  },
  asksFirst: true,
  loads: {
    file: INSTRUCTIONS,
    instructions: instructionFiles,
    followsImports: true,
    files:
      /^(\.github\/|\.agents\/skills\/|\.claude\/(skills|commands|agents|rules)\/|\.claude\/settings\.json$|\.mcp\.json$|[^.].*\/(agents|claude|gemini)\.md$)/i,
  },
  instructions: {
    file: INSTRUCTIONS,
    rulesFolder: RULES,
    ruleEnding: '.instructions.md',
    sharedRules: '.claude/rules',
    nested: ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'],
    showsComments: true,
    apart: (text) => [
      [[`${RULES}/agentfmt.instructions.md`], writeFrontmatter({ applyTo: '**' }, `\n${text}`)],
    ],
  },
  skills: {
    folders: ['.github/skills', '.agents/skills', '.claude/skills'],
    isManual({ text }) {
      const key = 'disable-model-invocation';
      return text && isYes(readFrontmatter(text.value).data[key]) ? [...text.path, key] : undefined;
    },
  },
  parts: [
    PROMPTS,
    CLAUDE_COMMANDS,
    { kind: 'subagent', folders: ['.github/agents'], ending: '.agent.md', format: copilotAgent },
    { kind: 'subagent', folders: ['.claude/agents'], ending: '.md', format: copilotAgent, isClosed: true },
  ],
  settings: {
    // Of two servers with one name, that of the later file counts.
    files: [
      ...SERVERS.closed,
      ...SERVERS.files.toReversed(),
      '.github/hooks/',
      '.claude/settings.json',
      '.github/copilot/settings.json',
    ],
    limiting: /^disable/,
    minor: /^(companyAnnouncements|theme|inputs)$/,
  },
  servers: SERVERS,
  hooks: HOOKS,
});
