// Bundles the `agentfmt` command into one script, straight from the sources.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { projectSchema } from '../../packages/core/src/node/project/schema.ts';
import { writeNotices } from './notices.ts';

const OUT = 'packages/cli/dist';
const { dependencies } = JSON.parse(readFileSync('packages/cli/package.json', 'utf8'));

rmSync(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['packages/cli/src/main.ts'],
  outfile: `${OUT}/agentfmt.cjs`,
  banner: { js: '#!/usr/bin/env node' },
  bundle: true,
  platform: 'node',
  // Prompts and the network, which few runs need, are loaded by `import()`.
  external: Object.keys(dependencies),
  // A library's ES modules lose their unused parts, and jsonc-parser's other build cannot be bundled.
  mainFields: ['module', 'main'],
  metafile: true,
});
writeNotices(OUT, metafile);
writeFileSync(`${OUT}/agentfmt.schema.json`, JSON.stringify(projectSchema()));
