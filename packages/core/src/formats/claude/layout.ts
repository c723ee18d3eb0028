import { holdsMarkdown, resolvePath, type Tree } from '../../internal/files/index.ts';
import { type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import {
  type Confidence,
  hasRootParts,
  type InstructionFiles,
  type Loads,
  SKILL_FILE,
  skillFolders,
} from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';

export const MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';
export const PLUGIN_HOOKS = 'hooks/hooks.json';
export const PROJECT_SKILLS = '.claude/skills';

export const LOADS: Loads = {
  file: 'CLAUDE.md',
  instructions(tree) {
    const own = ['CLAUDE.md', '.claude/CLAUDE.md'].flatMap((path) => tree.file(path) ?? []);
    return own.length > 0 ? own : [tree.file('AGENTS.md') ?? []].flat();
  },
  followsImports: true,
  files: /^(\.claude\/|\.mcp\.json$)|\/claude\.md$/i,
};

export interface PluginManifest {
  $schema?: string;
  name: string;
  displayName?: string;
  description?: string;
  version?: string;
  author?: { name: string; url?: string };
  homepage?: string;
  keywords?: string[];
  skills?: string;
  commands?: string;
  agents?: string;
  hooks?: unknown;
  mcpServers?: unknown;
  lspServers?: unknown;
}

/** A `project` has instructions and keeps its parts in `.claude/`. A `plugin` has only parts, at its root. */
export type FolderKind = 'project' | 'plugin' | 'skill';

export interface ClaudeLayout {
  readonly kind: FolderKind;
  /** Only a project has instructions. */
  readonly memory: InstructionFiles | undefined;
  /** The manifest's path as the folder spells it, or where a new one goes. */
  readonly manifest: string;
}

const PLUGIN_PARTS = ['skills', 'commands', 'agents', 'output-styles', '.lsp.json'];

/** A project may have these too. */
const SHARED_PARTS = ['hooks', '.mcp.json'];
const PART_KEYS = ['skills', 'commands', 'agents', 'hooks', 'mcpServers', 'lspServers'];

/** The paths that a manifest gives for one kind of part. Undefined stands for one that leaves the folder. */
export const pathsIn = (value: unknown): (string | undefined)[] =>
  [value].flat().flatMap((path) => (typeof path === 'string' ? [resolvePath(path)] : []));

/** The settings that a manifest writes out in place of a path, alone or in a list. `at` is the place of `value`. */
export const inlineConfigs = (value: unknown, at: Path): { config: Fields; path: Path }[] =>
  [value]
    .flat()
    .flatMap((config, index) =>
      isFields(config) ? { config, path: config === value ? at : [...at, index] } : [],
    );

/** Whether the folder is `.claude` itself, or a copy of one under another name. */
export function isConfigFolder(tree: Tree, name: string | undefined): boolean {
  if (tree.find('.claude') || tree.find(MANIFEST)) return false;
  if ((name ?? tree.folder.name) === '.claude') return true;
  const isSettings = (file: string): boolean =>
    tree.find(file) !== undefined && /"(permissions|hooks|sandbox)"\s*:/.test(tree.peekText(file) ?? '');
  return (
    ['settings.json', 'settings.local.json'].some(isSettings) &&
    ['commands', 'agents', 'skills', 'rules', 'CLAUDE.md'].some((part) => tree.find(part))
  );
}

/** The keys of a manifest that we write, in their order. */
const OUR_KEYS = /^name,displayName(,description)?(,version)?(,author)?(,homepage)?(,keywords)?$/;

export function kindOf(tree: Tree, name: string | undefined): FolderKind {
  const manifest = tree.peekJson(MANIFEST);
  const isProject = tree.file('CLAUDE.md', '.claude/CLAUDE.md') !== undefined || isConfigFolder(tree, name);
  if (manifest === undefined) {
    if (isProject) return 'project';
    if (tree.file(SKILL_FILE)) return 'skill';
    const hasParts =
      holdsMarkdown(tree, 'commands') || (tree.find('skills') && holdsMarkdown(tree, 'agents'));
    return hasParts && !tree.file('AGENTS.md') && !tree.find('.claude') ? 'plugin' : 'project';
  }
  // We write a project with a manifest, which keeps its name and points at its skills.
  if (pathsIn(valueAt(manifest, ['skills'])).includes(PROJECT_SKILLS)) return 'project';
  // With no skill to point at, it is known by its `displayName`, which few plugins have.
  const isOurs =
    valueAt(manifest, ['displayName']) !== undefined && (isProject || tree.find('.claude') !== undefined);
  if (isOurs && OUR_KEYS.test(Object.keys(manifest ?? {}).join())) return 'project';
  const hasParts =
    [...PLUGIN_PARTS, ...(isOurs ? [] : SHARED_PARTS)].some((part) => tree.find(part)) ||
    PART_KEYS.some((key) => valueAt(manifest, [key]));
  return hasParts || tree.file(SKILL_FILE) ? 'plugin' : 'project';
}

export function detectClaude(tree: Tree): Confidence | undefined {
  if (tree.file(MANIFEST, MARKETPLACE, 'CLAUDE.md', '.claude/CLAUDE.md')) return 'likely';
  if (tree.file(SKILL_FILE)) return 'possible';
  const hasParts = ['.claude/rules', '.claude/commands'].some((root) => holdsMarkdown(tree, root));
  if (hasParts || skillFolders(tree, PROJECT_SKILLS).length > 0 || hasRootParts(tree)) return 'likely';
  return tree.file('AGENTS.md') || skillFolders(tree, '').length > 0 ? 'possible' : undefined;
}
