import { type FileContent, type FileMap, joinPath, parentOf } from '../../internal/files/folder.ts';
import { equal } from '../../internal/values/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { SKILL_FILE } from '../../model/skills/skill-file.ts';
import type { Path } from '../../validators/index.ts';
import { skillSlugs } from '../fields/ids.ts';
import type { TextLimit, Writer } from '../writer.ts';
import { embedFiles } from './embedded-files.ts';
import { nameSeparator, writeSkillText } from './texts.ts';

/** Each skill as one text, with the files that it needs as sections. `home` is the file in which the base has it. */
export function writeSkillTexts(
  skills: readonly AgentSkill[],
  out: Writer,
  placeOf: (skill: { slug: string; index: number; home: string | undefined }) => Path,
  limit?: TextLimit,
): { skill: AgentSkill; slug: string; text: string; target: Path }[] {
  const slugs = skillSlugs(skills, out, ['skills']);
  const separate = nameSeparator(slugs, out);
  return slugs.map(([skill, slug], index) => {
    const target = placeOf({ slug, index, home: homesOf(skill, out)?.[0] });
    const text = separate(skill, slug, writeSkillText(skill, slug, out, target));
    return { skill, slug, target, text: embedFiles(text, skill.files, out, target, limit) };
  });
}

/** Where the base has a skill, unless it was renamed. One at the root of a repository stays there. */
function homesOf({ id, homes }: AgentSkill, out: Writer): readonly string[] | undefined {
  if (!out.base || out.base.isOutdated) return undefined;
  return out.isKept(id) || (homes?.length === 1 && !homes[0]?.includes('/')) ? homes : undefined;
}

/**
 * Writes each skill and its files in a folder of its own below `root`, or where the base already has it.
 * With `isVerbatim`, the texts are for the app that they came from, and need no mending.
 */
export function writeSkillFolders(
  skills: readonly AgentSkill[],
  out: Writer,
  root: string,
  isVerbatim = false,
): FileMap {
  // A new skill goes where the base has its others.
  const shelves = out.base?.agent.skills.flatMap(
    ({ homes }) => /^(.*?skills|.+)\/.+\/skill\.md$/i.exec(homes?.[0] ?? '')?.[1] ?? [],
  );
  const shelf = shelves?.[0] ?? root;
  const slugs = skillSlugs(skills, out, [shelf]);
  const separate = nameSeparator(slugs, out);
  const files: FileMap = {};
  for (const [skill, slug] of slugs.filter(([{ isThere }]) => !isThere)) {
    const kept = homesOf(skill, out);
    if (kept?.length === 0) {
      out.dropItem(skill, 'the base keeps this skill outside its folder, so it was left as it is', {
        impact: 'breaks',
      });
      continue;
    }
    const moved = out.base ? skill.homes?.map((home) => renamed(home, slug)) : undefined;
    const homes = kept ?? (moved?.length ? moved : [joinPath(shelf, slug, SKILL_FILE)]);
    const target = homes.slice(0, 1);
    const own = writeSkillText(isVerbatim ? { ...skill, kind: undefined } : skill, slug, out, target);
    // What the base holds as sections stays so.
    const sections = skill.baseId === undefined ? [] : skill.files.filter(({ value }) => !value.homes);
    const text = embedFiles(isVerbatim || kept ? own : separate(skill, slug, own), sections, out, target);
    for (const home of homes) files[home] = text;
    if (!kept && moved) noteMove(skill, homes, out);
    const apart = sections.length > 0 ? skill.files.filter(({ value }) => value.homes) : skill.files;
    Object.assign(files, writeCompanions(apart, homes.map(parentOf), kept !== undefined, out));
  }
  return files;
}

/** A skill that is one file on a shelf stays one. */
const renamed = (home: string, slug: string): string =>
  /(^|\/)skills\/(?!skill\.md$)[^/]+$/i.test(home)
    ? joinPath(parentOf(home), `${slug}.md`)
    : joinPath(parentOf(parentOf(home)), slug, SKILL_FILE);

