import { issueAt, quote, specErrors } from '../../internal/issues/index.ts';
import { parseUrl } from '../../internal/text/index.ts';
import { valueAt } from '../../internal/values/index.ts';
import type { Issue, Path } from '../../validators/index.ts';
import { A2aCard } from './validator.ts';

const HTTP = ['http:', 'https:'];

/** By transport, for those that A2A defines. Any other may have a scheme of its own. */
const SCHEMES = new Map<unknown, readonly string[]>([
  ['JSONRPC', HTTP],
  ['HTTP+JSON', HTTP],
  ['GRPC', [...HTTP, 'grpc:', 'grpcs:', 'dns:']],
]);

/** A URL with a host that the transport can reach, or the `host:port` that gRPC uses. */
function isAddress(url: string, transport: unknown = 'JSONRPC'): boolean {
  const schemes = SCHEMES.get(transport);
  if (/^[\w.-]+:\d+$/.test(url)) return schemes !== HTTP;
  const address = parseUrl(url);
  if (/\s/.test(url) || !address?.hostname) return false;
  return schemes?.includes(address.protocol) ?? true;
}

function endpointErrors(card: A2aCard): Issue[] {
  const interfaces =
    'supportedInterfaces' in card && Array.isArray(card.supportedInterfaces) ? card.supportedInterfaces : [];
  const urls: [Path, url: unknown, transport: unknown][] = [
    [['url'], valueAt(card, ['url']), valueAt(card, ['preferredTransport'])],
    ...interfaces.map((endpoint, index): [Path, unknown, unknown] => [
      ['supportedInterfaces', index, 'url'],
      endpoint?.url,
      endpoint?.protocolBinding,
    ]),
  ];
  return urls.flatMap(([path, url, transport]) =>
    typeof url === 'string' && !isAddress(url, transport)
      ? issueAt(
          'invalid-url',
          path,
          `expected an address such as "https://example.com/a2a", found ${quote(url)}`,
        )
      : [],
  );
}

/** The spec's issues or, where it has none, each endpoint that no client could call. */
export const a2aErrors = (document: unknown): readonly Issue[] =>
  specErrors(A2aCard, document, endpointErrors);
