import { convert, type Format } from '@agentfmt/core';
import { decodeText } from '@agentfmt/core/text';
import { filesOf } from '../files.ts';
import type { Opened } from './open.ts';

interface Routine {
  readonly id: string;
  readonly name: string;
  readonly schedule?: string;
}

/** The routines that have a schedule. Houston's other format gets them in one file, wherever the source had them. */
export function routinesOf(input: Opened, from: Format): { value: string; label: string }[] {
  if (from !== 'houston-folder' && from !== 'houston-package') return [];
  const to = from === 'houston-folder' ? 'houston-package' : 'houston-folder';
  const files = filesOf(convert(input, { from, to, skills: [], dropRestrictions: true }).output);
  const [, content = '[]'] = Object.entries(files).find(([path]) => path.endsWith('routines.json')) ?? [];
  const routines: Routine[] = JSON.parse(decodeText(content));
  return routines
    .filter(({ schedule }) => schedule)
    .map(({ id, name, schedule }) => ({ value: id, label: `${name} (${schedule})` }));
}
