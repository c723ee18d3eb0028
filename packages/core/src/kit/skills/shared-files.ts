import { joinPath, parentOf, resolvePath } from '../../internal/files/folder.ts';
import { isSettingsPath } from '../../internal/files/private-paths.ts';
import type { Tree, TreeEntry } from '../../internal/files/tree.ts';
import { textOf } from '../../internal/text/index.ts';
import { remember } from '../../internal/values/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { namesAt, pathsAfter } from '../../model/needs/find.ts';
import { goesWithFolder, isHidden, isScript, isTest, mayGoUnnamed } from '../../model/skills/file-kinds.ts';
import {
  IMPORTED_MODULE,
  importsOf,
  loadedBy,
  RUN_MODULE,
  USUAL_ROOTS,
} from '../../model/skills/loaded-paths.ts';
import { isProjectClutter, pathsIn, uninstalled } from '../../model/skills/mentions.ts';
import { withLentFiles } from './lent-files.ts';
import { companion } from './read.ts';

/** Which files of a folder are the agent's own. */
export interface OwnFiles {
  /** The folder in which a project keeps them, such as `.claude`. */
  readonly shelf: string;
  /** In a plugin, all are. */
  readonly isPlugin: boolean;
}

/** What a path may start with in place of the agent's folder: a variable, or where a plugin lies in its marketplace. */
const WAY_IN = /^(?:(?!HOME\/)[A-Z][A-Z\d_]{2,60}|(?:[^/]{0,60}\/){0,4}plugins\/[^/]{1,60})?\//;

/** Any other folder that a text names by a plain path, such as `docs/plans/`, is more likely the user's. */
const IN_LIBRARY = /^(references?|templates?|shared|resources)\//i;

/** A script may as well write into any other folder, and then it holds someone's work. */
const READ_FROM = /^(assets|lib|prompts|references?|resources|schemas?|shared|src|templates?)$/i;

/** Where a word of a text in the folder `from` may lead, the most likely first. */
function placesFor(word: string, from: string): (string | undefined)[] {
  // A leading slash is what `{baseDir}/scripts/run.sh` and `${CLAUDE_SKILL_DIR}/../../run.sh` leave.
  const rest = uninstalled(word).replace(WAY_IN, '');
  // At the root, a bare name is the user's file, unless it is a script after a variable.
  const isOwn = rest !== word && isScript(rest, '');
  const fromRoot = [word, rest].map((one) => resolvePath(one)).filter((path) => isOwn || path?.includes('/'));
  const isRelative = rest.startsWith('../') || (from !== '' && rest.includes('/'));
  return [
    resolvePath(word, from),
    ...fromRoot,
    isRelative ? resolvePath(rest, from) : undefined,
    !word.includes('/') && isScript(word, '') ? `scripts/${word}` : undefined,
  ];
}

/** Each part gets its own copy of the code beside a shared script. So the parts share this many, and each may have 50. */
const MAX_COPIES = 10_000;

/** A limit on the unnamed files beside each script. */
interface Room {
  readonly max: number;
  /** Gets the first file of each folder that did not fit. */
  readonly left: string[];
}

/**
 * The files of the folder that a part's text or its own `files` name, directly or through each other; or some files and those that they
 * name. `canTake` has the last word on each.
 */
