import type { Tree, TreeEntry } from '../../internal/files/index.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { isFields } from '../../internal/values/index.ts';
import {
  type AgentSkill,
  asText,
  completeParts,
  type Reader,
  readPartFiles,
  readSkill,
  readSkills,
  SKILL_FILE,
  type Source,
  skillFolders,
} from '../../kit/index.ts';
import { type FolderKind, isConfigFolder, type PluginManifest, PROJECT_SKILLS, pathsIn } from './layout.ts';

const IGNORED_IN_PLUGIN = {
  kinds: ['read-only', 'hooks'],
  reason: "Claude Code ignores this in a plugin's subagent",
} as const;

interface Place {
  readonly tree: Tree;
  readonly kind: FolderKind;
  readonly manifest: Source<PluginManifest>;
  readonly reader: Reader;
}

/** The folder's skills, commands and subagents, in that order. */
export function readParts(place: Place): AgentSkill[] {
  const { tree, kind, manifest, reader } = place;
  const rootsOf = (key: 'skills' | 'commands' | 'agents'): string[] => {
    const listed = pathsIn(manifest.peek(key));
    if (isFields(manifest.peek(key)))
      manifest.leave(
        key,
        'only paths are read here, and not parts that the manifest itself defines',
        'breaks',
      );
    if (listed.includes(undefined))
      manifest.leave(key, 'a path that leaves the folder was not followed', 'breaks');
    else if (listed.length > 0) manifest.skip(key);
    const own = listed.filter((path) => path !== undefined);
    // A manifest's `skills` adds to the usual folder, and its other paths replace theirs.
    if (kind === 'plugin') return key !== 'skills' && listed.length > 0 ? own : [key, ...own];
    if (key === 'skills') return [PROJECT_SKILLS, '.agents/skills', key, ...own];
    // In a project of code, a folder of this name is more likely the code's own.
    const isAtRoot =
      isConfigFolder(tree, reader.name) ||
      tree.find('.claude-plugin') ||
      skillFolders(tree, 'skills').length > 0;
    return [`.claude/${key}`, ...(isAtRoot ? [key] : []), ...own];
  };
  const files = { shelf: '.claude', isPlugin: kind === 'plugin' };
  const ignores = files.isPlugin ? IGNORED_IN_PLUGIN : undefined;
  const skills = kind === 'skill' ? [] : readSkills(tree, rootsOf('skills'));
  const others =
    kind === 'skill'
      ? []
      : [
          ...readPartFiles(tree, rootsOf('commands'), 'command', files),
          ...readPartFiles(tree, rootsOf('agents'), 'subagent', files).map((part) => ({ ...part, ignores })),
        ];
  if (tree.file(SKILL_FILE)) skills.push(readRootSkill(place));
  // A folder such as `.claude/skills`, given by itself.
  const isBare =
    skills.length + others.length === 0 && !tree.file('CLAUDE.md', 'AGENTS.md') && !tree.find('.claude');
  const all = [...skills, ...(isBare ? readSkills(tree, ['']) : [])].map(
    (skill): AgentSkill => ({ ...skill, kind: 'skill' }),
  );
  return completeParts(tree, [...all, ...others], files, reader);
}

function readRootSkill({ tree, kind, reader }: Place): AgentSkill {
  const { name } = readFrontmatter(tree.text(tree.file(SKILL_FILE) ?? SKILL_FILE)).data;
  // Beside an agent's other files, only the folders that the skills spec names are the skill's.
  const includes = ({ path }: TreeEntry): boolean =>
    kind === 'skill' ? !/^\.(claude|agents)/.test(path) : /^(scripts|references|assets)(\/|$)/.test(path);
  return readSkill(tree, '', asText(name) || reader.name || 'skill', includes);
}
