import { type Draft, equal } from '../../../internal/values/index.ts';
import {
  type Agent,
  findRestriction,
  type ToolLists,
  type Writer,
  writeDescription,
  writeModel,
  writeName,
  writePrompt,
  writeTools,
} from '../../../kit/index.ts';
import { lookalikesIn, withServersApart } from '../lookalikes.ts';
import { asksFirst } from '../restrictions.ts';
import {
  denies,
  isGuard,
  questionsFor,
  READ_BUT_ASK_FOR_SECRETS,
  type Rule,
  rulesOf,
  verdictOn,
  withLimits,
} from '../rules.ts';
import { splitCommands } from './commands.ts';
import { isColor, isModelId } from './lint.ts';
import type { OpenCodeLayout } from './read.ts';

export interface OpenCodeFields {
  name: string;
  description: string;
  model?: string;
  color?: string;
  tools?: unknown;
  permission?: unknown;
  body: string;
}

/** A plain `allow` would override a project's own rules, and skip a question that the source's app asks. */
function usualSetting(tool: string): unknown {
  if (tool === 'read') return READ_BUT_ASK_FOR_SECRETS;
  return asksFirst(tool) ? 'ask' : 'allow';
}

/** Rules for the lists. Where the base's `own` rules agree with them on a tool, their finer points stay. */
function rulesFor({ allowed, denied = [] }: ToolLists, own: readonly Rule[]): Rule[] {
  const ruleFor = (tool: string, isDenied: boolean): Rule => {
    const verdict = verdictOn(tool, own);
    if (!verdict || denies(verdict) !== isDenied) return [tool, isDenied ? 'deny' : usualSetting(tool)];
    const { action, exceptions } = verdict;
    return [tool, exceptions.length > 0 ? Object.fromEntries([['*', action], ...exceptions]) : action];
  };
  const isPartly = ([tool]: Rule): boolean =>
    denies(verdictOn(tool, own)) && Boolean(verdictOn(tool, own)?.exceptions.length);
  const stays = (rule: Rule): boolean =>
    isGuard(rule[0]) || (allowed ? isPartly(rule) : !denies(verdictOn(rule[0], own)));
  const rules: Rule[] = [
    ...(allowed ? [['*', 'deny'] as const] : []),
    ...own.filter(stays),
    ...(allowed ?? []).map((tool) => ruleFor(tool, false)),
    ...denied.map((tool) => ruleFor(tool, true)),
  ];
  return [...new Map(rules)];
}

function writeRules(agent: Agent, out: Writer<OpenCodeLayout>): OpenCodeLayout {
  const at = ['permission'];
  const { patterns, rest } = splitCommands(agent.restrictions, out);
  const { comment, ...lists } = writeTools({ ...agent, restrictions: rest }, out, {
    allowed: at,
    denied: at,
    standsForReadOnly: true,
  });
  const { agent: base, layout } = out.base ?? {};
  const [allowed, denied] = (['tools', 'denied-tools'] as const).map(
    (kind) => findRestriction(base?.restrictions ?? [], kind)?.value.tools,
  );
  const isSame = layout && equal(lists, { allowed, denied });
  if (isSame && patterns.length === 0) return layout;
  const own = rulesOf(layout ?? {});
  const start = isSame ? own : rulesFor(lists, own);
  const questions = out.source.tools === out.target.tools ? [] : questionsFor(patterns, start);
  const ids = out.project && !out.isOwnApp ? lookalikesIn(out.project) : [];
  const rules = withServersApart(withLimits(start, [...questions, ...patterns]), ids);
  return { ...comment, tools: undefined, permission: rules.length > 0 ? rules : undefined };
}

export function writeOpenCodeAgent(agent: Agent, out: Writer<OpenCodeLayout>): Draft<OpenCodeFields> {
  const { color } = agent;
  return {
    name: writeName(agent, out, ['name'], { maxLength: 500 }),
    description: writeDescription(agent, out, ['description'], { isRequired: true }),
    model: writeModel(agent, out, isModelId, 'OpenCode needs a model as provider/id'),
    color:
      color && isColor(color.value)
        ? out.carry(color, ['color'])
        : out.drop(color, "OpenCode takes #rrggbb, and does not start if it finds a colour's name"),
    ...writeRules(agent, out),
    body: writePrompt(agent, out, ['body']),
  };
}
