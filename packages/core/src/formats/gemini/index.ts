import { isTextList, valueAt } from '../../internal/values/index.ts';
import { type HookPlace, type ProjectApp, projectFormat } from '../../kit/index.ts';
import { geminiAgent } from './agent/index.ts';
import { COMMANDS, commandGrants } from './commands.ts';
import { geminiLimits, MANIFEST, readLimits, SETTINGS, settingsIn, writeLimits } from './limits.ts';
import { geminiTools } from './tools.ts';

const INSTRUCTIONS = 'GEMINI.md';
const APART = '.gemini/instructions.md';

const HOOKS: HookPlace = {
  file: SETTINGS,
  dialects: [
    {
      id: 'gemini',
      events: {
        PreToolUse: 'BeforeTool',
        PostToolUse: 'AfterTool',
        UserPromptSubmit: 'BeforeAgent',
        Stop: 'AfterAgent',
        SessionStart: 'SessionStart',
        SessionEnd: 'SessionEnd',
      },
      tools: {
        Bash: 'run_shell_command',
        Write: 'write_file',
        Edit: 'replace',
        Read: 'read_file',
        Grep: 'grep_search',
        Glob: 'glob',
        WebFetch: 'web_fetch',
        WebSearch: 'google_web_search',
      },
      mcp: ['mcp_', '_'],
      sameInput: /^(Bash|Read|Write|Edit)$/,
      timeout: ['timeout', 1000],
      adapter: { file: '.gemini/hooks/as-claude.sh', root: '$CLAUDE_PROJECT_DIR', needsJson: true },
    },
  ],
};

/** The files that the settings name in place of GEMINI.md. */
function contextFiles(settings: unknown): string[] {
  const names = [
    valueAt(settings, ['context', 'fileName']) ?? valueAt(settings, ['contextFileName']) ?? INSTRUCTIONS,
  ].flat();
  return isTextList(names) ? names : [INSTRUCTIONS];
}

const FILES: ProjectApp['settings'] = {
  files: [SETTINGS],
  minor:
    /^(ui|general|privacy|telemetry|ide|output|experimental|themes?|name|author|license|homepage|repository|keywords)\b/,
  limiting: /^(hooksConfig|skills|agents|mcp|security|admin)$/,
  personal: /^(telemetry|privacy)$/,
};

const SERVERS: ProjectApp['servers'] = {
  files: [SETTINGS],
  keys: ['mcpServers'],
  hasBareVariables: true,
  read: ({ httpUrl, ...config }) =>
    httpUrl
      ? { ...config, type: 'http', url: httpUrl }
      : { ...config, type: config.type ?? (config.url && 'sse') },
  write: (config, lack) =>
    config.type === 'ws' ? lack('Gemini has no ws transport, so it stays behind') : config,
};

const LOADS: ProjectApp['loads'] = {
  file: INSTRUCTIONS,
  instructions: (tree) => contextFiles(settingsIn(tree)).flatMap((name) => tree.file(name) ?? []),
  followsImports: true,
  files: /^(\.gemini|\.agents\/skills)\/|\/gemini\.md$|^\.geminiignore$/i,
};

export const gemini = /* @__PURE__ */ projectFormat({
  id: 'gemini',
  label: 'a Gemini project',
  tools: geminiTools,
  shelf: '.gemini',
  marks: [INSTRUCTIONS, MANIFEST, SETTINGS, '.gemini/commands', '.gemini/skills', '.gemini/agents'],
  offers: { fillsIn: { command: ['arguments', 'shell', 'files'] } },
  asksFirst: true,
  loads: LOADS,
  instructions: {
    file: INSTRUCTIONS,
    nested: [INSTRUCTIONS],
    showsComments: true,
    files({ tree, settings: [own] }) {
      own?.source.at('context').skip('fileName');
      own?.source.skip('contextFileName');
      const files = contextFiles(own?.fields).flatMap((name) => tree.file(name) ?? []);
      // Gemini does not load it from a project, but its author meant it to.
      return files.length > 0 ? files : [tree.file(`.gemini/${INSTRUCTIONS}`) ?? []].flat();
    },
    apart: (text, { beside }) => [
      [[APART], text],
      [
        [SETTINGS, 'context', 'fileName'],
        [...contextFiles(settingsIn(beside)), APART],
      ],
    ],
  },
  skills: { folders: ['.gemini/skills', '.agents/skills'] },
  parts: [
    COMMANDS,
    {
      kind: 'subagent',
      folders: ['.gemini/agents'],
      ending: '.md',
      format: geminiAgent,
      complete: (files, { reader }) =>
        files.filter(({ stem, path }) =>
          /^_|\//.test(stem)
            ? reader.leave({ path, impact: 'none', message: 'Gemini does not load a file of this name' })
            : true,
        ),
      step: {
        kind: 'trust',
        subject: 'agents',
        text: "Acknowledge the project's agents in Gemini, which does not offer them until then.",
      },
    },
  ],
  settings: FILES,
  servers: SERVERS,
  hooks: HOOKS,
  limits: geminiLimits,
  readLimits,
  writeLimits,
  grants: commandGrants,
  asPackage: {
    isOne: (tree) => tree.file(MANIFEST) !== undefined,
    loads: {
      ...LOADS,
      instructions: (tree) => contextFiles(tree.peekJson(MANIFEST)).flatMap((name) => tree.file(name) ?? []),
    },
    settings: { ...FILES, files: [MANIFEST, SETTINGS] },
    servers: {
      ...SERVERS,
      files: [MANIFEST, SETTINGS],
      problem: (config) =>
        /\$\{(extension|workspace)Path\}/.test(JSON.stringify(config))
          ? 'this server needs a path that only Gemini fills in, so it stays behind'
          : undefined,
    },
    writeLimits: () => [],
  },
});
