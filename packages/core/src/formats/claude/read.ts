import type { Reading } from '../../convert/mapping.ts';
import { resolvePath, toFolder } from '../../internal/files/folder.ts';
import { Tree, type TreeEntry } from '../../internal/files/tree.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { type AgentSkill, createAgent, type Text } from '../../model/agent.ts';
import type { Source } from '../../model/source.ts';
import { ValidationError } from '../../validators/index.ts';
import {
  type FolderLayout,
  folderDraft,
  followedLinks,
  readManifest,
  unusedFiles,
} from '../shared/folders.ts';
import { readSkill, readSkills, repairSkill, SKILL_FILE } from '../shared/skill-folders.ts';
import { type Instructions, readInstructions } from './instructions.ts';

export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json';
export const SKILL_ROOTS = ['.claude/skills', '.agents/skills', 'skills'] as const;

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
}

export interface ClaudeLayout extends FolderLayout, Pick<Instructions, 'file' | 'inclusions'> {}

/** The folders whose files the report names one by one. */
const NAMED_FOLDERS = /^\.claude$|^(\.claude\/)?(agents|commands|hooks|skills)(\/|$)/i;

export function readClaude(document: unknown, givenName: string | undefined): Reading<ClaudeLayout> {
  const folder = toFolder(document);
  const tree = new Tree(folder);
  const folderName = folder.name ?? givenName;
  const { source: manifest, path, exists } = readManifest<PluginManifest>(tree, PLUGIN_MANIFEST);
  const { instructions, learnings, extras, ...layout } = readInstructions(tree);
  const skills = readSkills(tree, [...SKILL_ROOTS, ...extraSkillRoots(manifest)]);
  const isBare = !exists && !instructions && skills.length === 0;
  if (tree.file(SKILL_FILE)) skills.push(readRootSkill(tree, folderName, isBare));
  else if (isBare) skills.push(...readSkills(tree, foldersWithSkill(tree)));
  if (!exists && !tree.isUsed(layout.file) && !instructions && skills.length + learnings.length === 0)
    refuseEmpty(tree);

  manifest.skip('$schema');
  const displayName = manifest.text('displayName');
  const unnamed = folderName ?? (tree.file(SKILL_FILE) && skills.at(-1)?.id.value);
  const fromFolder: Text | undefined = unnamed ? { value: unnamed, path: [], derived: true } : undefined;
  const author = manifest.at('author');
  const agent = createAgent({
    name: displayName ?? manifest.text('name') ?? fromFolder,
    slug: displayName && manifest.text('name'),
    description: manifest.text('description'),
    version: manifest.text('version'),
    author: manifest.text('author') ?? author.text('name'),
    homepage: manifest.text('homepage') ?? author.text('url'),
    tags: manifest.texts('keywords'),
    instructions,
    skills: skills.map(repairSkill),
    learnings,
  });
  return {
    agent,
    extras: [...manifest.rest(), ...extras, ...unusedFiles(tree, NAMED_FOLDERS, explain)],
    notes: followedLinks(tree),
    lacks: exists ? undefined : PLUGIN_MANIFEST,
    draft() {
      // Subagents, commands and hooks stay with a base. The rest of a project on disk may be huge.
      for (const { path } of tree.unused((folder) => NAMED_FOLDERS.test(folder)))
        if (/^(\.claude\/)?(agents|commands|hooks)\//i.test(path)) tree.use(path);
      return folderDraft(tree);
    },
    layout: { ...layout, tree, manifest: path },
  };
}

function extraSkillRoots(manifest: Source<PluginManifest>): string[] {
  const paths = [manifest.peek('skills') ?? []]
    .flat()
    .map((path) => (typeof path === 'string' ? resolvePath(path) : undefined));
  if (paths.includes(undefined)) manifest.leave('skills', 'a path that leaves the folder was not followed');
  else manifest.skip('skills');
  return paths.filter((path) => path !== undefined);
}

function readRootSkill(tree: Tree, folderName: string | undefined, isAlone: boolean): AgentSkill {
  const { name } = readFrontmatter(tree.text(tree.file(SKILL_FILE) ?? SKILL_FILE)).data;
  // Beside an agent's other files, only the folders that the skills spec names are the skill's.
  const shelves = isAlone
    ? ['']
    : tree
        .list('')
        .flatMap(({ kind, path }) =>
          kind === 'folder' && /^(scripts|references|assets)$/.test(path) ? path : [],
        );
  return readSkill(tree, '', folderName ?? (typeof name === 'string' && name ? name : 'skill'), shelves);
}

/** For a folder such as `.claude/skills`, given by itself. */
function foldersWithSkill(tree: Tree): string[] {
  return tree
    .list('')
    .flatMap(({ kind, path }) => (kind === 'folder' && tree.file(`${path}/${SKILL_FILE}`) ? path : []));
}

function explain({ path }: TreeEntry): string | undefined {
  const [, part] = /^(?:\.claude\/)?(agents|commands|hooks)\//i.exec(path) ?? [];
  if (part === 'agents' && /\.md$/i.test(path))
    return 'a subagent is an agent of its own; convert it by giving its file to `agentfmt convert`';
  if (part === 'commands') return 'slash commands are not converted';
  return part === 'hooks' ? 'hooks are not converted' : undefined;
}

function refuseEmpty(tree: Tree): never {
  const withheld = tree
    .unused((path) => NAMED_FOLDERS.test(path))
    .find(
      ({ kind, path }) =>
        kind === 'withheld' && /(^|\/)(CLAUDE\.md|AGENTS\.md|SKILL\.md|skills|\.claude)$/i.test(path),
    );
  const problem =
    'the folder holds no agent: it has no CLAUDE.md, AGENTS.md, skill, plugin.json or houston.json';
  throw new ValidationError([
    withheld
      ? issueAt('withheld', [withheld.path], `it was not read: ${withheld.note}`)
      : issueAt('no-agent', [], problem),
  ]);
}
