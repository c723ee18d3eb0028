import type { Mapping } from '../../convert/mapping.ts';
import { cogitaeShape } from '../../internal/issues/index.ts';
import { CogitaeAgent, cogitaeLimits } from '../../validators/index.ts';
import { specErrors } from '../shared/spec.ts';
import { readCogitae } from './read.ts';
import { lintCogitae } from './rules/index.ts';
import { writeCogitae } from './write.ts';

export const cogitae: Mapping = {
  label: 'a Cogitae agent',
  shape: cogitaeShape,
  version: { key: 'version', supported: cogitaeLimits.version.values[0] },
  accept: (document) => ({ document: CogitaeAgent.parse(document) }),
  read: readCogitae,
  write: writeCogitae,
  errors: (document) => specErrors(CogitaeAgent, document),
  stands: (_, { options }) => options.routine === undefined,
  lint: lintCogitae,
};
