import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findAgents } from '@agentfmt/core';
import { openFolder } from '@agentfmt/core/node';
import { STDIN } from './inputs.ts';

/** The inputs, each once. A folder that holds subagents and no agent of its own stands for those subagents. */
export function expandInputs(paths: readonly string[]): { inputs: string[]; isBatch: boolean } {
  const groups = paths.map((path) => ({ path, subagents: subagentsIn(path) }));
  const inputs = groups.flatMap(({ path, subagents }) => (subagents.length > 0 ? subagents : path));
  return {
    inputs: [...new Set(inputs)],
    isBatch: paths.length > 1 || groups.some(({ subagents }) => subagents.length > 0),
  };
}

function subagentsIn(path: string): string[] {
  try {
    return path !== STDIN && statSync(path).isDirectory()
      ? findAgents(openFolder(path), { path }).flatMap((member) =>
          member.input ? join(path, member.path) : [],
        )
      : [];
  } catch {
    // The same fault comes up again when the input is read, and is reported with it.
    return [];
  }
}
