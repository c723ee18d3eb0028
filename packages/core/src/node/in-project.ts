import { dirname, resolve, sep } from 'node:path';
import { match } from '../engine/read/detect.ts';
import { isOneAgent, limitsBinder } from '../engine/read/members.ts';
import { type FileContent, type FileMap, type Folder, nameOf } from '../internal/files/folder.ts';
import { overlay } from '../internal/files/overlay.ts';
import { Tree } from '../internal/files/tree.ts';
import { once, remember } from '../internal/values/index.ts';
import type { Member } from '../kit/format.ts';
import { currentConverter } from './converter.ts';
import { openFolder } from './open-folder.ts';

const AGENT_FILE = /\.(md|toml)$/i;

/** So many files are laid over a project at once. They count toward the limits on one folder. */
const GROUP_SIZE = 250;

/** The path from its project's root, for a file in one of the `homes`, where apps look for agents. */
function pathInProject(file: string, homes: readonly string[]): string | undefined {
  const path = file.split(sep).join('/');
  const lower = path.toLowerCase();
  const startOf = (home: string): number => lower.lastIndexOf(`/${home}/`);
  // An app's own folder, such as `.claude/agents`, is a surer sign than a bare `agents`.
  const start = [homes.filter((home) => home.startsWith('.')), homes]
    .map((some) => Math.max(...some.map(startOf)))
    .find((at) => at >= 0);
  return start === undefined ? undefined : path.slice(start + 1);
}

type Bind = (inside: string, content: FileContent) => FileContent | Folder;

/** Makes a function that puts a project's limits on each of `files`. */
function openProject(root: string, files: FileMap): Bind {
  const formats = currentConverter().definitions;
  const disk = openFolder(root);
  const folder = { ...disk, list: remember(disk.list) };
  const tree = new Tree(overlay(folder, { files }));
  const withLimits = once(() => limitsBinder(formats, tree));

  /** A plugin's repository may have settings for those who work on it. */
  function isInPlugin(inside: string, content: FileContent): boolean {
    if (inside.startsWith('.')) return false;
    // Finding a folder's format looks into `agents/`, so the file's neighbours are left unlisted.
    const list: Folder['list'] = (at) => (inside.startsWith(`${at}/`) ? [] : folder.list(at));
    const alone = new Tree(overlay({ ...folder, list }, { files: { [inside]: content } }));
    return isOneAgent(match(formats, { kind: 'folder', tree: alone }, root));
  }

  const bind: Bind = (inside, content) => {
    const own: readonly Member[] = [{ path: inside, name: nameOf(inside), input: content }];
    const [member] = formats.reduce((sum, format) => format.project?.withSettings?.(sum, tree) ?? sum, own);
    return (member && withLimits()(member).input) ?? content;
  };

  // Most projects set no limits, which is quicker to find out than whether a folder is a plugin.
  return (inside, content) => {
    try {
      const bound = bind(inside, content);
      return bound === content || isInPlugin(inside, content) ? content : bound;
    } catch (error) {
      if (isInPlugin(inside, content)) return content;
      throw error;
    }
  };
}

/**
 * {@link inProject} for many files, with each project's settings read once. Give it every file first. Each gets a
 * function that returns or throws what `inProject` would.
 */
export function inProjects(): (path: string, content: FileContent) => () => FileContent | Folder {
  const homes = currentConverter().definitions.flatMap(({ project }) => project?.homes ?? []);
  const groups = new Map<string, { files: Map<string, FileContent>; open: () => Bind }>();
  return (path, content) => {
    const file = resolve(path);
    const inside = AGENT_FILE.test(file) ? pathInProject(file, homes) : undefined;
    if (inside === undefined) return () => content;
    const root = inside.split('/').reduce((folder) => dirname(folder), file);
    let group = groups.get(root);
    if (!group || group.files.size >= GROUP_SIZE) {
      const files = new Map<string, FileContent>();
      const open = once(() => {
        if (groups.get(root)?.files === files) groups.delete(root);
        return openProject(root, Object.fromEntries(files));
      });
      group = { files, open };
      groups.set(root, group);
    }
    const { files, open } = group;
    files.set(inside, content);
    return () => open()(inside, content);
  };
}

/**
 * One agent's file with the limits of the project that it lies in, ready for `convert`. These are the ones that a
 * conversion of the project's folder finds. A file that lies in no project comes back as it is.
 *
 * @param content What the file at `path` holds.
 * @throws ValidationError where the project's settings cannot be read.
 */
export function inProject(path: string, content: FileContent): FileContent | Folder {
  return inProjects()(path, content)();
}
