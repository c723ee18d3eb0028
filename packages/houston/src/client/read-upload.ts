import { errorFor, type Reply } from '@agentfmt/core/internal/http';
import { readClaimLink } from './addresses.ts';
import { read } from './gateway.ts';
import { upload } from './replies.ts';
import type { Upload } from './types.ts';

/** The claim code is sent only once, so whatever the reply holds of it ends up in `claimUrl`. */
export function readUpload(reply: Reply, siteUrl: string): Upload {
  const { claimUrl, id, ...fields } = read(reply, upload());
  const link = claimUrl === null ? undefined : readClaimLink(claimUrl);
  const claimCode = fields.claimCode ?? link?.code ?? null;
  const agentId = fields.agentId ?? link?.agentId ?? id;
  if (claimUrl && (link || !claimCode || claimUrl.includes(claimCode)))
    return { claimUrl, claimCode, agentId };
  if (!claimCode) throw errorFor(reply, { detail: 'the reply has no claim link' });
  const url = new URL(claimUrl ?? '/claim', siteUrl);
  url.hash = String(new URLSearchParams({ c: claimCode, ...(agentId && { a: agentId }) }));
  return { claimUrl: url.href, claimCode, agentId };
}
