import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FileMap, Format } from '@agentfmt/core';
import { listWords, slugify } from '@agentfmt/core/internal/text';
import { currentConverter, openFolder, WriteError } from '@agentfmt/core/node';
import { safe, shellWord } from './terminal.ts';

interface Parts {
  readonly skills: readonly string[];
  /** The instructions' lines that are not blank. */
  readonly lines: readonly string[];
}

function partsIn(open: () => unknown, from: Format): Parts {
  try {
    const { skills, instructions } = currentConverter().readAgent(open(), { from });
    return { skills: skills.map(({ id }) => slugify(id)), lines: instructions.match(/\S.*/g) ?? [] };
  } catch {
    // It is not there, or holds no agent.
    return { skills: [], lines: [] };
  }
}

function without(all: readonly string[], some: readonly string[]): string[] {
  const taken = new Set(some);
  return all.filter((item) => !taken.has(item));
}

/**
 * Writing over a folder deletes nothing, so skills and instructions that it holds in other files stay. This names
 * the skills.
 * @throws WriteError where the output holds the same, which would then be there twice.
 */
export function checkOverlay(folder: string, output: FileMap, format: Format): string[] {
  const present = partsIn(() => openFolder(folder), format);
  if (present.skills.length + present.lines.length === 0) return [];

  const existing = Object.keys(output).filter((path) => existsSync(join(folder, path)));
  const replaced = partsIn(
    () => Object.fromEntries(existing.map((path) => [path, readFileSync(join(folder, path))])),
    format,
  );
  const [skills, lines] = [without(present.skills, replaced.skills), without(present.lines, replaced.lines)];
  if (skills.length + lines.length === 0) return [];

  const incoming = partsIn(() => output, format);
  // A few lines may be alike by chance. Most of them are the same text, perhaps edited.
  const repeatsInstructions = lines.length > 0 && without(lines, incoming.lines).length <= lines.length / 2;
  const repeats = [
    ...without(skills, without(skills, incoming.skills)),
    ...(repeatsInstructions ? ['some of the instructions'] : []),
  ];
  if (repeats.length > 0) {
    const problem = `already holds ${listWords(repeats)} in other files; to update them, add --base ${shellWord(folder)} --force`;
    throw new WriteError('exists', folder, problem);
  }
  return skills.length === 0
    ? []
    : [safe(`${folder} already had these skills, which stay part of the agent: ${listWords(skills)}`)];
}
