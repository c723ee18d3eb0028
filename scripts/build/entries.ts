import { existsSync, readdirSync } from 'node:fs';

/** What users can import beside a package's main entry. Each subpath is `src/<subpath>/index.ts`. */
export const SUBPATHS: Record<string, readonly string[]> = {
  core: ['formats', 'kit', 'node', 'rules', 'validators'],
  houston: ['node', 'testing'],
  rizom: ['node', 'testing'],
  cogitae: [],
};

/** Plumbing that our packages share needs no listing: it is each `src/internal/<name>/index.ts`. */
export function internalSubpaths(name: string): string[] {
  const folder = `packages/${name}/src/internal`;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((part) => existsSync(`${folder}/${part}/index.ts`))
    .map((part) => `internal/${part}`);
}
