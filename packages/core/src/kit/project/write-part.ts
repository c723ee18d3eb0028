// One command or subagent, in its app's own file. Where it has such a file already, only what differs changes.
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { compact, equal, type Fields, keysOf } from '../../internal/values/index.ts';
import { type Agent, type AgentSkill, createAgent } from '../../model/agent.ts';
import { commonTools } from '../../model/permissions/common-tools.ts';
import { restrictionIn } from '../../model/permissions/settings.ts';
import { changesBehaviour } from '../../model/skills/losses.ts';
import { asText } from '../../model/skills/skill-file.ts';
import type { Text } from '../../model/sourced.ts';
import { mergeText } from '../../model/text/merge-text.ts';
import type { Impact, Path, ReportEntry } from '../../validators/index.ts';
import { Reader } from '../reader.ts';
import type { FormatFacts } from '../role.ts';
import { Writer } from '../writer.ts';
import type { CommandPlace, PartPlace, ProjectWriter, SubagentPlace } from './app.ts';
import { syntaxOf, type Translated, textOfPart, translatePart } from './translate-part.ts';
import { withoutValues } from './values.ts';

/** What a one-agent format's writer takes a subagent to come from. */
const SUBAGENT: FormatFacts = {
  id: 'subagent',
  label: 'a subagent',
  role: { kind: 'runnable', expresses: [] },
  container: 'text',
  tools: commonTools,
};

interface Spelt {
  readonly fields: Fields;
  /** Their paths start inside the file. */
  readonly notes: readonly ReportEntry[];
}

/** Restrictions are left to the check of the output. */
function lostKeys(header: Fields, isKept: (key: string) => boolean, label: string): ReportEntry[] {
  return Object.entries(header).flatMap(([key, value]): ReportEntry | [] => {
    if (isKept(key) || key === 'name' || (restrictionIn(key, value) && key !== 'allowed-tools')) return [];
    const isMinor = /^(color|argument-hint)$|tools$/i.test(key) || value === 'inherit';
    const impact: Impact = changesBehaviour(key, value) ? 'breaks' : isMinor ? 'none' : 'loses';
    return { kind: 'dropped', impact, path: [key], message: `${label} has no place for it` };
  });
}

function spellCommand(place: CommandPlace, text: string, out: Writer): Spelt {
  const { data, body } = readFrontmatter(text);
  const fields = compact(place.write({ ...data, body: body.replace(/^\n/, '') })) as Fields;
  const reader = new Reader();
  const again = place.read(reader.source(fields), reader);
  const lost = lostKeys(data, (key) => again[key] !== undefined, out.target.label);
  const message = place.problem?.(body);
  return {
    fields,
    notes: message ? [...lost, { kind: 'changed', impact: 'breaks', path: [], message }] : lost,
  };
}

function spellSubagent(
  { format }: SubagentPlace,
  text: string,
  {
    id,
    more,
    old,
  }: { readonly id: string; readonly more: Agent['restrictions']; readonly old: Translated | undefined },
  out: Writer,
): Spelt {
  const agentOf = (source: string, others: Agent['restrictions'] = []): Agent => {
    const { data, body } = readFrontmatter(source);
    const at = (key: string, value = asText(data[key])): Text | undefined =>
      value ? { value, path: [key] } : undefined;
    const restrictions = Object.entries(data).flatMap(([key, setting]) => {
      const value = restrictionIn(key, setting);
      return value ? { value, path: [key] } : [];
    });
    return createAgent({
      name: at('name', asText(data.name) || id),
      description: at('description'),
      model: data.model === 'inherit' ? undefined : at('model'),
      instructions: at('body', body.replace(/^\n/, '')),
      restrictions: [...restrictions, ...others],
    });
  };
  const agent = agentOf(text, more);
  const own = new Writer({
    source: SUBAGENT,
    target: format,
    options: { dropRestrictions: out.options.dropRestrictions },
    base: old?.own && { ...old.own, echo: agentOf(textOfPart(old)) },
    clock: () => '',
  });
  const fields = compact(format.write(agent, own)) as Fields;
  const fates = [agent.description, agent.model].flatMap((field): ReportEntry | [] => {
    const { kind, message = '' } = (field && own.fates.get(field)) ?? {};
    const remedy =
      field === agent.model && ({ remedy: { option: 'modelMap', choices: [field?.value ?? ''] } } as const);
    return field && (kind === 'dropped' || kind === 'shortened')
      ? { kind, impact: 'loses', path: field.path, message, ...remedy }
      : [];
  });
  const isTaken = (key: string): boolean => key === 'description' || key === 'model';
  const notes = own.notes.map((note) =>
    note.kind === 'defaulted' ? { ...note, kind: 'changed' as const } : note,
  );
  return {
    fields,
    notes: [...fates, ...notes, ...lostKeys(readFrontmatter(text).data, isTaken, format.label)],
  };
}

