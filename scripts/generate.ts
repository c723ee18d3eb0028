import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { emitA2aFiles } from './codegen/a2a.ts';
import { emitFiles, tidy } from './codegen/emit-files.ts';
import { formats } from './codegen/formats.ts';
import { UnsupportedError } from './codegen/model.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = join(root, 'packages/core/src/generated');

async function generate(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const add = (id: string, emitted: Record<string, string>): void => {
    for (const [name, code] of Object.entries(emitted)) {
      const path = join(folder, id, name);
      files.set(path, tidy(code, path));
    }
  };
  for (const format of formats) add(format.id, await emitFiles(format));
  add('a2a', emitA2aFiles());
  return files;
}

/** Files that differ, are missing, or are no longer generated. */
function stalePaths(wanted: Map<string, string>): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const present = entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const paths = [...new Set([...wanted.keys(), ...present])];
  return paths.filter((path) => !present.includes(path) || readFileSync(path, 'utf8') !== wanted.get(path));
}

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

try {
  const wanted = await generate();
  for (const path of stalePaths(wanted)) {
    const code = wanted.get(path);
    if (check) {
      console.error(`${relative(root, path)} is stale. Run \`npm run generate\`.`);
      process.exitCode = 1;
    } else if (code === undefined) {
      rmSync(path);
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, code);
    }
  }
} catch (error) {
  if (!(error instanceof UnsupportedError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
