import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { batchPaths } from '@agentfmt/core/node';
import { containerOf, type Packaging } from './output.ts';

const namesFolder = (out: string): boolean =>
  /[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());

export const namesZip = (out: string): boolean => out.toLowerCase().endsWith('.zip') && !namesFolder(out);

/** Where each input's output goes. For a batch, `out` mirrors the inputs' paths from the folder that holds them all. */
export function destinations(
  inputs: readonly string[],
  out: string,
  packaging: Packaging,
  isBatch: boolean,
): string[] {
  const container = containerOf(packaging);
  if (!isBatch && (container === 'folder' || !namesFolder(out))) return [out];

  const paths = inputs.map((input) => resolve(input));
  const root = commonFolder(paths.map((path) => dirname(path)));
  return batchPaths(
    paths.map((path) => relative(root, path)),
    out,
    packaging.to,
    container === 'zip',
  );
}

function commonFolder([first = '.', ...others]: readonly string[]): string {
  let common = first;
  for (const folder of others) {
    while (!(folder + sep).startsWith(join(common, sep)) && dirname(common) !== common)
      common = dirname(common);
  }
  return common;
}
