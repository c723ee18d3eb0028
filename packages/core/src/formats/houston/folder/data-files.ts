// The files that a Houston agent works with. Its seeds and the documents that it names may travel. Its work never does.
import { isPrivatePath, resolvePath, type Tree } from '../../../internal/files/index.ts';
import { portableName, textOf } from '../../../internal/text/index.ts';
import { type AgentFile, namedDocuments, type Reader, type Source } from '../../../kit/index.ts';
import { type HoustonManifest, MANIFEST } from './layout.ts';

/** Some app would load a file at such a path as settings, instructions or a part. */
const LOADED =
  /(^|\/)(\.|(claude|agents|gemini|skill)\.md$)|^(skills|commands|agents|hooks|bin|monitors|output-styles|workflows)(\/|$)|^(opencode|houston|agentfmt|package)\.jsonc?$/i;

const SCHEMA = /(^|[._-])schemas?\.(md|txt|json|ya?ml)$/i;

/** In a template: notes for people, and the code of its own tabs in the app. */
const UNSEEN =
  /^(?!(workspace|user|group)\.md$|readme|changelog|licen[cs]e|contributing).*\.md$|^bundle\.js$/i;

/** Houston's agents list their work in it. */
const WORK_INDEX = 'outputs.json';

const isPlain = (path: string): boolean =>
  path !== '' &&
  resolvePath(path) === path &&
  path.split('/').every((name) => portableName(name, 'file') === name) &&
  !LOADED.test(path) &&
  !isPrivatePath(path);

/** Marks those that may travel. `texts` are all that the agent is told. */
export function leaveDataFiles(
  tree: Tree,
  manifest: Source<HoustonManifest>,
  texts: readonly string[],
  reader: Reader,
): void {
  const seeds = manifest.at('agentSeeds');
  const paths = seeds.keys().map((path) => path.toLowerCase());
  // No disk holds `a` beside `A`, or beside `a/b`.
  const clashes = (path: string): boolean =>
    paths.filter((other) => `${other}/`.startsWith(`${path.toLowerCase()}/`)).length > 1;
  for (const file of seeds.keys()) {
    const value = seeds.peek(file);
    if (typeof value !== 'string' || !isPlain(file) || clashes(file)) {
      seeds.leave(file, 'only a text at an ordinary path travels as a seed file', 'loses', file);
      continue;
    }
    seeds.skip(file);
    reader.leave({ path: [...seeds.path, file], value, impact: 'loses', file, dataFile: 'seed' });
  }

  // Once an agent has run, any file beside it may be its work.
  const work = [WORK_INDEX, '.houston', ...seeds.keys()];
  const isLive = !tree.file(MANIFEST) || work.some((path) => tree.find(path));
  const candidates = tree
    .list('')
    .filter(({ kind, path }) => kind === 'file' && !tree.isUsed(path) && isPlain(path))
    .map(({ path }) => path)
    .filter((path) => (!isLive || SCHEMA.test(path)) && !paths.includes(path.toLowerCase()));
  const read = (path: string): string | undefined => textOf(tree.content(path));
  const always = tree.file(MANIFEST) ? ['data-schema.md'] : [];
  const named = new Set(namedDocuments([...texts, ...always].join('\n'), candidates, read));
  for (const name of candidates) {
    const files = (): AgentFile[] => [
      { name, content: () => tree.content(name), mode: () => tree.mode(name) },
    ];
    const entry = { path: [name], file: name, files };
    if (named.has(name)) reader.leave({ ...entry, impact: 'breaks', dataFile: 'document' });
    else if (!isLive && UNSEEN.test(name))
      reader.leave({
        ...entry,
        impact: 'loses',
        message: 'no text names it, and Houston does not show it to the model',
      });
  }
}
