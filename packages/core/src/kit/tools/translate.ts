import { quote } from '../../internal/issues/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { type Fields, oncePerRun } from '../../internal/values/index.ts';
import { gainOf } from '../../model/permissions/gain.ts';
import { findRestriction } from '../../model/permissions/restrictions.ts';
import { overlapsAny } from '../../model/permissions/tool-lists.ts';
import {
  type Capability,
  grantsOf,
  LOOKING,
  namesFor,
  type ToolTable,
} from '../../model/permissions/tool-table.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Gain, Path } from '../../validators/index.ts';
import { COMMENT, leftOutComment } from '../comment.ts';
import type { Writer } from '../writer.ts';

type List = Sourced<{ readonly tools: readonly string[] }> | undefined;

/** The restrictions that tool lists are made from. */
export interface Limits {
  readonly allowed: List;
  readonly denied: List;
  readonly readOnly: Sourced<unknown> | undefined;
}

/** Where the target keeps its lists. */
export interface ToolPlaces {
  readonly allowed: Path;
  /** Absent where it has no deny list. */
  readonly denied?: Path;
  /** For a target with no read-only mode: an agent that may only look gets a list of the tools that do. */
  readonly standsForReadOnly?: boolean;
}

/** In the target's names. An absent `allowed` is every tool, and an empty one is none. */
export interface ToolLists {
  readonly allowed?: readonly string[] | undefined;
  readonly denied?: readonly string[] | undefined;
  /** For a Markdown file to spread among its fields. It says which tools were left out for want of consent. */
  readonly comment?: Fields;
}

interface Tables {
  readonly from: ToolTable;
  readonly to: ToolTable;
}

interface Capabilities {
  readonly wanted: ReadonlySet<Capability>;
  readonly forbidden: ReadonlySet<Capability>;
  readonly unknown: readonly string[];
  readonly touched: readonly string[];
  /** Whether it could start other agents, though no allow list says so. */
  readonly escapes: boolean;
}

/** What the limits leave an agent, and which of its listed tools cannot come along. */
function capabilitiesOf(
  { allowed, denied, readOnly }: Limits,
  tableOf: (list: List) => ToolTable,
): Capabilities {
  const deniedNames = denied?.value.tools ?? [];
  const isDenied = overlapsAny(deniedNames);
  const deniedTable = tableOf(denied);
  const forbidden = new Set(
    [...deniedNames, ...Object.keys(deniedTable.names).filter(isDenied)].flatMap(
      (name) => grantsOf(deniedTable, name) ?? [],
    ),
  );
  const table = tableOf(allowed);
  const listed = allowed?.value.tools ?? [];
  const granted = allowed
    ? listed.flatMap((name) => (!isDenied(name) && grantsOf(table, name)) || [])
    : Object.values(table.names).flat();
  const wanted = new Set(
    granted.filter((one) => !forbidden.has(one) && (!readOnly || LOOKING.includes(one))),
  );
  return {
    // An agent that it starts is bound by none of its limits, so only an allow list that names the tool grants this.
    escapes: !allowed && wanted.delete('delegate'),
    wanted,
    forbidden,
    unknown: listed.filter((name) => !isDenied(name) && !grantsOf(table, name)),
    touched: listed.filter(isDenied),
  };
}

/** The base's own names that still hold: those for what is still wanted, and those that the source could not show. */
function namesToKeep(wanted: ReadonlySet<Capability>, out: Writer, { from, to }: Tables): string[] {
  const [own = [], echoed = []] = [out.base?.agent, out.base?.echo].map(
    (agent) => findRestriction(agent?.restrictions ?? [], 'tools')?.value.tools,
  );
  const shown = new Set(echoed.flatMap((name) => grantsOf(from, name) ?? []));
  return own.filter((name) => (grantsOf(to, name) ?? []).every((one) => wanted.has(one) || !shown.has(one)));
}

