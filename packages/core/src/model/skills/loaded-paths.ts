// The files that a script or a command loads without spelling out their paths.
import { resolvePath } from '../../internal/files/folder.ts';
import { namesAt } from '../needs/find.ts';

/** Python finds a module or a package by its name alone. */
export const RUN_MODULE = /\bpython3? -m (\w{1,60})/g;
export const IMPORTED_MODULE = /^[ \t]{0,20}(?:import|from) (\w{1,60})/gm;

/** The folders that are installed, or that a script adds to Python's path. */
export const USUAL_ROOTS = ['lib', 'src', 'scripts'];

/** Node adds the ending, and TypeScript takes `.js` for `.ts`. */
const IMPORTED = /\b(?:from |import ?\(?|require\()["'](\.\.?(?:\/[\w./@-]{0,200}?)?)(?:\.js)?["']/g;
const ENDINGS = ['.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts', ''];

/** Steps from the script's own place, as in `join(__dirname, '..', 'data')` or `PLUGIN_ROOT / "data" / "a.csv"`. */
const JOINED =
  /\b(?:__file__|__dirname|import\.meta\.dirname|(?:PLUGIN|SCRIPTS?)_(?:ROOT|DIR))\b[\w.()[\]]{0,60}((?: ?[,/] ?["'][\w./-]{1,100}["']){1,9})/g;

const placesOf = (paths: readonly string[], from: string): string[] =>
  paths.flatMap((path) => resolvePath(path, from) || []);

/** For each file that a script in the folder `from` imports: where it may lie, the most likely first. */
export const importsOf = (script: string, from: string): string[][] =>
  namesAt(script, IMPORTED).map((path) =>
    placesOf(
      ENDINGS.map((ending) => path + ending),
      from,
    ),
  );

/** Likewise for all that it loads. */
export function loadedBy(script: string, from: string): string[][] {
  const joined = namesAt(script, JOINED).map((steps) => {
    const path = namesAt(steps, /["']([^"']+)["']/g).join('/');
    // How far it has climbed before these steps is not worked out.
    return /\w/.test(path) ? placesOf([path, `../${path}`, `../../${path}`], from) : [];
  });
  return [...importsOf(script, from), ...joined];
}
