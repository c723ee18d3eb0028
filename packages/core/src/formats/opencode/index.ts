import picomatch from 'picomatch';
import { resolvePath, type Tree } from '../../internal/files/index.ts';
import { commandGrants, type OpenProject, projectFormat } from '../../kit/index.ts';
import { HOOKS, HOOKS_FILE } from './hooks.ts';
import { isHidden, readLimits } from './limits.ts';
import { isOwnFolder } from './own-folder.ts';
import { COMMANDS, SUBAGENTS } from './parts.ts';
import { SERVERS } from './servers.ts';
import { SETTINGS, SETTINGS_FILES } from './settings.ts';
import { opencodeTools } from './tools.ts';
import { writeLimits } from './write-limits.ts';

const INSTRUCTIONS = 'AGENTS.md';
const APART = '.opencode/instructions.md';

const mainFile = (tree: Tree): string[] => [tree.file(INSTRUCTIONS, 'CLAUDE.md') ?? []].flat();

/** The files that match a glob. One that could match anywhere would take a search of the whole repository. */
function filesFor(glob: string, tree: Tree): string[] | undefined {
  const { base, isGlob } = picomatch.scan(glob);
  const start = /^(\w+:|~)/.test(glob) ? undefined : resolvePath(base);
  if (start === undefined || (start === '' && glob.includes('/'))) return undefined;
  if (!isGlob) return [tree.file(start) ?? []].flat();
  const isMatch = picomatch(glob.replace(/^\.\//, ''), { dot: true });
  const depth = glob.includes('**') ? Number.POSITIVE_INFINITY : glob.split('/').length;
  return tree
    .walk(start, ({ path }) => path.split('/').length < depth)
    .flatMap(({ kind, path }) => (kind === 'file' && isMatch(path) ? path : []));
}

/** The main file, and those that the settings list. */
function instructionFiles({ tree, reader, settings }: OpenProject): string[] {
  const listed = settings.flatMap(({ source, staysHome }) => (staysHome ? [] : source.texts('instructions')));
  const others = listed.flatMap(({ value, path }) => {
    const message = 'only files and globs inside one folder of the project are followed';
    return filesFor(value, tree) ?? reader.leave({ path, impact: 'breaks', message }) ?? [];
  });
  return [...new Set([...mainFile(tree), ...others])];
}

export const opencode = /* @__PURE__ */ projectFormat({
  id: 'opencode',
  label: 'an OpenCode project',
  tools: opencodeTools,
  shelf: '.opencode',
  marks: ['.opencode', 'opencode.json', 'opencode.jsonc'],
  // A skill that the model loads gets nothing filled in.
  offers: { fillsIn: { command: ['arguments', 'numbered', 'shell', 'files'] } },
  expresses: ['rules'],
  loads: {
    file: INSTRUCTIONS,
    instructions: mainFile,
    files: /^(\.opencode\/|\.(agents|claude)\/skills\/|opencode\.jsonc?$|[^.].*\/(agents|claude)\.md$)/i,
  },
  instructions: {
    file: INSTRUCTIONS,
    nested: [INSTRUCTIONS, 'CLAUDE.md'],
    showsComments: true,
    files: instructionFiles,
    apart: (text) => [
      [[APART], text],
      [[SETTINGS, 'instructions'], [APART]],
    ],
  },
  skills: {
    folders: ['.opencode/skills', '.opencode/skill', '.agents/skills', '.claude/skills'],
    isManual: isHidden,
  },
  parts: [COMMANDS, SUBAGENTS],
  settings: {
    files: [...SETTINGS_FILES, HOOKS_FILE],
    minor:
      /^(theme|tui|keybinds|autoupdate|share|username|snapshot|watcher|layout|logLevel|compaction|server)\b/,
    limiting: /^default_agent$/,
    personal: /^(provider|username)$/,
  },
  servers: SERVERS,
  hooks: HOOKS,
  readLimits,
  writeLimits,
  grants: (agent) => commandGrants(agent, false),
  asPackage: { isOne: isOwnFolder },
});
