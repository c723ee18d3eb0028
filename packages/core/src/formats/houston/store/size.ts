import { measure } from '../../../internal/text/index.ts';
import type { Writer } from '../../../kit/index.ts';

/** What the store's prototype took in one request. The store's own limit is not known, so nothing is left out for it. */
const LIMIT_KIB = 256;

export function askToShrink(document: object, out: Writer): void {
  if (out.source === out.target) return;
  const size = Math.ceil(measure(JSON.stringify(document), 'bytes') / 1024);
  if (size > LIMIT_KIB)
    out.needStep([], `it is ${size} KiB, and the store's prototype took ${LIMIT_KIB} KiB`, {
      kind: 'shrink',
      subject: 'size',
      text: 'If the store refuses it as too large, leave out some skills, or convert it to a Houston folder or package.',
    });
}
