// Builds the `agentfmt` command: one script, its bytecode, and the launcher that runs the two.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, transform } from 'esbuild';
import { CODE_CACHE } from '../../packages/cli/src/code-cache.ts';
import { lazyLibraries } from './lazy-libraries.ts';

const OUT = 'packages/cli/dist';

/** Our own packages, and the libraries that `validate` needs. The others load on first use. */
const BUNDLED = /^(@agentfmt\/|#|commander$|yaml$|valibot$|jsonc-parser$|croner$)/;

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);

await build({
  entryPoints: ['packages/cli/src/agentfmt.ts'],
  outfile: `${OUT}/agentfmt.cjs`,
  bundle: true,
  platform: 'node',
});

const { metafile, outputFiles } = await build({
  entryPoints: ['packages/cli/src/main.ts'],
  bundle: true,
  format: 'esm',
  platform: 'node',
  // A library's ES modules lose their unused parts, and jsonc-parser's other build cannot be bundled.
  mainFields: ['module', 'main'],
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  metafile: true,
  write: false,
  plugins: [lazyLibraries(BUNDLED, 'cjs')],
});
// A script that `node:vm` runs cannot `import()`. Bundled straight to CommonJS, a library that is an ES module
// would lose its default export.
const { code } = await transform(outputFiles[0]?.text ?? '', {
  format: 'cjs',
  minify: true,
  supported: { 'dynamic-import': false },
});
const main = `(function (require) {'use strict';${code}})`;
writeFileSync(`${OUT}/main.js`, main);

// V8 compiles a function at its first call, unless told otherwise. It takes a cache only under the same flags.
setFlagsFromString('--no-lazy');
const script = new Script(main, { filename: 'main.js' });
setFlagsFromString('--lazy');
writeFileSync(`${OUT}/${CODE_CACHE}`, script.createCachedData());

const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/[^/]+/.exec(path) ?? []),
);
const notices = [...libraries].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} has no licence file`);
  return `${folder.split('/').at(-1)}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}\n`;
});
writeFileSync(
  `${OUT}/NOTICES.txt`,
  `The files in this folder hold these libraries.\n\n${notices.join('\n')}`,
);
