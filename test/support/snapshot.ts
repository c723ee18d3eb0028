import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Each file's mode and bytes, each link's target and each empty folder, by path. No link is followed. */
export function snapshot(root: string, inside = ''): Record<string, string> {
  const names = readdirSync(join(root, inside));
  if (inside && names.length === 0) return { [inside]: 'an empty folder' };
  return Object.fromEntries(
    names.flatMap((name) => {
      const path = inside ? `${inside}/${name}` : name;
      const real = join(root, path);
      const stats = lstatSync(real);
      if (stats.isDirectory()) return Object.entries(snapshot(root, path));
      if (stats.isSymbolicLink()) return [[path, `-> ${readlinkSync(real)}`]];
      return [[path, `${(stats.mode & 0o777).toString(8)} ${readFileSync(real, 'latin1')}`]];
    }),
  );
}
