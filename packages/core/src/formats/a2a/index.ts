import { hasAnyKey } from '../../internal/values/index.ts';
import { defineJsonFormat, looseShape, type Part } from '../../kit/index.ts';
import type { A2aVersion } from './card.ts';
import { a2aErrors } from './errors.ts';
import { fixA2a } from './fix.ts';
import { readA2a } from './read.ts';
import { repairCard } from './repair.ts';
import { A2aCard } from './validator.ts';
import { writesV1 } from './version.ts';
import { writeA2a } from './write.ts';

interface A2aOptions {
  /** The version of an `a2a` output. By default `0.3`, which Rizom can read. A `base` keeps its own. */
  readonly a2aVersion?: A2aVersion | undefined;
}

export const a2a = /* @__PURE__ */ defineJsonFormat({
  id: 'a2a',
  label: 'an A2A card',
  role: { kind: 'card', signatures: 'signatures' },
  types: {} as { output: A2aCard; supply: Part<A2aCard> & { readonly url?: string }; options: A2aOptions },
  choices: [{ option: 'a2aVersion', label: 'A2A version', values: ['0.3', '1.0'] }],
  marker: 'protocolVersion (A2A)',
  detect: (document) =>
    hasAnyKey(document, 'protocolVersion', 'supportedInterfaces', 'defaultInputModes') && 'likely',
  read: readA2a,
  write: writeA2a,
  supply: {
    shape: /* @__PURE__ */ looseShape(
      'name description url version protocolVersion preferredTransport iconUrl documentationUrl',
      {
        provider: /* @__PURE__ */ looseShape('organization url'),
        capabilities: /* @__PURE__ */ looseShape('', {
          streaming: 'boolean',
          pushNotifications: 'boolean',
          extensions: 'array',
        }),
        defaultInputModes: 'array',
        defaultOutputModes: 'array',
        supportedInterfaces: 'array',
        skills: 'array',
      },
    ),
    /** `url` stands for the preferred endpoint in either version. */
    place(supply, out) {
      const { url, ...rest } = supply;
      if (url === undefined || !writesV1(out)) return supply;
      return { supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }], ...rest };
    },
  },
  checks: {
    accept: (document, reader) => A2aCard.parse(repairCard(document, reader)),
    errors: a2aErrors,
    lint: (document) => a2aErrors(document).map((issue) => ({ ...issue, severity: 'error' })),
    fix: fixA2a,
  },
});
