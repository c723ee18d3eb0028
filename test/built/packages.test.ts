// These run on the built packages: `npm run build` comes first.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { manifest } from './app.ts';
import { librariesIn } from './bundle.ts';
import { loaders } from './programs.ts';

const node = (...args: string[]) => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));

/** The packages that the files under `folder` import or require by name. */
function importsOf(folder: string, extension: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(extension))
    .flatMap((path) => [
      ...readFileSync(join(folder, path), 'utf8').matchAll(
        /(?:^import |^(?:import|export|\}).* from |\bimport\()"([@\w][\w./-]*)"|\brequire\(["']([@\w][\w./-]*)["']/gm,
      ),
    ])
    .map(([, imported, required]) => imported ?? required);
  return [...new Set(paths)].filter((path) => !isBuiltin(path));
}

describe.each(readdirSync('packages'))('@agentfmt/%s', (name) => {
  const dist = `packages/${name}/dist`;

  it('declares each package that it imports', () => {
    const { dependencies } = manifest(`packages/${name}`);
    const imported = importsOf(dist, 'js').map((path) => path.match(/^(@[^/]+\/)?[^/]+/)[0]);
    expect(imported).not.toEqual([]);
    expect(
      imported.filter((library) => !(library in dependencies) && library !== `@agentfmt/${name}`),
    ).toEqual([]);
  });

  if (name === 'cli') return;

  it('requires no ES module, as Jest cannot: ESM_ONLY in tsup.config.ts names them all', () => {
    const program = `console.log(${JSON.stringify(importsOf(dist, '.cjs'))}.map((path) => require(path)).length)`;
    expect(node('--no-experimental-require-module', '--eval', program)).toBeGreaterThan(0);
  });
});

it.each(Object.entries(loaders))('the validators load no library but valibot, as %s', (system, load) => {
  const scripts = node(
    `--input-type=${system}`,
    '--eval',
    `${load('validators', '@agentfmt/core/validators')} ${load('inspector', 'node:inspector')}
    validators.AgentIR.safeParse({});
    const scripts = [];
    const session = new inspector.Session();
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => scripts.push(params.url));
    session.post('Debugger.enable');
    console.log(JSON.stringify(scripts));`,
  );
  expect(librariesIn(scripts)).toEqual(['valibot']);
});
