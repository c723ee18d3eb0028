import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findAgents, readAgent, validate } from '../../default-converter.ts';
import type { Folder } from '../../internal/files/folder.ts';
import { openFolder } from '../open-folder.ts';
import { readInput } from '../read-input.ts';
import { ifValid } from './inputs.ts';

/** The paths of the agents that a folder is or holds. */
export function findSources(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const root = openFolder(folder);
  const path = resolve(folder);
  const members = findAgents(root, { path }).filter(({ input }) => input !== undefined);
  if (members.length > 0) return [...new Set(members.map((member) => member.path || '.'))];
  if (validate(root, { path }).format) return ['.'];
  return root
    .list('')
    .filter(({ kind, name }) => kind === 'file' && /\.(json|houstonagent)$/i.test(name))
    .flatMap(({ name }) => (ifValid(() => readAgent(readInput(join(folder, name)))) ? name : []))
    .sort();
}

/** Whether an agent takes its name from its folder, which another checkout may call something else. */
export function isNamedByFolder(folder: Folder): boolean {
  const nameOf = (view: Folder): string | undefined => ifValid(() => readAgent(view).name);
  return nameOf(folder) !== nameOf({ ...folder, name: `other ${folder.name}` });
}
