import type { Mapping } from '../../convert/mapping.ts';
import { houstonShape } from '../../internal/issues/index.ts';
import { AgentIR, houstonLimits, type Issue } from '../../validators/index.ts';
import { specErrors } from '../shared/spec.ts';
import { readHouston } from './read.ts';
import { houstonErrors, lintHouston } from './rules/index.ts';
import { writeHouston } from './write.ts';

const errors = (document: unknown): readonly Issue[] => specErrors(AgentIR, document, houstonErrors);

export const houston: Mapping = {
  label: 'a Houston agent',
  shape: houstonShape,
  version: { key: 'irVersion', supported: houstonLimits.irVersion.values[0] },
  accept: (document) => ({ document: AgentIR.parse(document) }),
  read: readHouston,
  write: writeHouston,
  errors,
  stands: (document) => errors(document).length === 0,
  lint: lintHouston,
};
