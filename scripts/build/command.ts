// Builds the `agentfmt` command. It starts anew for each use, so it comes as a few small CommonJS files, which Node
// loads much sooner than the packages' own files or any ES module.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { lazyLibraries } from './lazy-libraries.ts';

const OUT = 'packages/cli/dist';

/** Our own packages, and the libraries that `validate` needs. The others load on first use. */
const BUNDLED = /^(@agentfmt\/|#|commander$|yaml$|valibot$|jsonc-parser$)/;

// esbuild splits only ES modules, so each part becomes CommonJS in a second step.
const { metafile, outputFiles } = await build({
  entryPoints: ['packages/cli/src/agentfmt.ts'],
  outdir: OUT,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  // A library's ES modules lose their unused parts, and jsonc-parser's other build cannot be bundled.
  mainFields: ['module', 'main'],
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  metafile: true,
  write: false,
  plugins: [lazyLibraries(BUNDLED, 'cjs')],
});

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
for (const { path, text } of outputFiles) {
  const { code } = await transform(text, {
    format: 'cjs',
    minify: true,
    supported: { 'dynamic-import': false },
  });
  writeFileSync(path, code);
}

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
