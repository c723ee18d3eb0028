import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '@agentfmt/core';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import { decodeText } from '@agentfmt/core/internal/text';
import { applyWrites, planWrites, readInput } from '@agentfmt/core/node';
import type { OwnedAgent } from '@agentfmt/houston';
import { STDIN } from '../shared/inputs.ts';

export const PUBLICATION_FILE = '.houston/store-publication/store-publication.json';

/** The listing that a Houston folder was published as. */
export interface Publication {
  readonly id: string;
  /** The API base of the store that has it. Houston's app records none. */
  readonly store: string | undefined;
}

export const hasPublication = (input: string): boolean =>
  input !== STDIN && existsSync(join(input, PUBLICATION_FILE));

function readFields(input: string): Record<string, unknown> {
  try {
    const content = readInput(join(input, PUBLICATION_FILE));
    const value = content instanceof Uint8Array ? parseJson(decodeText(content)) : undefined;
    return isJsonObject(value) ? value : {};
  } catch {
    return {};
  }
}

/** `undefined` where the file is missing or damaged. */
export function readPublication(input: string): Publication | undefined {
  const { storeAgentId: id, storeUrl: store } = readFields(input);
  if (typeof id !== 'string' || id === '') return undefined;
  return { id, store: typeof store === 'string' ? store : undefined };
}

/** Houston's app reads this file too. It needs its four fields to be strings, and passes over `storeUrl`. */
export async function writePublication(input: string, agent: OwnedAgent, storeUrl: string): Promise<void> {
  const fields = {
    storeAgentId: agent.agentId,
    slug: agent.slug ?? '',
    shareUrl: agent.shareUrl ?? '',
    publishedAt: new Date().toISOString(),
    storeUrl,
  };
  const writes = [{ path: PUBLICATION_FILE, content: `${JSON.stringify(fields, null, 2)}\n` }];
  await applyWrites(planWrites([{ folder: input, writes }]), { force: true });
}
