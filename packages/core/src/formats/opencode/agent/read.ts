import { listWords } from '../../../internal/text/index.ts';
import { type Fields, isFields } from '../../../internal/values/index.ts';
import {
  parseTools,
  type Reader,
  type ReadResult,
  readPrompt,
  readToolLists,
  type Source,
} from '../../../kit/index.ts';
import { approvalsOf, restrictionsOf } from '../restrictions.ts';
import { isSetting, type Rule, rulesOf } from '../rules.ts';

/** The two keys that hold an agent's rules, as they were written. */
export type OpenCodeLayout = Pick<Fields, 'tools' | 'permission'>;

/** An agent with the name of a built-in one starts from that one's rules. */
function builtInRules(name: string | undefined): Rule[] {
  if (name === 'plan') return [['edit', 'deny']];
  const tools = ['read', 'grep', 'glob', 'bash', 'webfetch', 'websearch'];
  return name === 'explore' ? [['*', 'deny'], ...tools.map((tool): Rule => [tool, 'allow'])] : [];
}

export function readOpenCodeAgent(source: Source, reader: Reader): ReadResult<OpenCodeLayout> {
  const layout = { tools: source.peek('tools'), permission: source.peek('permission') };
  const own = rulesOf(layout);
  const written = source.text('name');
  // OpenCode's own way to name an agent is by its file, so this is no repair.
  const name =
    written ?? (reader.name ? { value: reader.name.replace(/\.md$/i, ''), path: ['name'] } : undefined);
  const rules = [...builtInRules(name?.value), ...own];
  const key = layout.permission === undefined ? 'tools' : 'permission';
  const restrictions = restrictionsOf(rules, [key], reader).map((field) =>
    field.value.kind === 'rules' ? { ...field, written: layout[key] } : field,
  );

  // A list stops OpenCode, but its author meant it.
  const list =
    layout.tools === undefined || isFields(layout.tools) ? undefined : (parseTools(layout.tools) ?? []);
  source.skip('tools', 'permission');
  for (const key of ['tools', 'permission'] as const)
    if (layout[key] !== undefined)
      reader.note([key], 'its rules were read for what they forbid, and no more');
  for (const [tool, setting] of own)
    if (!isSetting(setting)) {
      const message = `its rule for ${tool === '*' ? 'all tools' : tool} is not allow, ask or deny, so it counts as deny`;
      reader.leave({ path: [key, tool], impact: 'breaks', onlyElsewhere: true, message });
    }
  for (const key of ['steps', 'maxSteps']) source.leave(key, undefined, 'breaks');
  source.leave('mode', 'only OpenCode sorts agents into primary agents and subagents', 'none');

  const body = source.text('body');
  const unfilled = [...new Set(body?.value.match(/\{file:[^{}\n]{1,200}\}/g))];
  if (unfilled.length > 0) {
    const message = `the text of ${listWords(unfilled)} is not in this file; give the folder that holds opencode.json`;
    reader.leave({ path: ['body'], impact: 'breaks', message });
  }
  return {
    name,
    description: source.text('description'),
    model: source.text('model'),
    color: source.text('color'),
    ...readPrompt(body),
    restrictions: [...readToolLists(list && { value: list, path: ['tools'] }, undefined), ...restrictions],
    approvals: approvalsOf(own, [key]),
    origin: { layout },
  };
}
