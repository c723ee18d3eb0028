import type { Mapping } from '../../convert/mapping.ts';
import { renderFolder } from '../shared/folders.ts';
import { type HoustonLayout, MANIFEST } from './layout.ts';
import { readHoustonFolder } from './read.ts';
import { printSeeds } from './seeds.ts';
import { writeHoustonFolder } from './write.ts';

export const houstonFolder: Mapping<HoustonLayout> = {
  label: 'a Houston folder',
  read: readHoustonFolder,
  write: writeHoustonFolder,
  place: (supply, { base }) => ({ [base?.layout?.manifest ?? MANIFEST]: supply }),
  render: (draft, context) =>
    renderFolder(context.base?.layout ? printSeeds(draft, context.base.layout) : draft, context),
};
