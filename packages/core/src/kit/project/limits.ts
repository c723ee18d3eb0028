// For a format's `limits`, which reads one app's settings in a project that may be another's.
import type { Tree } from '../../internal/files/tree.ts';
import { hashOf } from '../../internal/text/index.ts';
import { type Agent, createAgent } from '../../model/agent.ts';
import type { Opaque } from '../../model/opaque.ts';
import { ownRestrictions } from '../../model/permissions/limits.ts';
import type { Reader } from '../reader.ts';

/** A restriction for each of these files or folders that is there. We cannot tell what they block, so any edit loosens them. */
export function guardsAt(tree: Tree, paths: readonly string[]): Agent['restrictions'] {
  return paths.flatMap((name) => {
    const entry = tree.find(name);
    if (!entry) return [];
    const files = entry.kind === 'folder' ? tree.walk(entry.path) : [entry];
    const written = hashOf(JSON.stringify(files.map(({ path }) => [path, tree.peekText(path)])));
    return { path: [entry.path], value: { kind: 'hooks', setting: entry.path }, written };
  });
}

/** A project's settings, for an agent that is not the project itself. The limits bind it, and the rest stays behind. */
export function limitsOnly(
  settings: Pick<Agent, 'restrictions' | 'approvals' | 'hooks' | 'opaque'>,
  reader: Reader,
): Agent['restrictions'] {
  const limits = ownRestrictions(createAgent(settings));
  for (const { path, impact, message = 'this setting stays behind' } of [
    ...settings.opaque,
    ...settings.approvals,
  ] as Opaque[])
    reader.leave({ path, message, impact: impact ?? 'none' });
  for (const { path } of settings.hooks)
    if (!limits.some((limit) => limit.path === path))
      reader.leave({ path, impact: 'breaks', message: "the project's hooks stay behind" });
  return limits.map((field) => {
    if (field.value.kind !== 'hooks') return field;
    const { guards, ...value } = field.value;
    return { ...field, value };
  });
}
