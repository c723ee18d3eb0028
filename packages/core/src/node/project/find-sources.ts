import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Folder } from '../../internal/files/folder.ts';
import { addedFormats, currentConverter } from '../converter.ts';
import { openFolder } from '../open-folder.ts';
import { readInput } from '../read-input.ts';
import { statsOf } from '../write/paths.ts';
import type { LeftOut } from './first-targets.ts';
import { ifValid, tryReading } from './inputs.ts';

/** The paths of the agents that a folder is or holds, and the files beside them that no app would load as one. */
export function findSources(folder: string): { sources: string[]; others: LeftOut[] } {
  const checked = candidatesIn(folder).map((source): LeftOut => {
    const path = resolve(folder, source);
    const findings = statsOf(path)?.isFile()
      ? currentConverter().validate(readFileSync(path), { path }).findings
      : [];
    return { source, issues: findings.filter(({ severity }) => severity === 'error') };
  });
  return {
    sources: checked.flatMap(({ source, issues }) => (issues.length > 0 ? [] : source)),
    others: checked.filter(({ issues }) => issues.length > 0),
  };
}

function candidatesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const root = openFolder(folder);
  const path = resolve(folder);
  const members = currentConverter()
    .findAgents(root, { path })
    .filter(({ input }) => input !== undefined);
  if (members.length > 0) return [...new Set(members.map((member) => member.path || '.'))];
  if (currentConverter().validate(root, { path }).format) return ['.'];
  const endings = [
    '.json',
    '.houstonagent',
    ...addedFormats().flatMap((id) => currentConverter().formatInfo(id).extension || []),
  ];
  return root
    .list('')
    .filter(
      ({ kind, name }) => kind === 'file' && endings.some((ending) => name.toLowerCase().endsWith(ending)),
    )
    .flatMap(({ name }) => (ifValid(() => tryReading(readInput(join(folder, name)), { name })) ? name : []))
    .sort();
}

/** Whether an agent takes its name from its folder, which another checkout may call something else. */
export function isNamedByFolder(folder: Folder): boolean {
  const nameOf = (view: Folder): string | undefined => tryReading(view)?.agent.name?.value;
  return nameOf(folder) !== nameOf({ ...folder, name: `other ${folder.name}` });
}
