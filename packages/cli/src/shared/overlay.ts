import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type FileMap, type Format, readAgent } from '@agentfmt/core';
import { listWords, slugify } from '@agentfmt/core/internal/text';
import { openFolder, WriteError } from '@agentfmt/core/node';
import { safe, shellWord } from './terminal.ts';

/**
 * Writing over a folder deletes nothing, so skills that it holds in other files stay. This names them.
 * @throws WriteError where one of them is in the output too, and would then be there twice.
 */
export function checkOverlay(folder: string, output: FileMap, format: Format): string[] {
  const skillsIn = (open: () => unknown): string[] => {
    try {
      return readAgent(open(), { from: format }).skills.map(({ id }) => slugify(id));
    } catch {
      // It is not there, or holds no agent.
      return [];
    }
  };
  const present = skillsIn(() => openFolder(folder));
  if (present.length === 0) return [];

  const existing = Object.keys(output).filter((path) => existsSync(join(folder, path)));
  const replaced = new Set(
    skillsIn(() => Object.fromEntries(existing.map((path) => [path, readFileSync(join(folder, path))]))),
  );
  const staying = present.filter((id) => !replaced.has(id));
  if (staying.length === 0) return [];
  const incoming = new Set(skillsIn(() => output));
  const duplicates = staying.filter((id) => incoming.has(id));
  if (duplicates.length > 0) {
    const problem = `already holds ${listWords(duplicates)} in other files; to update them, add --base ${shellWord(folder)} --force`;
    throw new WriteError('exists', folder, problem);
  }
  return [safe(`${folder} already had these skills, which stay part of the agent: ${listWords(staying)}`)];
}
