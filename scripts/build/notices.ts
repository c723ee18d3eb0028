import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** Writes the licence of each library that a build copied into `folder`, if there is any. */
export function writeNotices(folder: string, { inputs }: Metafile): void {
  const libraries = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  );
  if (libraries.size === 0) return;
  const notices = [...libraries].sort().map((library) => {
    const { name, license } = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8'));
    const file = readdirSync(library).find((file) => /^licen[cs]e/i.test(file));
    return `${name} (${license})\n\n${file ? readFileSync(join(library, file), 'utf8').trim() : ''}\n`;
  });
  writeFileSync(
    join(folder, 'NOTICES.txt'),
    `The files in this folder hold these libraries.\n\n${notices.join('\n')}`,
  );
}
