import { dirname, resolve, sep } from 'node:path';
import { match } from '../engine/read/detect.ts';
import { isOneAgent, withProjectLimits } from '../engine/read/members.ts';
import { type FileContent, type Folder, nameOf } from '../internal/files/folder.ts';
import { overlay } from '../internal/files/overlay.ts';
import { Tree } from '../internal/files/tree.ts';
import type { Member } from '../kit/format.ts';
import { currentConverter } from './converter.ts';
import { openFolder } from './open-folder.ts';

const AGENT_FILE = /\.(md|toml)$/i;

/** The path from its project's root, for a file in a folder where an app looks for agents. */
function pathInProject(file: string): string | undefined {
  const path = file.split(sep).join('/');
  const homes = currentConverter().definitions.flatMap(({ project }) => project?.homes ?? []);
  const startOf = (home: string): number => path.toLowerCase().lastIndexOf(`/${home}/`);
  // An app's own folder, such as `.claude/agents`, is a surer sign than a bare `agents`.
  const [start] = [homes.filter((home) => home.startsWith('.')), homes]
    .map((some) => Math.max(...some.map(startOf)))
    .filter((at) => at >= 0);
  return start === undefined ? undefined : path.slice(start + 1);
}

/**
 * One agent's file with the limits of the project that it lies in, ready for `convert`. These are the ones that a
 * conversion of the project's folder finds. A file that lies in no project comes back as it is.
 *
 * @param content What the file at `path` holds.
 * @throws ValidationError where the project's settings cannot be read.
 */
export function inProject(path: string, content: FileContent): FileContent | Folder {
  const file = resolve(path);
  const inside = AGENT_FILE.test(file) ? pathInProject(file) : undefined;
  if (inside === undefined) return content;
  const formats = currentConverter().definitions;
  const root = inside.split('/').reduce((folder) => dirname(folder), file);
  const folder = openFolder(root);
  // Finding a folder's format looks into `agents/`. A batch asks for each file there, so its neighbours are left unlisted.
  const list: Folder['list'] = (at) =>
    !inside.startsWith('.') && inside.startsWith(`${at}/`) ? [] : folder.list(at);
  const tree = new Tree(overlay({ ...folder, list }, { files: { [inside]: content } }));
  const input = { kind: 'folder', tree } as const;
  // A plugin's repository may have settings for those who work on it.
  if (!inside.startsWith('.') && isOneAgent(match(formats, input, root))) return content;

  const own: readonly Member[] = [{ path: inside, name: nameOf(inside), input: content }];
  const members = formats.reduce((sum, format) => format.project?.withSettings?.(sum, tree) ?? sum, own);
  return withProjectLimits(formats, input, members.slice(0, 1))?.[0]?.input ?? content;
}
