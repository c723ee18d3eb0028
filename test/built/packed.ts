// The five packages are packed and installed once in a run, by the first test file that asks.
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inject } from 'vitest';
import { createApp, run } from './app.ts';

const shared = inject('sharedFolder');
const installed = join(shared, 'app');

/** Empty where all went well, and otherwise the cause. */
const outcome = join(shared, 'outcome');

/** It is filled once `installPacked` has returned. */
export const TARBALLS = join(shared, 'tarballs');

/** Only one process can make a folder. */
function isFirst(): boolean {
  try {
    mkdirSync(TARBALLS);
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

async function packAndInstall(): Promise<void> {
  await run(`node scripts/tarballs.mjs "${TARBALLS}"`);
  await createApp(installed).install('npm install ../tarballs/*.tgz');
}

/** Gives the app in `folder` its own copy of what `npm install` made of the tarballs. */
export async function installPacked(folder: string): Promise<void> {
  if (isFirst()) {
    writeFileSync(`${outcome}.new`, await packAndInstall().then(() => '', String));
    renameSync(`${outcome}.new`, outcome);
  }
  while (!existsSync(outcome)) await setTimeout(100);
  const fault = readFileSync(outcome, 'utf8');
  if (fault) throw new Error(fault);
  cpSync(installed, folder, { recursive: true, verbatimSymlinks: true });
}
