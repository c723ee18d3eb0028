import { convert, type Format } from '@agentfmt/core';
import { decodeText } from '@agentfmt/core/internal/text';
import { excerpt } from '../excerpt.ts';
import { filesOf } from '../files.ts';
import { caught } from './caught.ts';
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
  const output = caught(() => convert(input, { from, to, skills: [], dropRestrictions: true }).output);
  const files = output instanceof Error ? {} : filesOf(output);
  const [, content = '[]'] = Object.entries(files).find(([path]) => path.endsWith('routines.json')) ?? [];
  const routines: Routine[] = JSON.parse(decodeText(content));
  return excerpt(routines.filter(({ schedule }) => schedule)).items.map(({ id, name, schedule }) => ({
    value: id,
    label: `${name} (${schedule})`,
  }));
}
