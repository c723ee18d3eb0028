import { basename, join, sep } from 'node:path';
import type { Format } from '../default-converter.ts';
import { portableName } from '../internal/text/index.ts';
import { currentConverter } from './converter.ts';

const ZIP = '.zip';

/** Endings that an input may have beside those of the formats. */
const OTHER_ENDINGS = [ZIP, '.skill', '.markdown'];

/**
 * Where the outputs of several agents go in the folder `out`. They mirror `inputs`, which are paths from a folder that
 * holds them all. With `zip`, a format that is a folder gets a zip's name.
 */
export function batchPaths(inputs: readonly string[], out: string, to: Format, zip = false): string[] {
  const { container, isNamedByPath, extension: own } = currentConverter().formatInfo(to);
  const extension = own || (zip || container === 'zip' ? ZIP : '');
  const endings = [
    ...currentConverter().formats.flatMap((id) => currentConverter().formatInfo(id).extension || []),
    ...OTHER_ENDINGS,
  ].sort((a, b) => b.length - a.length);
  // A coding tool may know an agent by its file's name alone, in whatever folder.
  const keepsApart = container !== 'text' || isNamedByPath;
  const keyOf = (name: string): string => (keepsApart ? name : basename(name)).toLowerCase();
  const taken = new Set<string>();
  return inputs.map((mirrored) => {
    const ending = endings.find((ending) => mirrored.toLowerCase().endsWith(ending)) ?? '';
    const bare = mirrored.slice(0, mirrored.length - ending.length);
    const names = (/[^/\\]$/.test(bare) ? bare : mirrored).split(sep);
    const stem = names.map((name) => portableName(name, 'agent')).join(sep);
    // Two inputs may differ only in their ending, or in a letter's case, which many disks ignore.
    let name = stem;
    for (let count = 2; taken.has(keyOf(name)); count++) name = `${stem}-${count}`;
    taken.add(keyOf(name));
    return join(out, name + extension);
  });
}
