// Vitest's global setup: an empty folder for one run, in which packed.ts keeps what several test files need.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    sharedFolder: string;
  }
}

export default function setup(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'agentfmt-shared-'));
  project.provide('sharedFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
