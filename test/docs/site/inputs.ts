import { join } from 'node:path';
import { houston, skill } from '../../../packages/core/test/convert/samples.ts';
import { scratch } from '../../support/scratch.ts';
import { root } from '../support/blocks.ts';

export { cogitae, houston, skill, subagent } from '../../../packages/core/test/convert/samples.ts';

export const example = join(root, 'examples/release-notes');

/** A folder on disk, with a name of its own. */
export function folderOf(name: string, files: Record<string, string>) {
  const inside = Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]);
  return join(scratch(Object.fromEntries(inside)), name);
}

export const fileOf = (name: string, content: string | Uint8Array) =>
  join(scratch({ [name]: content }), name);

/** A plugin's files, from the body of each skill and the command of each server. */
export const plugin = (skills: Record<string, string>, servers?: Record<string, string>) => ({
  '.claude-plugin/plugin.json': '{ "name": "desk" }',
  ...Object.fromEntries(
    Object.entries(skills).map(([id, body]) => [`skills/${id}/SKILL.md`, `${skill(id)}${body}\n`]),
  ),
  ...(servers && {
    '.mcp.json': JSON.stringify({
      mcpServers: Object.fromEntries(Object.entries(servers).map(([id, command]) => [id, { command }])),
    }),
  }),
});

export const skillNames = (count: number) =>
  Array.from({ length: count }, (_, index) => `task-${index + 10}`);

/** About 6 KB for each skill. */
export const largeAgent = (count: number) =>
  houston({
    skills: skillNames(count).map((slug) => ({
      slug,
      body: skill(slug) + 'Check each line twice.\n'.repeat(250),
    })),
  });

/** A project whose private files hold a restriction and a server, each beside a word that must stay unseen. */
export const guardedProject = {
  'CLAUDE.md': 'Be brief.\n',
  '.claude/settings.json': JSON.stringify({ env: { MODE: 'UNSEEN' }, permissions: { deny: ['WebFetch'] } }),
  '.mcp.json': JSON.stringify({ mcpServers: { tracker: { command: 'UNSEEN' } } }),
  '.env': 'MODE=UNSEEN\n',
};
