// A plugin's code may reach any of its files, by a path that it puts together. So more goes with it than its texts name.
import { nameOf } from '../../internal/files/folder.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { textOf } from '../../internal/text/index.ts';
import { isScript, isTest, mayGoUnnamed } from '../../model/skills/file-kinds.ts';
import { isProjectClutter } from '../../model/skills/mentions.ts';

/** Below a project's folder for files, each plugin has a folder here. */
export const PLUGINS = 'plugins';

/** Such a folder, from the project's root. */
export const MOVED_ROOT = `\\.[a-z]+/files/${PLUGINS}/[\\w-]+`;

/** These are parts of their own, and go only where code has their whole path. */
const PART = /^(skills|commands|agents)\/.*\.md$/i;

/** A word between quotes or slashes, as in `join(root, 'lib')` and `../lib/tide`. */
const STEP = /(?<=['"`/])[\w.-]{1,100}(?=['"`/\s]|$)/g;

/** Such as `#!/bin/sh`, which names no folder of the plugin. */
const ABSOLUTE_PATH = /(?<=^#!|\s)\/[\w./-]+/g;

/** In a plugin: `files`, and the code in each top folder that theirs names, with the other files that it names there. */
export function withPluginFiles(tree: Tree, files: ReadonlySet<string>): Set<string> {
  const read = (path: string): string | undefined => textOf(tree.content(path));
  const [found, steps] = [new Set(files), new Set<string>()];
  const scripts = new Map<string, string>();
  const isNeeded = (path: string): boolean => {
    if (PART.test(path)) return [...scripts.values()].some((text) => text.includes(path));
    // It says how Node loads the scripts beside it.
    if (nameOf(path) === 'package.json') return [...scripts.keys()].some((name) => name.endsWith('.js'));
    if (nameOf(path) === 'plugin.json') return steps.has('plugin.json');
    if (isProjectClutter(nameOf(path)) || isTest(path) || /(^|\/)hooks\.json$/i.test(path)) return false;
    return steps.has(nameOf(path)) || (/^(?!skills\/).*\//.test(path) && mayGoUnnamed(path, read));
  };
  for (let count = 0; count < found.size; ) {
    for (const path of [...found].slice(count)) {
      const text = read(path) ?? '';
      if (isScript(path, text)) scripts.set(path, text);
      for (const step of scripts.get(path)?.replace(ABSOLUTE_PATH, '').match(STEP) ?? []) steps.add(step);
    }
    count = found.size;
    const entries = tree.list('').flatMap((top) => {
      if (top.kind !== 'folder') return top;
      return steps.has(top.name) ? tree.walk(top.path) : [];
    });
    for (const { kind, path } of entries)
      if (kind === 'file' && !found.has(path) && isNeeded(path)) found.add(path);
  }
  return found;
}

/** In a project: all the files of each plugin whose folder a command names. */
export function movedFilesIn(tree: Tree, command: string): string[] {
  const entries = [...new Set(command.match(new RegExp(MOVED_ROOT, 'g')))].flatMap((root) => tree.walk(root));
  return entries.flatMap(({ kind, path }) => (kind === 'file' ? path : []));
}
