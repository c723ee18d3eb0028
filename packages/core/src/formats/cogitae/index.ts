import { lintCogitae } from '@agentfmt/core/rules';
import { CogitaeAgent, cogitaeLimits, cogitaeShape } from '@agentfmt/core/validators';
import type { Mapping } from '../../convert/mapping.ts';
import { demandVersion, specErrors } from '../shared/spec.ts';
import { readCogitae } from './read.ts';
import { writeCogitae } from './write.ts';

export const cogitae: Mapping = {
  label: 'a Cogitae agent',
  shape: cogitaeShape,
  accept(document) {
    demandVersion(document, 'version', cogitaeLimits.version.values[0]);
    return { document: CogitaeAgent.parse(document) };
  },
  read: readCogitae,
  write: writeCogitae,
  errors: (document) => specErrors(CogitaeAgent, document),
  stands: (_, { routine }) => routine === undefined,
  lint: lintCogitae,
};
