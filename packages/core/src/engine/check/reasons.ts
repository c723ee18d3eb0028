// Why a limit of the source is lost, and when that needs no consent.
import { type FormatFacts, holds, offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { describePart } from '../../model/permissions/gain.ts';
import { type Limit, leavesShellFree, limitsStart, ownRestrictions } from '../../model/permissions/limits.ts';
import { headerOf } from '../../model/skills/skill-file.ts';
import type { Holder } from '../diff/holders.ts';
import type { Subjects } from './subjects.ts';

/** A part with a free shell, inside an agent with no limits, can already reach the whole machine. */
const reachesAll = ({ skill, limits }: Holder, { agent, source }: Subjects): boolean =>
  skill !== undefined &&
  leavesShellFree(limits) &&
  [agent, source.agent].flatMap(ownRestrictions).every(({ value }) => limitsStart(value));

/** It holds in the target whatever is written: its app asks anyway, or it is in that app's own settings there. */
export function holdsAnyway(
  { isUsual, app }: Limit['field'],
  { source, target, beside, base }: Writer,
): boolean {
  const asks = ({ role }: FormatFacts): boolean => role.kind === 'runnable' && role.asksFirst === true;
  if (beside && app && app === offersOf(target)?.app) return true;
  // Another tool's settings add nothing to the source's own question, for which no consent is asked either.
  return (
    isUsual === true &&
    ((asks(target) && !base?.agent.approvals.length) || (app !== undefined && asks(source)))
  );
}

/** Why the output lacks a restriction. It comes before "so the agent could". */
export function whyLost(field: Limit['field'], after: readonly Limit[], { out, output }: Subjects): string {
  const { fates, target } = out;
  const { value, isProjects } = field;
  const [fate, alike] = [fates.get(field), after.filter((one) => one.field.value.kind === value.kind)];
  const told = (fate?.kind === 'dropped' && fate.message) || alike.find((one) => one.field.idle)?.field.idle;
  if (told) return told;
  if (value.kind !== 'hooks' || !holds(target, 'hooks'))
    return `${target.label} cannot hold this restriction`;
  if (isProjects) return "these guards are another tool's, and only the source's own are converted";
  const isRun = value.guards?.some(({ event }) =>
    output?.agent.hooks.some((hook) => hook.value.event === event),
  );
  return isRun
    ? `${target.label} runs these hooks, but may give them other input or ignore an answer that blocks`
    : `${target.label} cannot hold this restriction`;
}

/** Why a lost restriction needs no consent, if it needs none. It follows "but". */
export function whyMoot(
  { value, derived }: Limit['field'],
  holder: Holder,
  subjects: Subjects,
): string | false {
  if (derived) return 'it is only how the source treats every command';
  const isFree = ({ kind, id, restrictions = [] }: AgentSkill): boolean =>
    kind === 'subagent' && restrictions.length === 0 && id.value === headerOf(holder.skill?.text).data.agent;
  if (
    value.kind === 'other' &&
    value.setting === headerOf(holder.skill?.text).data.agent &&
    subjects.source.agent.skills.some(isFree)
  )
    return 'the agent that it names has no limits';
  const could = 'already run any command, and so reach all that its list left out';
  return 'tools' in value && reachesAll(holder, subjects) && describePart(holder.part, could);
}
