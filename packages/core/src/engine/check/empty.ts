import { isEmpty } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Reading } from '../read/read.ts';
import type { Written } from '../write/write.ts';

function textsOf({ instructions, rules, skills, learnings, routines }: Agent): Sourced<unknown>[] {
  const texts = [
    instructions,
    ...skills.map(({ id, text }) => text ?? id),
    ...[...learnings, ...rules].map(({ text }) => text),
  ];
  return [
    ...texts.flatMap((text) => (text?.value ? text : [])),
    ...routines.filter(({ value }) => value.prompt),
  ];
}

/** An agent with nothing to do is never made, unless a document of settings says no more than its name. */
export function refuseEmpty(
  source: Reading,
  { agent, draft, out, restored }: Written,
  isUpdate: boolean,
): void {
  if (out.target.role.kind === 'card' || out.source.role.kind === 'card') return;
  if (out.beside && textsOf(source.agent).length > 0) return;
  // An update cannot empty what was empty.
  if (isUpdate && out.base && textsOf(out.base.agent).length === 0) return;
  const arrives = (field: Sourced<unknown>): boolean =>
    field.isBase || (out.fates.get(field)?.kind ?? 'dropped') !== 'dropped';
  const keepsMore = agent.opaque.some((one) => one.impact === 'breaks' && (one.isBase || restored.has(one)));
  if (keepsMore || [...textsOf(agent), ...agent.servers, ...agent.hooks].some(arrives)) return;

  const { opaque, restrictions, servers, hooks } = source.agent;
  const hasMore =
    [...opaque.filter(({ impact }) => impact === 'breaks'), ...restrictions, ...servers, ...hooks].length > 0;
  const lacks = 'it has no instructions, skills or learnings';
  const cause =
    textsOf(source.agent).length > 0
      ? 'none of its instructions, skills or learnings would arrive'
      : hasMore
        ? `${lacks}, and ${out.target.label} cannot hold its hooks, servers, settings or other files`
        : lacks;
  const isDocument = source.input.kind !== 'folder' && source.format.id !== 'agent';
  if (!isDocument || textsOf(source.agent).length > 0 || Object.values(draft).every(isEmpty))
    out.refuse('empty', [], `the agent would be empty: ${cause}`);
}
