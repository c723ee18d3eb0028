// An agent's parts, as the page lists them.
import type { AgentData, Permission, SkillData } from '@agentfmt/core';
import { maskSecrets } from '@agentfmt/core/internal/secrets';
import { excerpt } from '../excerpt.ts';
import type { Part, PartList } from '../messages.ts';

type Row = readonly [name: string, ...details: (string | false | undefined)[]];

export function partOf({ id, kind, description, text = '', files }: SkillData): Part {
  const size = files.reduce((sum, file) => sum + (file.text?.length ?? 0), text.length);
  return { id, kind, description, size };
}

const permissionRows = (permissions: readonly Permission[] = [], owner?: string): Row[] =>
  permissions.map(({ effect, tool, match, except = [], unasked }) => [
    `${effect} ${tool === '*' ? 'every tool' : tool}`,
    match,
    except.length > 0 && `except ${except.join(', ')}`,
    unasked && 'without asking',
    owner && `in ${owner}`,
  ]);

/** The parts that cannot be left out. Addresses and commands may come from a private file, so none is shown. */
export function otherParts({ rules, servers, hooks, permissions, skills, routines }: AgentData): PartList[] {
  const lists: Record<string, Row[]> = {
    rule: rules.map(({ id, paths }) => [id, paths.join(', ')]),
    server: servers.map(({ id, command, env = [] }) => [
      id,
      command ? 'local' : 'remote',
      env.length > 0 && `needs ${env.join(', ')}`,
    ]),
    hook: hooks.map(({ event, matcher }) => [event, matcher]),
    permission: [
      ...permissionRows(permissions),
      ...skills.flatMap((skill) => permissionRows(skill.permissions, skill.id)),
    ],
    routine: routines.map(({ name, cron, enabled }) => [name, cron, !enabled && 'switched off']),
  };
  return Object.entries(lists)
    .filter(([, rows]) => rows.length > 0)
    .map(([noun, rows]) => {
      const { items, total } = excerpt(rows);
      const shown = items.map(([name, ...details]) => ({
        name,
        detail: maskSecrets(details.filter(Boolean).join('; ')),
      }));
      return { noun, parts: { items: shown, total } };
    });
}
