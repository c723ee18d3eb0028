import { quote } from '@agentfmt/core/internal/issues';
import { agentCardUrl } from '@agentfmt/core/internal/rizom';
import type { BrainCard, ReportEntry } from '@agentfmt/core/validators';
import { checkSite } from './binding.ts';
import { webDocumentUrl } from './identity.ts';
import { parseAccountName } from './names.ts';
import { invalidArgument, serviceUrl } from './network.ts';
import { assertPublishable } from './publishable.ts';

export interface SiteOptions {
  /** The handle or DID of the account that holds the card. A DID is safer: a handle can pass to someone else. */
  account: string;
  /** The account's PDS, to name in the brain's DID document as Rizom does. Brains accept a card without it. */
  pdsUrl?: string | undefined;
}

export interface SiteFiles {
  /** Each file's text, by its path from the root of the site's host. */
  readonly files: Readonly<Record<string, string>>;
  /** What became of the card's values in the A2A Agent Card. */
  readonly report: readonly ReportEntry[];
}

/** The file that a static host serves for a URL. */
function pathOf({ pathname }: URL): string {
  if (/^(?:\/(?:[\w.~+@,=-]|%20|%[89A-F][\dA-F])+)+$/i.test(pathname)) {
    try {
      return decodeURIComponent(pathname.slice(1));
    } catch {
      // Escapes that are not UTF-8 name no file either.
    }
  }
  throw invalidArgument('siteUrl', `the path ${quote(pathname)} cannot be the name of a file`);
}

/**
 * The static files by which a site vouches for its card: the DID documents of the brain and, where it is on the
 * same host, of the anchor, and the A2A Agent Card. It needs no network.
 *
 * @throws {ValidationError} where the card could not be published.
 */
export async function siteFiles(card: BrainCard, options: SiteOptions): Promise<SiteFiles> {
  assertPublishable(card);
  const name = await parseAccountName(options.account);
  const account = name.kind === 'did' ? name.did : name.handle;
  if (account === card.brain.did) {
    throw invalidArgument(
      'account',
      "this is the brain's own DID; give the handle or DID of the account that holds the card",
    );
  }
  const { convert } = await import('@agentfmt/core');
  const { output: agentCard, report } = convert(card, { from: 'rizom', to: 'a2a' });
  const context = { '@context': ['https://www.w3.org/ns/did/v1'] };
  const service = options.pdsUrl && [
    {
      id: '#atproto_pds',
      type: 'AtprotoPersonalDataServer',
      serviceEndpoint: serviceUrl('pdsUrl', options.pdsUrl),
    },
  ];
  const brainUrl = await checkSite({ allowLocal: false }, card);
  const documents: [URL, unknown][] = [
    [
      brainUrl,
      { ...context, id: card.brain.did, alsoKnownAs: [`at://${account}`], ...(service && { service }) },
    ],
    [new URL(agentCardUrl(card.siteUrl)), agentCard],
  ];
  // The document of an anchor that is the account holds its keys, and is not ours to write.
  const anchorUrl = card.anchor.did === account ? undefined : await webDocumentUrl(card.anchor.did);
  if (anchorUrl?.host === brainUrl.host && anchorUrl.pathname !== brainUrl.pathname) {
    documents.push([anchorUrl, { ...context, id: card.anchor.did }]);
  }
  const files = documents.map(([url, document]) => [pathOf(url), `${JSON.stringify(document, null, 2)}\n`]);
  return { files: Object.fromEntries(files), report };
}
