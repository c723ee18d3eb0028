// Installs and builds what is missing or out of date, so that `npm start`, `npm test` and `npm publish` work in a fresh clone.
// It is plain JavaScript, since nothing may be installed yet.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

// As a package's `prepack` script, it starts in that package's folder.
process.chdir(join(import.meta.dirname, '..'));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));

// npm hands its flags down. Those of `npm publish --dry-run --workspaces` would make the install do nothing.
const PASSED_DOWN = /^npm_config_(dry_run|workspaces?|include_workspace_root|json)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !PASSED_DOWN.test(name)));

// Output goes to stderr, so that stdout holds only what the user's command prints.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2], env });

// As the `prepare` script, it runs inside an install, and before each `npx agentfmt` in a clone.
const isInstalling = process.env.npm_lifecycle_event === 'prepare';
if (!isInstalling && changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev');
}

const packages = ['core', 'houston', 'rizom', 'cogitae', 'cli'].map((name) => join('packages', name));
const sources = [
  ...['schemas', 'scripts/build', ...packages.map((folder) => join(folder, 'src'))].flatMap(filesIn),
  ...packages.map((folder) => join(folder, 'package.json')),
  'package-lock.json',
  'tsconfig.json',
  'tsup.config.ts',
];
// This comes from the build's last step.
const builtAt = changedAt('dist/cli/agentfmt.cjs');
if (sources.some((path) => changedAt(path) > builtAt)) run('npm run build');
