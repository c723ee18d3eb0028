import type { Mapping } from '../../convert/mapping.ts';
import { rizomShape } from '../../internal/issues/index.ts';
import { BrainCard, type Issue } from '../../validators/index.ts';
import { specErrors } from '../shared/spec.ts';
import { readRizom } from './read.ts';
import { lintRizom, rizomErrors, upgradeCard } from './rules/index.ts';
import { writeRizom } from './write.ts';

const errors = (document: unknown): readonly Issue[] => specErrors(BrainCard, document, rizomErrors);

export const rizom: Mapping = {
  label: 'a Rizom card',
  isCard: true,
  shape: rizomShape,
  accept(document) {
    const { card, report } = upgradeCard(document);
    return { document: card, notes: report };
  },
  read: readRizom,
  write: writeRizom,
  errors,
  stands: (document) => errors(document).length === 0,
  lint: lintRizom,
};