function noteMove({ baseId, homes: olds = [] }: AgentSkill, homes: readonly string[], out: Writer): void {
  const old = out.base?.agent.skills.find((skill) => skill.baseId === baseId);
  for (const [index, home] of olds.entries()) {
    const [from, to] = [parentOf(home), parentOf(homes[index] ?? '')];
    out.moves.set(homes[index] ?? '', home);
    for (const { value } of old?.files ?? [])
      out.moves.set(joinPath(to, value.name), joinPath(from, value.name));
  }
  for (const { path, onlyElsewhere } of old?.opaque ?? [])
    if (!onlyElsewhere)
      out.note({
        kind: 'dropped',
        impact: 'breaks',
        path,
        message: 'it is never read, so move it to the renamed skill yourself',
      });
}

/** What would make a skill at the root of a repository something else. */
const APP_FILES = /^((claude|agents)\.md$|(skills|commands|agents|hooks)\/)/i;

interface Sharing {
  /** The edit of each file, where several skills have it. */
  readonly edited: Map<string, FileContent>;
  /** The base's files that lie in some skill's own folder. */
  readonly owned: ReadonlySet<string>;
}

const sharings = /* @__PURE__ */ new WeakMap<Writer, Sharing>();

function sharingIn(out: Writer): Sharing {
  const sharing = sharings.get(out) ?? {
    edited: new Map(),
    owned: new Set(
      out.base?.agent.skills.flatMap(({ files }) =>
        files.flatMap(({ value }) => (value.isShared ? [] : (value.homes ?? []))),
      ),
    ),
  };
  sharings.set(out, sharing);
  return sharing;
}

/** With `staysPut`, a file that the base has keeps its paths. One that is not the skill's own always does. */
export function writeCompanions(
  companions: AgentSkill['files'],
  folders: readonly string[],
  staysPut: boolean,
  out: Writer,
): FileMap {
  const files: FileMap = {};
  const { edited, owned } = sharingIn(out);
  for (const file of companions) {
    const { name, homes = [], isNeeded, isShared, isPlaced, content, mode } = file.value;
    const isBorrowed = isShared && isNeeded;
    const hasHome =
      homes.length > 0 &&
      (isPlaced ||
        (out.base ? staysPut || isShared : isBorrowed && out.source === out.target && homes[0] !== name));
    const paths = hasHome ? homes : folders.map((folder) => joinPath(folder, name));
    if (paths.length === 0) continue;
    const isEdit = out.base !== undefined && !out.isKept(file);
    const isRepositorys =
      folders[0] === '' && (homes.length > 0 ? isShared && !isNeeded : APP_FILES.test(name));
    const earlier = edited.get(paths[0] ?? '');
    if (isEdit && isRepositorys && out.source.container !== 'folder') {
      out.drop(file, "a file of this name is the repository's own, and not the skill's");
      continue;
    }
    if (isEdit && earlier !== undefined && !equal(earlier, content())) {
      out.drop(file, 'two skills share this file and edit it differently, so only the first edit was taken');
      continue;
    }
    if (isEdit) for (const path of paths) edited.set(path, content());
    if (isBorrowed && !hasHome)
      out.change(file, paths.slice(0, 1), undefined, 'copied into the folder of each skill that names it');
    else if (isPlaced) out.change(file, paths.slice(0, 1), undefined, `it is now ${paths[0]}`);
    else out.carry(file, paths.slice(0, 1));
    // Left out of the draft, it can never be removed along with the skill. One that another skill owns must be in
    // the draft, to outlive its owner.
    if (isShared && out.isKept(file) && !(isBorrowed && owned.has(paths[0] ?? ''))) continue;
    const permissions = mode?.();
    for (const path of paths) {
      files[path] = edited.get(path) ?? content();
      if (permissions !== undefined) out.modes.set(path, permissions);
    }
  }
  return files;
}
