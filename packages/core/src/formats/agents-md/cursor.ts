// Cursor reads AGENTS.md too. Its own files are never converted, but its limits bind a project as any tool's do.
import type { Tree } from '../../internal/files/index.ts';
import { isEmpty, isFields, valueAt } from '../../internal/values/index.ts';
import { type Agent, guardsAt } from '../../kit/index.ts';

const HOOKS = '.cursor/hooks.json';
const SETTINGS = '.cursor/cli.json';
const IGNORE_FILE = '.cursorignore';

/** The events that come after the fact or beside it. A hook for any other may block. */
const HARMLESS_EVENTS = /^(after|post|session|workspace|(subagent)?stop$|preCompact$)/i;

/** Hooks that cannot be read count. */
function hasGuards(tree: Tree): boolean {
  const hooks = valueAt(tree.peekJson(HOOKS), ['hooks']);
  return (
    !isFields(hooks) || Object.keys(hooks).some((key) => !HARMLESS_EVENTS.test(key) && !isEmpty(hooks[key]))
  );
}

export function cursorLimits(tree: Tree): Agent['restrictions'] {
  const limitAt = (name: string, setting: unknown, could: string): Agent['restrictions'] => {
    const file = tree.find(name)?.path;
    return file && !isEmpty(setting) ? [{ path: [file], value: { kind: 'other', could, setting } }] : [];
  };
  const textAt = (name: string): string => (tree.find(name) && tree.peekText(name)) ?? '';
  const settings = tree.peekJson(SETTINGS);
  const denied = isFields(settings)
    ? valueAt(settings, ['permissions', 'deny'])
    : /"deny"/.test(textAt(SETTINGS)) || undefined;
  return [
    ...(hasGuards(tree) ? guardsAt(tree, [HOOKS]) : []),
    ...limitAt(SETTINGS, denied, 'use the tools that Cursor is denied'),
    ...limitAt(
      IGNORE_FILE,
      textAt(IGNORE_FILE).match(/^[^#!\s].*/gm) ?? [],
      'read the files that Cursor may not',
    ),
  ];
}
