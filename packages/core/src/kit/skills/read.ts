import { joinPath, nameOf, parentOf } from '../../internal/files/folder.ts';
import type { Tree, TreeEntry } from '../../internal/files/tree.ts';
import { joinFrontmatter, splitFrontmatter } from '../../internal/frontmatter/fences.ts';
import { textOf } from '../../internal/text/index.ts';
import { equal } from '../../internal/values/index.ts';
import type { AgentSkill, CompanionFile } from '../../model/agent.ts';
import type { Opaque } from '../../model/opaque.ts';
import { mayGoUnnamed } from '../../model/skills/file-kinds.ts';
import { SKILL_FILE } from '../../model/skills/skill-file.ts';
import type { Sourced, Text } from '../../model/sourced.ts';
import { requireOpeningFence } from '../markdown.ts';
import { neededFiles } from './needed-files.ts';
import { POLICY_FILE } from './policy-file.ts';

/** People group skills in folders, but not deeply. */
const GROUP_DEPTH = 3;

/** The folders of the skills at or below `path`. The root itself never counts. */
export function skillFolders(tree: Tree, path: string, depth = GROUP_DEPTH): string[] {
  const entry = tree.find(path);
  if (entry?.kind !== 'folder') return [];
  if (path && tree.file(joinPath(entry.path, SKILL_FILE))) return [entry.path];
  const groups = depth > 0 ? tree.list(path).filter(({ kind }) => kind === 'folder') : [];
  return groups.flatMap((group) => skillFolders(tree, group.path, depth - 1));
}

/** The skills below `roots`, with their files. A copy of a skill in a second root, as tools make, is the same skill. */
export function readSkills(tree: Tree, roots: readonly string[]): AgentSkill[] {
  const skills = new Map<string, AgentSkill[]>();
  for (const folder of new Set(roots.flatMap((root) => skillFolders(tree, root)))) {
    const skill = readSkill(tree, folder, nameOf(folder));
    const namesakes = skills.get(skill.id.value) ?? [];
    const at = namesakes.findIndex(({ text }) => text?.value === skill.text?.value);
    const original = namesakes[at];
    skills.set(
      skill.id.value,
      original ? namesakes.with(at, joinCopies(original, skill)) : [...namesakes, skill],
    );
  }
  return [...skills.values()].flat();
}

function joinCopies(original: AgentSkill, copy: AgentSkill): AgentSkill {
  const files = new Map(original.files.map((file) => [file.value.name, file]));
  const opaque = [...(original.opaque ?? []), ...(copy.opaque ?? [])];
  for (const file of copy.files) {
    const twin = files.get(file.value.name);
    const [ours, theirs] = twin
      ? [twin, file].map(({ value }) => textOf(value.content()) ?? value.content())
      : [];
    const homes = [...(twin?.value.homes ?? []), ...(file.value.homes ?? [])];
    if (equal(ours, theirs))
      files.set(file.value.name, twin ? { ...twin, value: { ...twin.value, homes } } : file);
    else
      opaque.push({
        path: file.path,
        impact: 'breaks',
        message: `the skill has two copies, and this file differs from ${twin?.path[0]}, which was taken`,
      });
  }
  return {
    ...original,
    homes: [...(original.homes ?? []), ...(copy.homes ?? [])],
    files: [...files.values()],
    opaque,
  };
}

export function companion(
  tree: Tree,
  path: string,
  fields: Pick<CompanionFile, 'name' | 'isNeeded' | 'isShared' | 'staysHome'>,
): Sourced<CompanionFile> {
  tree.use(path);
  return {
    value: { ...fields, homes: [path], content: () => tree.content(path), mode: () => tree.mode(path) },
    path: [path],
  };
}

/** The skill at `path`: a folder, or one file. Its companions are the other files there that `includes` takes. */
export const readSkill = (
  tree: Tree,
  path: string,
  id: string,
  includes: (entry: TreeEntry) => boolean = () => true,
): AgentSkill => (tree.file(path) ? readSkillFile : readSkillFolder)(tree, path, id, includes);

/** The files that it needs come first. */
function readSkillFolder(
  tree: Tree,
  folder: string,
  id: string,
  includes: (entry: TreeEntry) => boolean,
): AgentSkill {
  const file = tree.file(joinPath(folder, SKILL_FILE)) ?? SKILL_FILE;
  const text = tree.text(file);
  const nameIn = (path: string): string => (folder ? path.slice(folder.length + 1) : path);
  const entries = tree.walk(folder, includes).filter((entry) => entry.path !== file && includes(entry));
  const readable = new Map(
    entries.filter(({ kind }) => kind === 'file').map(({ path }) => [nameIn(path), path]),
  );
  const read = (name: string): string | undefined =>
    readable.has(name) ? textOf(tree.content(readable.get(name) ?? '')) : undefined;
  const names = entries.flatMap(({ name, path }) => (name === '.gitignore' ? [] : nameIn(path)));
  const needed = neededFiles(text, names, read);
  // At the root of a repository, a file that the skill does not name belongs to the repository.
  const own = folder ? undefined : neededFiles(text, names, read, false);

  const files = [...new Set([...needed, ...readable.keys()])].flatMap((name) => {
    const [path, isNeeded] = [readable.get(name), needed.has(name)];
    const staysHome = !isNeeded && name !== POLICY_FILE && !mayGoUnnamed(name, read);
    return path ? companion(tree, path, { name, isNeeded, staysHome, isShared: own && !own.has(name) }) : [];
  });
  const opaque = entries
    .filter(({ path }) => !readable.has(nameIn(path)))
    .map(({ path, note: message = 'it cannot be read' }): Opaque => {
      const name = nameIn(path);
      const isNamed = text.includes(`${name}/`) || (needed.has(name) && text.includes(name));
      return {
        path: [path],
        impact: isNamed ? 'breaks' : 'none',
        message: isNamed ? `${message}, but the skill names it` : message,
      };
    });
  const path = [folder || file];
  return {
    path,
    id: { value: id, path },
    homes: [file],
    text: text ? tidyFences({ value: text, path: [file] }) : undefined,
    files,
    opaque,
  };
}

/** A skill that is one file on a shelf. It shares that folder, so only the files that it needs go with it. */
function readSkillFile(
  tree: Tree,
  file: string,
  id: string,
  includes: (entry: TreeEntry) => boolean,
): AgentSkill {
  const [text, root] = [tree.text(file), parentOf(file)];
  const names = tree
    .walk(root, includes)
    .filter((entry) => entry.kind === 'file' && includes(entry))
    .map(({ path }) => (root ? path.slice(root.length + 1) : path));
  const needed = neededFiles(text, names, (name) => textOf(tree.content(joinPath(root, name))), false);
  const path = [file];
  return {
    path,
    id: { value: id, path },
    homes: [file],
    text: tidyFences({ value: text, path }),
    files: [...needed].map((name) =>
      companion(tree, joinPath(root, name), { name, isNeeded: true, isShared: true }),
    ),
  };
}

/** Houston and strict readers see no frontmatter unless each fence is `---` alone. */
export function tidyFences(text: Text): Text {
  requireOpeningFence(text.path, text.value);
  const parts = splitFrontmatter(text.value);
  if (parts?.header === undefined || parts.misplaced || !parts.body) return text;
  return text.value.startsWith(`---\n${parts.header}\n---\n`)
    ? text
    : { ...text, value: joinFrontmatter(parts.header, parts.body) };
}