/** Goes by what each tool grants. The result is an allow list, which fails closed, unless a deny list is as safe. */
export function translateTools(limits: Limits, out: Writer, places: ToolPlaces, tables: Tables): ToolLists {
  const { allowed, denied, readOnly } = limits;
  const { from, to } = tables;
  const tableOf = (list: List): ToolTable => (out.isKept(list) ? to : from);
  // The agents of a batch mostly have the same few lists.
  const lists = JSON.stringify([allowed?.value.tools, denied?.value.tools, readOnly !== undefined]);
  const { wanted, forbidden, unknown, touched, escapes } = oncePerRun(
    [capabilitiesOf, tableOf(allowed), tableOf(denied), lists],
    () => capabilitiesOf(limits, tableOf),
  );

  const staysDenyList =
    to.isComplete &&
    !allowed &&
    !readOnly &&
    denied?.value.tools.every((name) => isKnown(name, tableOf(denied), to));
  const mayKeep = allowed?.value.tools.length && !denied && !readOnly;
  const kept = mayKeep ? namesToKeep(wanted, out, tables) : [];
  const covered = new Set(kept.flatMap((name) => grantsOf(to, name) ?? []));
  const { exact, missing, ...names } = oncePerRun([namesFor, to, wanted, kept.join('\n')], () =>
    namesFor(to, wanted, covered),
  );
  const delegates = escapes ? namesFor(to, new Set(['delegate'])).exact : [];
  const wider = [...names.wider, ...delegates];
  const takesWider = out.options.dropRestrictions === true;
  const tools = [...new Set([...kept, ...exact, ...(takesWider ? wider : [])])];

  const path = (allowed ?? denied ?? readOnly)?.path ?? [];
  const lose = (message: string): void => out.note({ kind: 'dropped', impact: 'breaks', path, message });
  const lacking = [...unknown, ...(allowed ? missing : [])];
  if (lacking.length > 0) lose(`${out.target.label} has no tool for ${listWords(lacking)}`);
  if (touched.length > 0) lose(`the deny list touches ${listWords(touched)}, so the agent goes without`);
  if (!allowed && !staysDenyList)
    lose('an allow list takes its place, so the agent goes without the tools of MCP servers');
  const comment = leaveOut(wider, path, out);
  if (takesWider && delegates.length > 0)
    out.needConsent(path, 'no allow list names delegation', escapeGain(wider));

  if (denied && staysDenyList) {
    const others = Object.entries(to.names).flatMap(([name, grants]) =>
      tools.includes(name) || (grants.length > 0 && grants.every((one) => wanted.has(one))) ? [] : name,
    );
    const list = [...new Set([...others, ...[...forbidden].flatMap((one) => to.nameFor?.(one) ?? [])])];
    const message = `became a list of the tools of ${out.target.label} that do the same`;
    return { denied: out.change(denied, places.denied ?? [], list, message), comment };
  }
  const keepsDenied = places.denied && out.isKept(denied);
  const message = `became a list of the tools that ${out.target.label} may use`;
  for (const limit of [allowed, !keepsDenied && denied, readOnly])
    if (limit) out.change(limit, places.allowed, tools, message);
  return {
    allowed: tools,
    denied: keepsDenied ? out.carry(denied, places.denied)?.tools : undefined,
    comment,
  };
}

/** No permission of the source forbids it, so the check of the output cannot find this one. */
const escapeGain = (wider: readonly string[]): Gain => ({
  ...gainOf(undefined, 'start other agents, which none of its limits bind', {
    kind: 'grant',
    meaning: 'delegate',
    former: null,
  }),
  formerId: `wider ${wider.join(' ')}`,
});

/** Whether the target can deny all that a denied name stands for. */
function isKnown(name: string, from: ToolTable, to: ToolTable): boolean {
  const grants = grantsOf(from, name.replace(/\(.*/s, ''));
  return grants !== undefined && namesFor(to, new Set(grants)).missing.length === 0;
}

/** With consent they are taken, and the check of the output reports the gain. */
function leaveOut(wider: readonly string[], path: Path, out: Writer): Fields {
  if (wider.length === 0 || out.options.dropRestrictions === true) return {};
  const message = `${listWords(wider.map(quote))} would grant more than the source allows, so the agent goes without`;
  out.note({ kind: 'dropped', impact: 'breaks', path, message, remedy: { option: 'dropRestrictions' } });
  return { [COMMENT]: leftOutComment(listWords(wider)) };
}
