// Bundles the `agentfmt` command into one library and a script that starts it, straight from the sources.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import { projectSchema } from '../../packages/core/src/node/project/schema.ts';
import { writeNotices } from './notices.ts';

const ENTRY = 'packages/cli/src/index.ts';
const OUT = 'packages/cli/dist';
/** From version 22, Node can keep a script compiled between runs. */
const STARTER = `#!/usr/bin/env node
require('node:module').enableCompileCache?.();
require('./index.cjs').run();
`;
const { dependencies } = JSON.parse(readFileSync('packages/cli/package.json', 'utf8'));

rmSync(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [ENTRY],
  outfile: `${OUT}/index.cjs`,
  bundle: true,
  platform: 'node',
  // Prompts and the network, which few runs need, are loaded by `import()`.
  external: Object.keys(dependencies),
  // A library's ES modules lose their unused parts, and jsonc-parser's other build cannot be bundled.
  mainFields: ['module', 'main'],
  // Its build for Node differs only in loading worker threads, which we do not use.
  alias: { fflate: 'fflate/browser' },
  // Node reads it all on every run. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
});
writeFileSync(`${OUT}/index.d.cts`, ts.transpileDeclaration(readFileSync(ENTRY, 'utf8'), {}).outputText);
writeFileSync(`${OUT}/agentfmt.cjs`, STARTER, { mode: 0o755 });
writeNotices(OUT, metafile);
writeFileSync(`${OUT}/agentfmt.schema.json`, JSON.stringify(projectSchema()));
