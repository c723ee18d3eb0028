// Limits on some commands, such as a denied `rm *`. OpenCode holds them as patterns under `bash`.
import { type Agent, callsOf, type Writer } from '../../../kit/index.ts';
import type { Limit } from '../rules.ts';

type Restrictions = Agent['restrictions'];

/** Takes the patterns out of the restrictions. `rest` is what the tool lists are made from. */
export function splitCommands(
  restrictions: Restrictions,
  out: Writer,
): { patterns: Limit[]; rest: Restrictions } {
  const patterns: Limit[] = [];
  const table = out.source.tools;
  const rest = restrictions.flatMap((field): Restrictions => {
    const { value } = field;
    if (out.isKept(field) || (out.isOwnApp && !field.isProjects)) return [field];
    if (value.kind === 'rules')
      for (const { tool, match, except, effect } of value.permissions)
        if (tool === 'shell' && match && !except && effect !== 'allow')
          patterns.push(['bash', match, effect]);
    // In one agent's file, a denied pattern takes the whole tool away. Only a project means it as written.
    if (value.kind !== 'denied-tools' || !table || out.source.container !== 'folder') return [field];
    const tools = value.tools.filter((name) => {
      const [call] = callsOf(name, table);
      if (call?.tool !== 'shell' || !call.match) return true;
      patterns.push(['bash', call.match, 'deny']);
      return false;
    });
    if (tools.length === value.tools.length) return [field];
    return tools.length > 0 ? [{ ...field, value: { ...value, tools } }] : [];
  });
  return { patterns, rest };
}
