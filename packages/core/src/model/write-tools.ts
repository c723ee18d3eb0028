import { listWords } from '../internal/text/index.ts';
import type { Path } from '../validators/index.ts';
import type { Agent } from './agent.ts';
import { findRestriction } from './restrictions.ts';
import type { Sourced } from './sourced.ts';
import { withoutDenied } from './tool-lists.ts';
import { type Capability, grantsOf, namesFor, type ToolTable } from './tool-table.ts';
import type { Writer } from './writer.ts';

type List = Sourced<{ readonly tools: readonly string[] }> | undefined;

/** Where the target keeps its lists. `denied` is absent where it has no deny list. */
export interface ToolPlaces {
  readonly allowed: Path;
  readonly denied?: Path;
}

/** In the target's names. An absent `allowed` is every tool, and an empty one is none. */
export interface ToolLists {
  readonly allowed?: readonly string[] | undefined;
  readonly denied?: readonly string[] | undefined;
}

/** An agent's tool lists for the target, which never grant more than the source's did. */
export function writeTools({ restrictions }: Agent, out: Writer, places: ToolPlaces): ToolLists {
  const allowed = findRestriction(restrictions, 'tools');
  const denied = findRestriction(restrictions, 'denied-tools');
  const [from, to] = [out.source.tools, out.target.tools];
  const isNative = (list: List): boolean => !list || out.isKept(list) || (from !== undefined && from === to);
  if (isNative(allowed) && isNative(denied) && (places.denied || !denied))
    return {
      allowed: out.carry(allowed, places.allowed)?.tools,
      denied: out.carry(denied, places.denied ?? [])?.tools,
    };
  return from && to ? translate(allowed, denied, out, places, from, to) : copy(allowed, denied, out, places);
}

/** An unknown name in an allow list grants nothing, but in a deny list it denies nothing. So only the first is relied on. */
function copy(allowed: List, denied: List, out: Writer, places: ToolPlaces): ToolLists {
  const map = new Map(Object.entries(out.options.toolMap ?? {}));
  const rename = (tools: readonly string[]): string[] => [
    ...new Set(tools.flatMap((tool) => map.get(tool) ?? tool)),
  ];
  const deniedNames = denied && rename(denied.value.tools);
  if (denied)
    out.change(
      denied,
      places.denied ?? places.allowed,
      deniedNames,
      'copied but not relied on, since tool names differ between apps',
    );
  const lists = { denied: places.denied && deniedNames };
  if (!allowed) {
    // A base that already went by a deny list alone keeps its other tools.
    const own = out.base?.agent.restrictions ?? [];
    if (findRestriction(own, 'denied-tools') && !findRestriction(own, 'tools')) return lists;
    const why = 'left empty, since a deny list may match nothing in another app';
    return { ...lists, allowed: out.derive(places.allowed, [], why, { impact: 'breaks' }) };
  }
  const left = withoutDenied(allowed.value.tools, denied?.value.tools ?? []);
  const kept = new Set(left);
  const removed = allowed.value.tools.filter((tool) => !kept.has(tool));
  const unmapped = left.filter((tool) => !map.has(tool));
  const message = [
    map.size > 0 ? 'renamed as asked' : 'copied',
    removed.length > 0 ? `, less what the deny list touches (${listWords(removed)})` : '',
    unmapped.length > 0 ? '; tool names differ between apps, so check them' : '',
  ].join('');
  const remedy = unmapped.length > 0 ? ({ option: 'toolMap', choices: unmapped } as const) : undefined;
  const names = withoutDenied(rename(left), deniedNames ?? []);
  return { ...lists, allowed: out.change(allowed, places.allowed, names, message, { remedy }) };
}

/** The result is always an allow list, since that is what fails closed. */
function translate(
  allowed: List,
  denied: List,
  out: Writer,
  places: ToolPlaces,
  from: ToolTable,
  to: ToolTable,
): ToolLists {
  const tableOf = (list: List): ToolTable => (out.isKept(list) ? to : from);
  const capabilities = (list: List, names: readonly string[]): Capability[] =>
    names.flatMap((name) => grantsOf(tableOf(list), name) ?? []);
  const names = withoutDenied(allowed?.value.tools ?? Object.keys(from.names), denied?.value.tools ?? []);
  const forbidden = new Set(capabilities(denied, denied?.value.tools ?? []));
  const wanted = new Set(capabilities(allowed, names).filter((capability) => !forbidden.has(capability)));
  const { exact, wider, missing } = namesFor(to, wanted);
  const takesWider = out.options.dropRestrictions === true;
  const tools = takesWider ? [...exact, ...wider] : exact;
  for (const list of [allowed, denied])
    if (list)
      out.change(
        list,
        places.allowed,
        tools,
        `became a list of the tools of ${out.target.label} that do the same`,
      );

  const path = (allowed ?? denied)?.path ?? [];
  const unknown = [...names.filter((name) => !grantsOf(tableOf(allowed), name)), ...missing];
  if (unknown.length > 0)
    out.note({
      kind: 'dropped',
      impact: 'breaks',
      path,
      message: `${out.target.label} has no tool for ${listWords(unknown)}`,
    });
  if (wider.length > 0 && takesWider) {
    const description = `the agent could do more with ${listWords(wider)} than the source allows`;
    out.note({
      kind: 'changed',
      impact: 'breaks',
      path,
      message: description,
      gain: { id: `wider ${wider.join(' ')}`, description },
    });
  } else if (wider.length > 0) {
    const message = `${listWords(wider)} would grant more than the source allows, so the agent goes without`;
    out.note({ kind: 'dropped', impact: 'breaks', path, message, remedy: { option: 'dropRestrictions' } });
  }
  return { allowed: tools };
}
