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

/** The libraries whose own files Node has loaded once `program` has run. */
function librariesLoadedBy(system: string, program: string) {
  const scripts = node(
    `--input-type=${system}`,
    '--eval',
    `${loaders[system]('inspector', 'node:inspector')} ${program}
    const scripts = [];
    const session = new inspector.Session();
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => scripts.push(params.url));
    session.post('Debugger.enable');
    console.log(JSON.stringify(scripts));`,
  );
  return librariesIn(scripts);
}

describe.each(Object.entries(loaders))('as %s', (system, load) => {
  it('the validators load no library but valibot', () => {
    const program = `${load('validators', '@agentfmt/core/validators')} validators.AgentIR.safeParse({});`;
    expect(librariesLoadedBy(system, program)).toEqual(['valibot']);
  });

  it('@agentfmt/houston loads no library that SLOW_TO_LOAD in tsup.config.ts should name', () => {
    const quick =
      /^(@sindresorhus|croner|escape-string-regexp|fflate|is-network-error|js-yaml|p-retry|valibot)$/;
    const loaded = librariesLoadedBy(system, load('houston', '@agentfmt/houston'));
    expect(loaded.filter((name) => !quick.test(name))).toEqual([]);
  });
});
