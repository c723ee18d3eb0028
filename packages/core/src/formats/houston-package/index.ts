import type { Mapping } from '../../convert/mapping.ts';
import { zip } from '../../internal/files/zip.ts';
import { type FolderLayout, renderFolder } from '../shared/folders.ts';
import { MANIFEST, readPackage } from './read.ts';
import { writePackage } from './write.ts';

export const houstonPackage: Mapping<FolderLayout> = {
  label: 'a Houston package',
  read: readPackage,
  write: writePackage,
  place: (supply) => ({ [MANIFEST]: supply }),
  render: (draft, context) => zip(renderFolder(draft, context)),
};
