import { convert } from '@agentfmt/core';
import { unzipSync } from 'fflate';
import { isPrivate } from '../inputs.ts';
import type { Input } from '../messages.ts';
import { packFile, packFolder } from '../packing.ts';
import { caught } from './caught.ts';
import type { Opened, Readable } from './open.ts';

/**
 * What a reload needs of a file or a folder: the agent's own files. Undefined where a private file is among them.
 * It is never stored, and without it the agent would lose a restriction.
 */
export function pack(
  input: Input,
  { content, read }: Opened,
  agent: Readable | undefined,
): string | undefined {
  if (content instanceof Uint8Array)
    return agent && !holdsPrivateFile(content) ? packFile(input.name ?? '', content) : undefined;
  if (input.kind !== 'folder') return undefined;

  // Copying an agent reads the files that any target may need.
  if (agent)
    caught(() => convert(agent.content, { ...agent.options, to: agent.data.format, dropRestrictions: true }));
  if ([...read.keys()].some(isPrivate)) return undefined;
  const files = [...input.files.keys()].map((path): [string, Uint8Array | undefined] => {
    const bytes = read.get(path);
    // The page stores the texts that were edited.
    return [path, typeof bytes === 'string' ? undefined : bytes];
  });
  return packFolder(input.name, files);
}

function holdsPrivateFile(zip: Uint8Array): boolean {
  let isFound = false;
  unzipSync(zip, {
    filter({ name }) {
      isFound ||= isPrivate(name.replaceAll('\\', '/'));
      return false;
    },
  });
  return isFound;
}
