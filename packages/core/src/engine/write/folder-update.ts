import {
  EXECUTABLE,
  type FileMap,
  type FileModes,
  isFileContent,
  joinPath,
  parentOf,
} from '../../internal/files/folder.ts';
import { isPrivatePath } from '../../internal/files/private-paths.ts';
import type { Tree, TreeEntry } from '../../internal/files/tree.ts';
import { textOf } from '../../internal/text/index.ts';
import { equal, type Fields, valueAt } from '../../internal/values/index.ts';
import type { FormatDefinition } from '../../kit/format.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Reading } from '../read/read.ts';
import { contentAt } from './output.ts';

/** The document that a draft starts from. Unless it `isUpdate`, it is the input itself. */
export interface Start {
  readonly reading: Reading;
  readonly isUpdate: boolean;
}

/** All that an update does to its base. Applying these to the base's folder gives the result. */
export interface Changes {
  /** The files that are new or differ. Their contents are in the output. */
  readonly written: string[];
  /** The files and links that go. A link's target is never among them for the link's sake. */
  readonly removed: string[];
}

export interface FolderUpdate {
  readonly files: FileMap;
  readonly modes: FileModes;
  readonly changes: Changes;
  /** The written files that take the place of one that was never read. */
  readonly replaced: readonly string[];
  /** The files that should go, and stay since a link inside a skill leads to them. */
  readonly behindLinks: readonly string[];
  /** The removed paths that were links. */
  readonly links: ReadonlySet<string>;
}

/**
 * The folder that `tree` becomes where its draft becomes `after`. In an update, a folder in memory keeps its other
 * files too. One on disk may be huge, and gives only the agent's.
 */
export function updateFolder(
  tree: Tree,
  { reading, isUpdate }: Start,
  after: Fields,
  format: FormatDefinition,
  out: Writer,
): FolderUpdate {
  const { moves } = out;
  const before = reading.draft();
  const all = isUpdate ? tree.folder.files : undefined;
  const isPackage = isUpdate && reading.origin.extent === 'package';
  const unnamed = (isPackage ? reading.agent.opaque : []).flatMap(
    ({ files }) => files?.().filter((file) => file.staysHome) ?? [],
  );
  const kept = [
    ...Object.keys(before).filter((path) => Object.hasOwn(after, path)),
    ...unnamed.map(({ name }) => name),
  ];
  const others = Object.entries(all ?? {}).filter(([path]) => !isPrivatePath(path));
  const own = kept
    .filter((path) => !all || isPrivatePath(path))
    .map((path) => [path, tree.content(path)] as const);
  const files = new Map([...others, ...own]);
  const modes: Record<string, number> = {};
  for (const path of kept) {
    const mode = tree.mode(path);
    if (mode !== undefined) modes[path] = mode;
  }

  const written = new Set<string>();
  const replaced: string[] = [];
  for (const [path, value] of Object.entries(after)) {
    const clean = isFileContent(value) ? (textOf(value) ?? value) : value;
    const [had, wanted] = [valueAt(modes, [path]) as number | undefined, out.modes.get(path)];
    const changesMode = had !== undefined && wanted !== undefined && ((had ^ wanted) & EXECUTABLE) > 0;
    if (changesMode) modes[path] = wanted;
    if (equal(valueAt(before, [path]), clean) && !changesMode) continue;
    const like = moves.get(path) ?? path;
    const old = tree.file(like) === like || Object.hasOwn(before, like) ? tree.content(like) : undefined;
    if ((tree.find(path)?.path === path || tree.withheldAt(path)) && !Object.hasOwn(before, path))
      replaced.push(path);
    const mode = old !== undefined && like !== path ? tree.mode(like) : undefined;
    if (mode !== undefined) modes[path] = mode;
    const content =
      (old === undefined || textOf(old) === undefined) && isFileContent(value)
        ? value
        : contentAt(format, path, clean, old);
    written.add(tree.storedAt(path));
    files.set(tree.storedAt(path), content);
    if (!all) files.set(path, content);
  }
  const { removed, behindLinks } = findRemovals(
    tree,
    Object.keys(before).filter((path) => !Object.hasOwn(after, path)),
    Object.keys(after),
  );
  for (const path of removed) files.delete(path);
  return {
    files: Object.fromEntries(files),
    modes,
    changes: { written: [...written].sort(), removed },
    replaced,
    behindLinks,
    links: new Set(removed.filter((path) => tree.find(path)?.isLink)),
  };
}

/** Where nothing behind a link stays, the link goes in place of its files. */
function findRemovals(
  tree: Tree,
  gone: readonly string[],
  staying: readonly string[],
): { removed: string[]; behindLinks: string[] } {
  const behindLinks: string[] = [];
  const skillsGone = new Set(
    gone
      .filter((path) => /(^|\/)skill\.md$/i.test(path))
      .flatMap((path) => lineage(parentOf(parentOf(path)))),
  );
  const inUse = new Set(staying.flatMap((path) => lineage(path)));
  const removed = gone.flatMap((path) => {
    const links = lineage(path).flatMap((step): TreeEntry | [] =>
      tree.find(step)?.isLink ? (tree.find(step) ?? []) : [],
    );
    const whole = links.find((link) => !inUse.has(link.path));
    const behind = links.filter((link) => !whole || link.path.length < whole.path.length).at(-1);
    const victim = whole?.path ?? path;
    if (!behind) return victim;
    // A link may stand for a whole folder of skills or commands, whose files are still their own.
    const isShelf =
      skillsGone.has(behind.path) || /^(skills|commands|agents|rules|\.claude|\.agents)$/.test(behind.name);
    if (behind.target && isShelf) return joinPath(behind.target, victim.slice(behind.path.length + 1));
    behindLinks.push(path);
    return [];
  });
  return { removed: [...new Set(removed)].sort(), behindLinks };
}

/** `a`, `a/b` and `a/b/c` for the last. */
const lineage = (path: string): string[] => (path ? [...lineage(parentOf(path)), path] : []);
