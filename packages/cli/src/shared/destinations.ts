import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Format } from '@agentfmt/core';
import { STDIN } from './inputs.ts';
import { extensionOf, isFolderFormat } from './output.ts';

/** Where each input's output goes. For a batch, `out` mirrors the inputs' paths from the folder that holds them all. */
export function destinations(
  inputs: readonly string[],
  out: string,
  format: Format,
  isBatch: boolean,
): string[] {
  const namesFolder = /[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());
  if (!isBatch && (isFolderFormat(format) || !namesFolder)) return [out];

  const paths = inputs.map((input) => (input === STDIN ? undefined : resolve(input)));
  const root = commonFolder(paths.flatMap((path) => (path ? dirname(path) : [])));
  const taken = new Set<string>();
  return paths.map((path) => {
    const mirrored = path ? relative(root, path) : 'stdin';
    const stem = mirrored.replace(/(?<=[^/\\])\.(md|markdown|json|houstonagent|zip)$/i, '');
    // Two inputs may differ only in their ending, or in a letter's case, which many disks ignore.
    let name = stem;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}`;
    taken.add(name.toLowerCase());
    return join(out, name + extensionOf(format));
  });
}

function commonFolder([first = '.', ...others]: readonly string[]): string {
  let common = first;
  for (const folder of others) {
    while (!(folder + sep).startsWith(join(common, sep)) && dirname(common) !== common)
      common = dirname(common);
  }
  return common;
}
