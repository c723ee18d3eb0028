import { holdsKind } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { commonTools } from '../../model/permissions/common-tools.ts';
import { findRestriction } from '../../model/permissions/restrictions.ts';
import { grantsOf } from '../../model/permissions/tool-table.ts';

/** Some apps refuse an edit to a file that was not read first. To add that tool would be a gain, so its lack is reported. */
export function noteBlindEdits(agent: Agent, out: Writer): void {
  const { source, target } = out;
  if (!target.tools?.editNeedsRead || !source.tools || source.tools.editNeedsRead) return;
  const subagents = holdsKind(target, 'subagent')
    ? agent.skills.filter(({ kind }) => kind === 'subagent')
    : [];
  for (const holder of [agent, ...subagents]) {
    const list = findRestriction(holder.restrictions ?? [], 'tools');
    const table = holder === agent ? source.tools : commonTools;
    const granted = list?.value.tools.flatMap((name) => grantsOf(table, name) ?? []) ?? [];
    const message = `its tools can edit a file but not read one, and ${target.label} must read a file before it edits it`;
    if (list && !out.isKept(list) && granted.includes('edit') && !granted.includes('read'))
      out.note({ kind: 'changed', impact: 'breaks', path: list.path, message });
  }
}
