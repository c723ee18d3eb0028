// Finishes the build: gives each package its spec and the licence, and makes the one package that a git URL installs.
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SPECS = {
  'houston/dist/schema.json': 'houston-agent-ir.schema.json',
  'cogitae/dist/schema.json': 'cogitae-agent.schema.json',
  'rizom/dist/lexicon.json': 'ai.rizom.brain.card.json',
};

for (const [copy, spec] of Object.entries(SPECS)) copyFileSync(join('schemas', spec), join('packages', copy));

rmSync('dist', { recursive: true, force: true });
for (const name of readdirSync('packages')) {
  copyFileSync('LICENSE', join('packages', name, 'LICENSE'));
  cpSync(join('packages', name, 'dist'), join('dist', name), { recursive: true });
}

// npm installs no workspaces from a git URL. There, the packages reach each other as subpaths of `agentfmt`.
for (const path of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  if (!/\.c?[jt]s$/.test(path)) continue;
  const file = join('dist', path);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(["'])@agentfmt\//g, '$1agentfmt/'));
}
