// These run on the built packages: `npm run build` comes first.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';

const here = fileURLToPath(new URL('.', import.meta.url));

const validators = [
  { name: 'AgentIR', from: '@agentfmt/houston', folder: 'houston' },
  { name: 'BrainCard', from: '@agentfmt/rizom', folder: 'rizom' },
  { name: 'CogitaeAgent', from: '@agentfmt/cogitae', folder: 'cogitae' },
];

function bundle(contents: string, options: BuildOptions = {}) {
  // An empty tsconfig keeps esbuild from following our paths to the sources.
  const stdin = { contents, resolveDir: here };
  const { outputFiles, metafile } = buildSync({
    ...options,
    stdin,
    bundle: true,
    tsconfigRaw: {},
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    code: outputFiles[0].text,
    files: inputs.filter(([, input]) => input.bytesInOutput > 0).map(([path]) => path),
  };
}

const librariesIn = (paths: string[]) => [
  ...new Set(paths.flatMap((path) => path.match(/.*node_modules[/\\]([^/\\]+)/)?.[1] ?? [])),
];

const node = (args: string[], cwd = here) =>
  JSON.parse(execFileSync(process.execPath, args, { cwd, encoding: 'utf8' }));

const systems = {
  module: (name: string, from: string) => `import * as ${name} from '${from}';`,
  commonjs: (name: string, from: string) => `const ${name} = require('${from}');`,
};

describe('in a browser bundle', () => {
  it.each(validators)('$name takes at most 6 KB, with no library but valibot', ({ name, from, folder }) => {
    const { code, files } = bundle(`export { ${name} } from '${from}';`, { format: 'esm', minify: true });
    expect(gzipSync(code).length).toBeLessThanOrEqual(6000);
    expect(librariesIn(files)).toEqual(['valibot']);
    expect([...new Set(files.flatMap((path) => path.match(/generated\/(\w+)\/guard/)?.[1] ?? []))]).toEqual([
      folder,
    ]);
  });

  it.each(['core', 'houston', 'rizom', 'cogitae'])(
    'all of %s needs no Node built-in and no eval',
    (folder) => {
      const { code, files } = bundle(`export * from '@agentfmt/${folder}';`, { format: 'esm', minify: true });
      expect(code).not.toMatch(/\beval\(|\bFunction\(/);
      expect(librariesIn(files)).not.toContain('undici');
    },
  );
});

describe.each(Object.entries(systems))('in Node, as %s', (system, load) => {
  it('@agentfmt/core/validators loads no library but valibot', () => {
    const scripts = node([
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
    ]);
    expect(librariesIn(scripts)).toEqual(['valibot']);
  });

  const modules = {
    core: '@agentfmt/core',
    houston: '@agentfmt/houston',
    rizom: '@agentfmt/rizom',
    rizomNode: '@agentfmt/rizom/node',
    cogitae: '@agentfmt/cogitae',
    http: 'node:http',
  };
  const program = `${Object.entries(modules)
    .map(([name, from]) => load(name, from))
    .join('')}
    import('./exercise.js')
      .then(({ exercise }) => exercise({ ${Object.keys(modules)} }))
      .then((result) => console.log(JSON.stringify(result)));`;
  const expected = {
    slug: 'zametki',
    unzipped: 'Write.',
    skill: 'notes',
    nextRun: ['1970-01-01T09:00:00.000Z'],
    matches: true,
    requests: [`/did:plc:${'a'.repeat(24)}`],
    oneValidationError: [true, true, true],
    oneBlockedAddressError: true,
  };

  it('every library works, and each error class exists once', () => {
    expect(node([`--input-type=${system}`, '--eval', program])).toEqual(expected);
  });

  it("the same holds in a user's own bundle, away from node_modules", () => {
    const { code, files } = bundle(program, { platform: 'node' });
    const folder = scratch({ 'app.cjs': code });
    expect(librariesIn(files)).toContain('undici');
    expect(node([join(folder, 'app.cjs')], folder)).toEqual(expected);
  });
});
