import type { Job } from '../../convert/job.ts';
import { type FileMap, joinPath, nameOf, parentOf } from '../../internal/files/folder.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { joinFrontmatter, readFrontmatter, splitFrontmatter } from '../../internal/frontmatter/read.ts';
import type { AgentSkill, CompanionFile, Sourced, Text } from '../../model/agent.ts';
import { describeRepair } from '../../model/skill-file.ts';
import { skillSlugs } from './ids.ts';
import { writeSkillText } from './runnable.ts';

export const SKILL_FILE = 'SKILL.md';

/** People group skills in folders, but not deeply. */
const GROUP_DEPTH = 3;

/** The skills below `roots`. A copy of a skill in a second root, as tools make, is the same skill. */
export function readSkills(tree: Tree, roots: readonly string[]): AgentSkill[] {
  const folders = roots.flatMap((root) => {
    const entry = root ? tree.find(root) : { kind: 'folder', path: '' };
    return entry?.kind === 'folder' ? skillFolders(tree, entry.path, GROUP_DEPTH) : [];
  });
  const skills = new Map<string, AgentSkill[]>();
  for (const folder of new Set(folders)) {
    const skill = readSkill(tree, folder, nameOf(folder));
    const namesakes = skills.get(skill.id.value) ?? [];
    const original = namesakes.find(({ text }) => text?.value === skill.text?.value);
    if (!original) namesakes.push(skill);
    else
      namesakes[namesakes.indexOf(original)] = {
        ...original,
        homes: [original, skill].flatMap(({ homes = [] }) => homes),
        files: unionOf(original.files, skill.files),
      };
    skills.set(skill.id.value, namesakes);
  }
  return [...skills.values()].flat();
}

function unionOf(files: AgentSkill['files'], others: AgentSkill['files']): AgentSkill['files'] {
  const names = new Set(files.map(({ value }) => value.name));
  return [...files, ...others.filter(({ value }) => !names.has(value.name))];
}

function skillFolders(tree: Tree, path: string, depth: number): string[] {
  if (path && tree.file(joinPath(path, SKILL_FILE))) return [path];
  const groups = depth > 0 ? tree.list(path).filter(({ kind }) => kind === 'folder') : [];
  return groups.flatMap((group) => skillFolders(tree, group.path, depth - 1));
}

/** The skill in `folder`. Its companions are the other files below `shelves`, by default all of them. */
export function readSkill(
  tree: Tree,
  folder: string,
  id: string,
  shelves: readonly string[] = [folder],
): AgentSkill {
  const file = tree.file(joinPath(folder, SKILL_FILE)) ?? SKILL_FILE;
  const text = tree.text(file);
  const companions = shelves
    .flatMap((shelf) => tree.walk(shelf))
    .filter(({ kind, path }) => kind === 'file' && path !== file);
  const files = companions.map(({ path }): Sourced<CompanionFile> => {
    tree.use(path);
    const value = {
      name: folder ? path.slice(folder.length + 1) : path,
      get content() {
        return tree.content(path);
      },
    };
    return { value, path: [path] };
  });
  const path = [folder || file];
  return {
    path,
    id: { value: id, path },
    homes: [file],
    text: text ? tidyFences({ value: text, path: [file] }) : undefined,
    files,
  };
}

/** Houston and strict readers see no frontmatter unless each fence is `---` alone. */
function tidyFences(text: Text): Text {
  const parts = splitFrontmatter(text.value);
  const isClean =
    parts?.header === undefined || text.value.startsWith(`---\n${parts.header}\n---\n`) || !parts.body;
  return isClean ? text : { ...text, value: joinFrontmatter(parts.header ?? '', parts.body) };
}

/** Claude Code forgives frontmatter that other readers refuse, so a skill that leaves it is repaired. */
export function repairSkill(skill: AgentSkill): AgentSkill {
  const { text, repairs } = readFrontmatter(skill.text?.value ?? '');
  return skill.text && repairs.length > 0
    ? { ...skill, text: { ...skill.text, value: text, change: describeRepair(repairs) } }
    : skill;
}

/** Writes each skill in a folder of its own below `root`, or where the base already has it. */
export function writeSkills(
  skills: readonly AgentSkill[],
  job: Job,
  root: string,
  holdsCompanions: boolean,
): FileMap {
  const { base } = job.context;
  const homes = new Map((base?.draft ? base.agent.skills : []).map(({ id, homes }) => [id, homes]));
  const [[first = ''] = []] = homes.values();
  const shelf = parentOf(parentOf(first)) || root;
  const files: FileMap = {};
  for (const [skill, slug] of skillSlugs(skills, job, [shelf])) {
    for (const file of homes.get(skill.id) ?? [joinPath(shelf, slug, SKILL_FILE)]) {
      files[file] = writeSkillText(skill, slug, job, [file]);
      for (const companion of holdsCompanions ? skill.files : []) {
        const path = joinPath(parentOf(file), companion.value.name);
        files[path] = job.carry(companion, [path]).content;
      }
    }
  }
  return files;
}
