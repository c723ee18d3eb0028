import { issueAt, quote } from '../../../internal/issues/index.ts';
import { type Fields, isFields } from '../../../internal/values/index.ts';
import { matchesWildcard } from '../../../kit/index.ts';
import type { Issue } from '../../../validators/index.ts';
import { asksFirst } from '../restrictions.ts';
import { isAction, isSetting, rulesOf, toRules } from '../rules.ts';

const KEYS =
  /^(name|description|mode|model|variant|temperature|top_p|prompt|steps|maxSteps|subagent_depth|disable|hidden|color|options|permission|tools|body)$/;

export const isColor = (color: unknown): boolean =>
  /^(#[\da-fA-F]{6}|primary|secondary|accent|success|warning|error|info)$/.test(String(color));

export const isMode = (mode: unknown): boolean => mode === 'primary' || mode === 'subagent' || mode === 'all';

export const isModelId = (model: string): boolean => /^[\w.-]+\/\S+$/.test(model);

export function* opencodeErrors({ color, mode, tools, permission }: Fields): Generator<Issue> {
  const stops = (path: string[], expected: string): Issue =>
    issueAt('wrong-value', path, `OpenCode does not start at all unless this is ${expected}`);
  if (color !== undefined && !isColor(color))
    yield stops(['color'], "#rrggbb or a theme's colour, such as primary");
  if (mode !== undefined && !isMode(mode)) yield stops(['mode'], 'primary, subagent or all');
  if (
    tools !== undefined &&
    !(isFields(tools) && Object.values(tools).every((isOn) => typeof isOn === 'boolean'))
  )
    yield stops(['tools'], 'a map of tools to true or false');
  for (const [tool, setting] of toRules(permission))
    if (!isSetting(setting)) yield stops(['permission', tool], 'allow, ask or deny, or a map of those');
}

export function* opencodeWarnings(fields: Fields): Generator<Issue> {
  for (const key of Object.keys(fields))
    if (!KEYS.test(key))
      yield issueAt(
        'unknown-key',
        [key],
        "OpenCode does not know this key, and sends it to the model's provider",
      );
  if (typeof fields.model === 'string' && !isModelId(fields.model))
    yield issueAt('wrong-value', ['model'], 'OpenCode needs provider/id, so the agent fails when it is used');
  const switches = isFields(fields.tools) ? Object.values(fields.tools) : [];
  if (switches.length > 0 && switches.every(Boolean))
    yield issueAt(
      'ignored-restriction',
      ['tools'],
      'this is not an allow list, and every other tool stays on; start permission with "*": deny',
    );

  const rules = rulesOf(fields);
  const written = new Set(toRules(fields.permission).map(([tool]) => tool));
  for (const [index, [tool, setting]] of rules.entries()) {
    const path = [written.has(tool) ? 'permission' : 'tools', tool];
    const winner = rules
      .slice(index + 1)
      .find(([key, other]) => matchesWildcard(key, tool) && isAction(other) && other !== setting);
    const patterns = isFields(setting) ? Object.keys(setting) : [];
    if (winner || patterns.indexOf('*') > 0)
      yield issueAt(
        'overridden-rule',
        path,
        `the last rule wins, so ${quote(winner?.[0] ?? '*')} overrides what comes before it; put it first`,
      );
    else if (tool === 'write')
      yield issueAt(
        'ignored-restriction',
        path,
        'OpenCode ignores this; the rule for edit covers writing too',
      );
    else if (setting === 'allow' && (tool === '*' || tool === 'read' || asksFirst(tool))) {
      const secrets =
        tool === 'read' || tool === '*' ? ", and OpenCode's question before it reads .env files" : '';
      yield issueAt('overrides-project', path, `this overrides a project's deny and ask rules${secrets}`);
    }
  }
}
