// A command or a subagent of any app, as the text that Claude Code would have for it. The model holds them all so.
import { nameOf } from '../../internal/files/folder.ts';
import { writeFrontmatter } from '../../internal/frontmatter/index.ts';
import { listWords, slugFor } from '../../internal/text/index.ts';
import { compact, type Fields } from '../../internal/values/index.ts';
import { type Agent, type AgentSkill, createAgent } from '../../model/agent.ts';
import type { Opaque } from '../../model/opaque.ts';
import { commonTools, guessedTools } from '../../model/permissions/common-tools.ts';
import { meanings, restrictionsFor } from '../../model/permissions/meaning.ts';
import {
  findRestriction,
  type Restriction,
  type RestrictionKind,
} from '../../model/permissions/restrictions.ts';
import { foreignRestrictionIn, restrictionIn } from '../../model/permissions/settings.ts';
import { printTools } from '../../model/permissions/tool-names.ts';
import { grantsOf, mayBeServers, type ToolTable } from '../../model/permissions/tool-table.ts';
import type { Sourced } from '../../model/sourced.ts';
import { Reader } from '../reader.ts';
import type { Origin } from '../role.ts';
import type { CommandPlace, PartFile, PartPlace, SubagentPlace } from './app.ts';

/** All that frontmatter can say. */
export const PART_RESTRICTIONS: readonly RestrictionKind[] = [
  'tools',
  'denied-tools',
  'read-only',
  'manual-only',
  'hooks',
  'other',
];

/** What an app does not obey in a part's frontmatter. */
export const ignoringAllBut = (obeyed: readonly RestrictionKind[], label: string): AgentSkill['ignores'] => ({
  kinds: PART_RESTRICTIONS.filter((kind) => !obeyed.includes(kind)),
  reason: `${label} does not obey this restriction`,
});

export interface Translated {
  readonly id: string;
  readonly header: Fields;
  readonly body: string;
  /** Those that `header` cannot say. Like those of `opaque`, their paths start inside the file. */
  readonly restrictions: Agent['restrictions'];
  readonly opaque: readonly Opaque[];
  readonly obeys: readonly RestrictionKind[];
  /** For a subagent: what its own format read. */
  readonly own?: Origin & { readonly agent: Agent };
}

/** The lists in Claude Code's names. What they cannot say stays a rule, and a tool that no other app has is left. */
function inCommonNames(
  lists: Agent['restrictions'],
  table: ToolTable,
  reader: Reader,
): Agent['restrictions'] {
  const [{ path } = { path: [] }] = lists;
  const [allowed, denied] = (['tools', 'denied-tools'] as const).map(
    (kind) => findRestriction(lists, kind)?.value.tools ?? [],
  );
  const isKnown = (name: string): boolean => grantsOf(table, name) !== undefined;
  const [unknown = [], unread = []] = [allowed, denied].map((names) =>
    names?.filter((name) => !isKnown(name)),
  );
  const message = `no other app has a tool for ${listWords(unknown)}`;
  if (unknown.length > 0)
    reader.leave({ path, value: unknown, impact: allowed?.some(isKnown) ? 'loses' : 'breaks', message });
  const known = lists.map(({ value, ...field }) => ({
    ...field,
    value: 'tools' in value ? { ...value, tools: value.tools.filter(isKnown) } : value,
  }));
  const tools = unread.filter(mayBeServers);
  const others: Restriction[] =
    tools.length > 0 ? [{ kind: 'other', could: `use ${listWords(tools)}`, setting: tools }] : [];
  return [...restrictionsFor(meanings(known, table), commonTools), ...others].map((value) => ({
    value,
    path,
  }));
}

const subagentId = (name: string): string => slugFor(name.replaceAll('_', '-'), 'agent');

/** Claude Code's own subagents, which a command may name. */
const BUILT_IN = /^(Explore|Plan)$/;

const isList = ({ value }: Sourced<Restriction>): boolean => 'tools' in value;

function readSubagent(
  { format }: SubagentPlace,
  { stem, fields }: PartFile,
  reader: Reader,
): Omit<Translated, 'opaque'> {
  const { origin, ...read } = format.read(reader.source(fields), reader);
  const agent = createAgent(read);
  const lists = inCommonNames(agent.restrictions.filter(isList), format.tools ?? guessedTools, reader);
  const [allowed, denied] = (['tools', 'denied-tools'] as const).map((kind) => findRestriction(lists, kind));
  const readOnly = findRestriction(agent.restrictions, 'read-only');
  const id = subagentId(agent.name?.value ?? stem);
  // Its prompt may have sections, which only a whole agent's reader should take apart.
  const [section] = [...agent.skills, ...agent.learnings];
  if (agent.color) reader.leave({ path: agent.color.path, value: agent.color.value, impact: 'none' });
  return {
    id,
    header: {
      name: id,
      description: agent.description?.value ?? agent.name?.value ?? id,
      tools: allowed && printTools(allowed.value.tools),
      disallowedTools: denied && printTools(denied.value.tools),
      permissionMode: readOnly && 'plan',
      model: agent.model?.value,
    },
    body: section ? String(fields[String(section.path[0])]) : (agent.instructions?.value ?? ''),
    restrictions: [...lists, ...agent.restrictions].filter((field) => !isList(field) && field !== readOnly),
    obeys: ['tools', 'denied-tools', ...(readOnly?.idle ? [] : (['read-only'] as const))],
    own: { ...origin, agent },
  };
}

function readCommand(
  place: CommandPlace,
  { stem, fields }: PartFile,
  table: ToolTable,
  reader: Reader,
): Omit<Translated, 'opaque'> {
  const { body = '', tools, ...header } = place.read(reader.source(fields), reader);
  const list = tools === undefined ? undefined : restrictionIn('tools', tools);
  const limits = inCommonNames(list ? [{ path: ['tools'], value: list }] : [], table, reader);
  const manual = { path: [], value: { kind: 'manual-only' }, derived: true } as const;
  return {
    id: stem,
    header:
      typeof header.agent === 'string' && !BUILT_IN.test(header.agent)
        ? { ...header, agent: subagentId(header.agent) }
        : header,
    body,
    restrictions: place.isManual ? [...limits, manual] : limits,
    obeys: place.obeys ?? [],
  };
}

export function translatePart(place: PartPlace, file: PartFile, table: ToolTable): Translated {
  const reader = new Reader(nameOf(file.stem) === file.stem ? file.stem + place.ending : file.stem);
  const part =
    place.kind === 'command' ? readCommand(place, file, table, reader) : readSubagent(place, file, reader);
  // Fails closed: a setting that was left, and that looks like a restriction, counts as one.
  const left = reader.rest().map((one) => ({
    one,
    limit:
      one.impact === undefined &&
      one.value !== undefined &&
      foreignRestrictionIn(String(one.path.at(-1)), one.value),
  }));
  return {
    ...part,
    header: compact(part.header) as Fields,
    restrictions: [
      ...part.restrictions,
      ...left.flatMap(({ one, limit }) => (limit ? { path: one.path, value: limit } : [])),
    ],
    opaque: left.flatMap(({ one, limit }) => (limit ? [] : one)),
  };
}

export const textOfPart = ({ header, body }: Translated): string =>
  Object.keys(header).length > 0 || body.startsWith('---') ? writeFrontmatter(header, `\n${body}`) : body;

export const syntaxOf = (place: PartPlace): CommandPlace['file'] =>
  place.kind === 'command' ? place.file : (place.format.file as CommandPlace['file']);