export function namedFiles(
  tree: Tree,
  start:
    | { readonly text: string; readonly folder: string; readonly files?: readonly string[] }
    | readonly string[],
  canTake: (entry: TreeEntry) => boolean,
  withNeighbours = true,
  room?: Room,
): Set<string> {
  const own = ('text' in start && start.files) || [];
  const found = new Set<string>(own);
  const [walked, modules] = [new Set<string>(), new Set<string>()];
  const read = (path: string): string | undefined => textOf(tree.content(path));
  const firstAt = (places: readonly (string | undefined)[]): TreeEntry | undefined =>
    places.map((place) => (place ? tree.find(place) : undefined)).find(Boolean);
  const take = (
    entries: readonly (TreeEntry | undefined)[],
    fits = (_: TreeEntry): boolean => true,
  ): void => {
    for (const entry of entries)
      if (entry?.kind === 'file' && canTake(entry) && fits(entry)) found.add(entry.path);
  };
  const takeFolder = (root: string): void => {
    if (walked.has(root)) return;
    walked.add(root);
    take(tree.walk(root), ({ path }) => goesWithFolder(root, path.slice(root.length + 1), () => read(path)));
  };
  /** A Python module or package, from any of these folders. */
  const takeModule = (module: string, folders: readonly string[]): void => {
    for (const root of folders.map((folder) => joinPath(folder, module)))
      if (!modules.has(root) && modules.add(root))
        take(
          [tree.find(`${root}.py`), ...tree.walk(root)],
          (other) => /\.py$/i.test(other.name) && !isHidden(other.name) && !isTest(other.path),
        );
  };
  const scan = (content: string, from: string, isOutside: boolean): void => {
    for (const named of pathsAfter('CLAUDE_PLUGIN_ROOT', content)) {
      const root = resolvePath(named);
      if (!root) continue;
      take([tree.find(root)]);
      takeFolder(root);
    }
    for (const module of namesAt(content, RUN_MODULE)) takeModule(module, ['', ...USUAL_ROOTS]);
    for (const word of pathsIn(content)) {
      // In a part's own text, a bare name such as `config.json` is more likely the user's file.
      if (!isOutside && !word.includes('/') && !word.endsWith('.md') && !isScript(word, '')) continue;
      const entry = firstAt(placesFor(word, from));
      if (entry?.kind === 'folder' && !isOutside && IN_LIBRARY.test(entry.path)) takeFolder(entry.path);
      else take([entry]);
    }
  };
  if ('text' in start) scan(start.text, start.folder, false);
  else take(start.map((path) => tree.find(path)));
  const scriptFolders = new Set(['']);
  for (const path of found) {
    const content = read(path) ?? '';
    scan(content, parentOf(path), true);
    if (!isScript(path, content)) continue;
    for (const places of loadedBy(content, parentOf(path))) {
      const entry = firstAt(places);
      if (entry?.kind === 'folder' && READ_FROM.test(entry.name)) takeFolder(entry.path);
      else take([entry]);
    }
    const roots = [parentOf(path), '', ...(content.includes('sys.path') ? USUAL_ROOTS : [])];
    for (const module of /\.py$/i.test(path) ? namesAt(content, IMPORTED_MODULE) : [])
      takeModule(module, roots);
    if (!withNeighbours || scriptFolders.has(parentOf(path))) continue;
    scriptFolders.add(parentOf(path));
    const full = found.size + (room?.max ?? Infinity);
    for (const other of tree.list(parentOf(path))) {
      if (found.has(other.path) || other.kind !== 'file' || !canTake(other)) continue;
      if (isProjectClutter(other.name) || !mayGoUnnamed(other.name, () => read(other.path))) continue;
      if (found.size >= full) {
        room?.left.push(other.path);
        break;
      }
      found.add(other.path);
    }
  }
  for (const path of own) found.delete(path);
  return found;
}

/** Such as a manifest, from which a script takes its version. It cannot start without. */
function importedClutter(tree: Tree, script: string): string[] {
  if (!isScript(script, '')) return [];
  return importsOf(textOf(tree.content(script)) ?? '', parentOf(script))
    .flatMap((places) => tree.file(...places) ?? [])
    .filter(isProjectClutter);
}

/**
 * Gives each part the files outside its own folder that it names. In a project, whose code is not the agent's, only
 * those on its shelf count.
 */
export function withSharedFiles(
  parts: readonly AgentSkill[],
  tree: Tree,
  { shelf, isPlugin }: OwnFiles,
): AgentSkill[] {
  const partFiles = new Set(parts.flatMap(({ homes = [] }) => homes));
  const clutterOf = remember((script) => importedClutter(tree, script));
  return withLentFiles(parts).map((part) => {
    const [home = ''] = part.homes ?? [];
    const own = part.kind === 'skill' ? `${parentOf(home)}/` : undefined;
    if (!part.text) return part;
    const room: Room = { max: Math.max(50, Math.floor(MAX_COPIES / parts.length)), left: [] };
    const canTake = (entry: TreeEntry): boolean =>
      (isPlugin || own === '/' || entry.path.startsWith(`${shelf}/`)) &&
      !(own && entry.path.startsWith(own)) &&
      !partFiles.has(entry.path) &&
      !isProjectClutter(entry.path) &&
      !isSettingsPath(entry.path) &&
      !/^hooks\/[^/]*\.json$/i.test(entry.path);
    const names = new Set(part.files.map(({ value }) => value.name));
    const files = part.files.flatMap(({ value }) => (value.isNeeded && value.homes?.[0]) || []);
    const start = { text: part.text.value, folder: parentOf(home), files };
    const shared = [...namedFiles(tree, start, canTake, true, room)].flatMap((path) => {
      const name = path.startsWith(`${shelf}/`) ? path.slice(shelf.length + 1).replace(/^files\//, '') : path;
      return names.has(name) ? [] : companion(tree, path, { name, isNeeded: true, isShared: true });
    });
    if (shared.length === 0) return part;
    const lacking = shared.flatMap(({ value: { homes: [script = ''] = [] } }) =>
      clutterOf(script).map((path) => ({
        path: [path],
        impact: 'breaks' as const,
        message: `${script} imports it, but it is the folder's own and goes with no part`,
      })),
    );
    const left = room.left.map((path) => ({
      path: [path],
      message: `only ${room.max} unnamed files go with a shared script, so this one and those after it stay behind; name any that it needs`,
    }));
    return {
      ...part,
      files: [...part.files, ...shared],
      opaque: [...(part.opaque ?? []), ...left, ...lacking],
    };
  });
}
