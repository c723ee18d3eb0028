import { remember } from '../values/index.ts';
import { type Folder, type FolderEntry, joinPath, nameOf, parentOf } from './folder.ts';
import { ANY_NAME, createRuleCheck } from './ignore-rules.ts';

export const IGNORED_NOTE = 'git ignores it, so it stays where it is';

/** What is known of an entry that git ignores. */
export interface Ignored {
  /** An app loads it, so the agent acts differently without it. */
  readonly isPart: boolean;
  /** For a skill, a command or a subagent: the name by which it can be asked for. */
  readonly name?: string;
}

/** Whether a skill, a command or a subagent of this name was asked for, and so travels though git ignores it. */
export type IsAskedFor = (name: string) => boolean;

/** Where a tool keeps its part of a project. */
export const TOOL_FOLDER =
  /^\.(claude(-plugin)?|agents|houston|github|opencode|codex|gemini|cursor|windsurf|roo|kiro)$/i;

/** Such as `readme.md`, `Readme.de.md` or `README-OLD.md`, but not `readme-writer.md`. */
export const isReadmeName = (path: string): boolean =>
  /(^|\/)readme(\.[a-z]{2}([_-][a-z]{2,4})?)?\.md$/i.test(path) || /(^|\/)README[^/]*\.md$/.test(path);

/** A folder of parts, and the path inside it. It is tried with the input's own name in front, which may be `skills`. */
const SHELF = /^(?:[^/]*\/)?(?:\.[\w-]+\/)?(skills|commands?|agents?)(?:\/(.*))?$/is;

const LOADED = /(^|\/)(claude|agents)\.md$|^(\.claude\/)?rules(\/|$)|^\.houston\/(learnings|routines)/i;

/** Each makes its folder an agent, and so is the input itself. */
const MARKER = /^(skill\.md|houston\.json)$/i;
const INSTRUCTIONS = /^(claude|agents|gemini)\.md$/i;
const PARTS = [
  'skills',
  '.agents/skills',
  '.claude/skills',
  '.claude/commands',
  '.claude/agents',
  '.claude/rules',
];

/**
 * Makes a check of what git's rules single out. Three kinds of folder were asked for as a whole, so a rule that ignores
 * all of one singles out nothing: the input, a tool's own folder, and a skill that `isAskedFor`.
 * `find` gives the entry at a path, and lists the folders down to it.
 */
export function createIgnoreCheck(
  folder: Folder,
  find: (path: string) => FolderEntry | undefined,
  isAskedFor: IsAskedFor,
): (path: string) => Ignored | undefined {
  const matches = createRuleCheck(folder);
  const isFolder = (path: string): boolean => find(path)?.kind === 'folder';
  const spelt = (path: string): string => (isFolder(path) ? `${path}/` : path);
  const shelfOf = (path: string): RegExpExecArray | null => SHELF.exec(joinPath(folder.name ?? '', path));

  const skillFileIn = remember((path): string | undefined => {
    const entries = path && isFolder(path) && shelfOf(path) ? folder.list(path) : [];
    const file = entries.find(({ name }) => /^skill\.md$/i.test(name));
    return file && joinPath(path, file.name);
  });
  const isInSkill = (path: string): boolean =>
    path !== '' && (skillFileIn(parentOf(path)) !== undefined || isInSkill(parentOf(path)));
  const partName = (path: string): string | undefined => {
    const [, shelf, inside] = shelfOf(path) ?? [];
    if (!inside || isInSkill(path)) return undefined;
    if (skillFileIn(path)) return nameOf(path);
    const isText = !isFolder(path) && !/^skills$/i.test(shelf ?? '') && !isReadmeName(path);
    return isText ? /^(.+?)(\.agent)?\.(md|toml)$/is.exec(inside)?.[1] : undefined;
  };
  const isWhole = remember((path): boolean => {
    const name = partName(path);
    return path === '' || TOOL_FOLDER.test(path) || (name !== undefined && isAskedFor(name));
  });

  // Once a rule lets something in again, the others are a choice.
  const isBlanketed = remember(
    (whole) =>
      matches(joinPath(whole, ANY_NAME)) &&
      folder.list(whole).every(({ name }) => name === '.gitignore' || matches(spelt(joinPath(whole, name)))),
  );
  const wholeAround = (path: string): string =>
    isWhole(parentOf(path)) ? parentOf(path) : wholeAround(parentOf(path));
  const isSingledOut = (path: string): boolean => {
    const whole = wholeAround(path);
    return matches(spelt(path), isBlanketed(whole) ? whole : undefined);
  };

  // Where git keeps none of the agent, its instructions are the input itself.
  const isKept = (path: string): boolean =>
    path === '' || (find(path) !== undefined && isKept(parentOf(path)) && !matches(spelt(path)));
  const sharesSome = (): boolean =>
    [...PARTS, ...folder.list('').flatMap(({ name }) => (INSTRUCTIONS.test(name) ? name : []))].some(isKept);

  const isIgnored = remember((path): boolean => {
    if (isWhole(path) || MARKER.test(path) || path.startsWith('.claude-plugin/')) return false;
    const parent = parentOf(path);
    if (skillFileIn(parent) === path && isWhole(parent)) return false;
    if (isIgnored(parent) || isSingledOut(path)) return !INSTRUCTIONS.test(path) || sharesSome();
    const skillFile = skillFileIn(path);
    return skillFile !== undefined && !isInSkill(path) && isSingledOut(skillFile);
  });

  return (path) => {
    if (!find(path) || !isIgnored(path)) return undefined;
    const name = partName(path);
    if (name !== undefined) return { isPart: true, name };
    // A folder of parts stays open, so that each is named in the report and can be asked for.
    return isFolder(path) && shelfOf(path) && !isInSkill(path) ? undefined : { isPart: LOADED.test(path) };
  };
}
