import { lintCogitae } from '@agentfmt/core/rules';
import { CogitaeAgent, cogitaeLimits, cogitaeShape } from '@agentfmt/core/validators';
import type { Mapping } from '../../convert/mapping.ts';
import { specErrors } from '../shared/spec.ts';
import { readCogitae } from './read.ts';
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
