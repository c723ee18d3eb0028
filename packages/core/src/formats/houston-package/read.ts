import type { Reading } from '../../convert/mapping.ts';
import { type Folder, joinPath, toFolder } from '../../internal/files/folder.ts';
import { Tree } from '../../internal/files/tree.ts';
import { unzip } from '../../internal/files/zip.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { createAgent } from '../../model/agent.ts';
import { Source } from '../../model/source.ts';
import { ValidationError } from '../../validators/index.ts';
import { type FolderLayout, folderDraft, readManifest, unusedFiles } from '../shared/folders.ts';
import { readLearnings, readRoutines, skillIntegrations } from '../shared/houston-state.ts';
import { readSkills } from '../shared/skill-folders.ts';
import { demandVersion } from '../shared/spec.ts';

export const MANIFEST = 'manifest.json';
export const FORMAT_VERSION = 1;

export interface PackageManifest {
  formatVersion: number;
  agentName: string;
  description?: string;
  exporter?: string;
  houstonVersion: string;
  createdAt: string;
}

/** Houston 0.4 wrote the same version number in another dialect, which Houston itself no longer reads. */
interface LegacyManifest {
  format_version: number;
  agent_id: string;
  agent_name: string;
  counts: unknown;
}

export function readPackage(document: unknown): Reading<FolderLayout> {
  const tree = new Tree(unwrap(toFolder(document instanceof Uint8Array ? unzip(document) : document)));
  const { source: manifest, path, exists } = readManifest<PackageManifest & LegacyManifest>(tree, MANIFEST);
  const isLegacy = manifest.peek('formatVersion') === undefined;
  const versionKey = isLegacy ? 'format_version' : 'formatVersion';
  if (typeof manifest.peek(versionKey) !== 'number') {
    const cause = exists ? `its ${MANIFEST} has no formatVersion` : `it has no ${MANIFEST}`;
    throw new ValidationError([issueAt('unknown-format', [], `this is no Houston package: ${cause}`)]);
  }
  demandVersion(tree.parsed.get(path), { version: { key: versionKey, supported: FORMAT_VERSION } });
  manifest.skip(versionKey, 'counts');

  const [learnings, routines] = ['learnings.json', 'routines.json'].map((name) => {
    const file = tree.file(name);
    return file ? new Source(tree.json(file), [file]) : undefined;
  });
  const file = tree.file('CLAUDE.md');
  const instructions = file && tree.text(file);
  const skills = readSkills(tree, ['skills', '.agents/skills']);
  const agent = createAgent({
    name: manifest.text(isLegacy ? 'agent_name' : 'agentName'),
    description: manifest.text('description'),
    instructions: file && instructions ? { value: instructions, path: [file] } : undefined,
    skills,
    integrations: skillIntegrations(skills),
    learnings: learnings ? readLearnings(learnings) : [],
    routines: routines ? readRoutines(routines) : [],
  });
  return {
    agent,
    extras: [
      ...[manifest, learnings, routines].flatMap((source) => source?.rest() ?? []),
      ...unusedFiles(tree, /^skills$/),
    ],
    draft: isLegacy ? undefined : () => folderDraft(tree),
    layout: { tree, manifest: path },
  };
}

/** Unpacking a package and zipping its folder again puts everything one level down. */
function unwrap(folder: Folder): Folder {
  const [only, ...others] = new Tree(folder).list('');
  if (only?.kind !== 'folder' || others.length > 0) return folder;
  return {
    list: (path) => folder.list(joinPath(only.path, path)),
    read: (path) => folder.read(joinPath(only.path, path)),
  };
}
