import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Format } from '../../default-converter.ts';
import { currentConverter } from '../converter.ts';

/** What shows that a project is used with a tool. `AGENTS.md` and a bare `.github` are no one tool's. */
const SIGNS: ReadonlyMap<string, readonly string[]> = new Map([
  ['claude', ['.claude']],
  ['codex', ['.codex']],
  [
    'copilot',
    [
      'copilot-instructions.md',
      'copilot',
      'instructions',
      'prompts',
      'agents',
      'skills',
      'hooks',
      'mcp.json',
    ].map((name) => `.github/${name}`),
  ],
  ['gemini', ['.gemini', 'GEMINI.md']],
  ['opencode', ['.opencode', 'opencode.json', 'opencode.jsonc']],
]);

/** The formats of the coding tools that have files in a folder. */
export const findTools = (folder: string): Format[] =>
  currentConverter().formats.filter((id) => SIGNS.get(id)?.some((path) => existsSync(join(folder, path))));
