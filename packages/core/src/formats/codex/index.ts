import { measure } from '../../internal/text/index.ts';
import { editToml, parseToml } from '../../internal/toml/index.ts';
import { type HookPlace, policyFile, projectFormat } from '../../kit/index.ts';
import { codexAgent } from './agent/index.ts';
import { AGENTS, INSTRUCTIONS, withProjectInstructions, writeApart } from './instructions.ts';
import { readLimits, writeLimits } from './limits.ts';
import { SERVERS } from './servers.ts';
import { CONFIG, withRoles } from './settings.ts';
import { codexTools } from './tools.ts';

/** Where it is there, Codex loads it in place of the other. */
const OVERRIDE = 'AGENTS.override.md';

/** In bytes: the default of Codex's `project_doc_max_bytes`. */
const CODEX_READS = 32 * 1024;

const HOOKS: HookPlace = {
  file: '.codex/hooks.json',
  step: {
    kind: 'trust',
    subject: 'hooks',
    text: "Trust the project's hooks in Codex, which skips them until then.",
  },
  dialects: [
    {
      id: 'codex',
      // An edit comes as the text of a patch, and a read as a command.
      sameInput: /^(Bash|mcp__[a-z\d]+__.*)$/i,
      isLikeClaude: true,
      adapter: {
        file: '.codex/hooks/as-claude.sh',
        root: '$(git rev-parse --show-toplevel 2>/dev/null || pwd)',
      },
    },
  ],
};

export const codex = /* @__PURE__ */ projectFormat({
  id: 'codex',
  label: 'a Codex project',
  tools: codexTools,
  shelf: '.codex',
  marks: ['.codex'],
  offers: {},
  loads: {
    file: INSTRUCTIONS,
    instructions: (tree) => [tree.file(OVERRIDE, INSTRUCTIONS) ?? []].flat(),
    files: /^(\.codex|\.agents\/skills)\//i,
  },
  instructions: {
    file: INSTRUCTIONS,
    nested: [OVERRIDE, INSTRUCTIONS],
    showsComments: true,
    key: 'developer_instructions',
    files({ tree, settings: [config] }) {
      const others = config?.source.list('project_doc_fallback_filenames')?.value ?? [];
      return [tree.file(OVERRIDE, INSTRUCTIONS, ...others) ?? []].flat();
    },
    apart: writeApart,
    problem(text) {
      const size = measure(text, 'bytes');
      return size > CODEX_READS
        ? `the instructions have ${size} bytes, and Codex reads only the first ${CODEX_READS} unless its project_doc_max_bytes is raised`
        : undefined;
    },
  },
  // Other tools load `.agents/skills` too, and would offer a manual-only skill there to their models.
  skills: { folders: ['.codex/skills', '.agents/skills'], ...policyFile },
  parts: [
    {
      kind: 'subagent',
      folders: [AGENTS],
      ending: '.toml',
      format: codexAgent,
      complete: withRoles,
      finish: withProjectInstructions,
    },
  ],
  settings: {
    files: [CONFIG, HOOKS.file],
    syntax: {
      parseAt: (path, text) => (/\.toml$/i.test(path) ? parseToml(text, [path]) : undefined),
      printAt: (path, settings, old) => (/\.toml$/i.test(path) ? editToml(old, settings) : undefined),
    },
    minor:
      /^(web_search|tui|notify|history|analytics|feedback|file_opener|personality|project_doc_max_bytes|hide_agent_reasoning|check_for_update_on_startup)\b/,
    limiting: /^profiles$/,
    personal: /^(model_providers|shell_environment_policy|projects|otel)$/,
  },
  servers: SERVERS,
  hooks: HOOKS,
  readLimits,
  writeLimits,
});
