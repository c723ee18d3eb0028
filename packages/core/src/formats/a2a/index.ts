import type { Mapping } from '../../convert/mapping.ts';
import { specErrors } from '../shared/spec.ts';
import { readA2a } from './read.ts';
import { A2aCard, versionOf } from './validator.ts';
import { writeA2a, writesV1 } from './write.ts';

export const a2a: Mapping = {
  label: 'an A2A card',
  isCard: true,
  accept: (document) => ({ document: A2aCard.parse(document) }),
  read: readA2a,
  write: writeA2a,
  /** `url` stands for the preferred endpoint in either version. */
  place(supply, context) {
    const { url, ...rest } = supply;
    if (url === undefined || !writesV1(context)) return supply;
    return { supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }], ...rest };
  },
  errors: (document) => specErrors(A2aCard, document),
  stands: (document, context) => (versionOf(document) === '1.0') === writesV1(context),
};
