import { join } from 'node:path';

const root = process.env.AGENTFMT_CORPUS;

/** For `describe.skipIf`: the corpus holds other people's files, so it is not part of the repository. */
export const noCorpus = !root;

export const corpusPath = (...parts: string[]) => join(root ?? '', ...parts);