/** What a part had in this app, if anything: the text of its file, or the fields of its entry in the settings. */
interface Start {
  readonly stem: string;
  readonly written: string | undefined;
  readonly fields: Fields | undefined;
}

/** A part's fields in its app, and those that it `had`. */
interface PartFields {
  readonly fields: Fields;
  readonly had: Fields | undefined;
}

export function partFields(
  place: PartPlace,
  part: AgentSkill & { readonly text: Text },
  { stem, written, fields: given }: Start,
  agent: Agent,
  out: ProjectWriter,
): PartFields {
  const had = written === undefined ? given : syntaxOf(place).parse(written, new Reader());
  const old = had && translatePart(place, { stem, path: [], fields: had }, out.target.tools ?? commonTools);
  // Its own file has those already that its text cannot say.
  const more = (part.restrictions ?? []).filter(
    (field) =>
      (field.value.kind === 'rules' || field.value.kind === 'manual-only') &&
      !(had && (out.isOwnApp || out.isKept(field))),
  );
  const spell = (text: string, others: Agent['restrictions']): Spelt =>
    place.kind === 'command'
      ? spellCommand(place, text, out)
      : spellSubagent(place, text, { id: part.id.value, more: others, old }, out);
  const isUnchanged = old && more.length === 0 && textOfPart(old) === part.text.value;
  const [before, after] = isUnchanged
    ? []
    : [old && spell(textOfPart(old), []), spell(part.text.value, more)];

  const said = new Set(before?.notes.map(({ message }) => message));
  const placeOf = (path: Path): Path => (path[0] === part.text.path[0] ? path : [...part.text.path, ...path]);
  for (const { gain, ...note } of after?.notes.filter(({ message }) => !said.has(message)) ?? [])
    out.note({ ...note, path: placeOf(note.path), ...(gain && { gain: { ...gain, part: part.id.value } }) });

  if (place.kind === 'subagent' && place.step && !had)
    out.needStep(part.text.path, 'a new subagent does not run at once', place.step);

  const changed = keysOf(after?.fields ?? {}, before?.fields ?? {}).filter(
    (key) => !equal(before?.fields[key], after?.fields[key]),
  );
  // A file that is copied goes without the values that it has written out.
  const kept = out.isOwnApp && part.baseId === undefined ? withoutValues(had) : had;
  // The lines of a text that were not edited keep the file's own spelling.
  const edited = (key: string): unknown => {
    const [own, was, now] = [kept, before?.fields, after?.fields].map((fields) => fields?.[key]);
    return typeof own === 'string' && typeof was === 'string' && typeof now === 'string'
      ? mergeText(own, was, now)
      : now;
  };
  const merged = { ...kept, ...Object.fromEntries(changed.map((key) => [key, edited(key)])) };
  const fields = compact(
    (place.kind === 'subagent' && place.finish?.(merged, agent, out, !had)) || merged,
  ) as Fields;
  return { fields, had };
}

export function printPart(
  place: PartPlace,
  { fields, had }: PartFields,
  written: string | undefined,
): string {
  const { print } = syntaxOf(place);
  if (written === undefined || !had) return print(fields);
  return equal(fields, had) ? written : print(fields, { text: written, fields: had, isUpdate: true });
}
