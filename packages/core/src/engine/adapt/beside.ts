// An output that goes into its source's own folder holds only what the target's app would otherwise lack there.

import { type FileMap, isFileContent } from '../../internal/files/folder.ts';
import { overlay } from '../../internal/files/overlay.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { textOf } from '../../internal/text/index.ts';
import { equal, type Fields, once } from '../../internal/values/index.ts';
import { holds, type Loads, offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import type { AgentHook } from '../../model/parts.ts';
import { commonTools } from '../../model/permissions/common-tools.ts';
import { permissionsOf } from '../../model/permissions/meaning.ts';
import { headerValue, SKILL_FILE } from '../../model/skills/skill-file.ts';
import { type Sourced, sourcedValues, type Text } from '../../model/sourced.ts';
import { mapWords } from './maps.ts';

const loadsOf = ({ target: { role } }: Writer): Loads | undefined =>
  role.kind === 'runnable' ? role.loads : undefined;

/** Whether the target's app loads a file of the source where it is. */
export function isLoaded(file: unknown, out: Writer): boolean {
  const [tree, loads] = [out.beside, loadsOf(out)];
  if (!tree || !loads) return false;
  return (
    loads.files.test(String(file)) ||
    (/^[^/]+\.md$/i.test(String(file)) && loads.instructions(tree).includes(String(file)))
  );
}

/** The files of the instructions that its app gets, under their own names or as copies. */
function filesSeen(
  { path: [main], pieces = [] }: Text,
  tree: Tree,
  loads: Loads,
  out: Writer,
): { seen: Set<string>; copies: boolean } {
  const textAt = (file: string): string | undefined =>
    (tree.file(file) && tree.peekText(file)?.trim()) || undefined;
  const loaded = new Set(loads.instructions(tree).map(textAt));
  const files = new Set(pieces.map(({ file }) => file));
  const seen = new Set(
    [...files].filter((file) => isLoaded(file, out) || (textAt(file) && loaded.has(textAt(file)))),
  );
  // Several tools load this file. Copilot shows it twice unless it is the source's own to the byte, and has no import.
  const wouldLoad = (): boolean =>
    loads
      .instructions(tree.afresh(overlay(tree.folder, { files: { [loads.file]: '' } })))
      .includes(loads.file);
  const copies =
    /\.md$/i.test(String(main)) &&
    loaded.size === 0 &&
    !seen.has(String(main)) &&
    !tree.find(loads.file) &&
    !pieces.some(({ file, imports }) => file === main && imports?.length) &&
    wouldLoad();
  if (copies) seen.add(String(main));
  for (const { file, imports = [] } of loads.followsImports ? pieces : [])
    if (seen.has(file)) for (const imported of imports) seen.add(imported.file);
  return { seen, copies };
}

/** The source's main file under the name that the target looks for, where it has no instructions of its own. */
export function copiedInstructions({ instructions }: Agent, out: Writer): FileMap {
  const [tree, loads] = [out.beside, loadsOf(out)];
  if (!tree || !loads || !instructions || !filesSeen(instructions, tree, loads, out).copies) return {};
  const { path } = instructions;
  const text = tree.text(String(path[0]));
  const message = `with its words replaced, ${loads.file} is no longer a copy of it, so a tool that loads both gets it twice`;
  if (mapWords(text, out) !== text) out.note({ kind: 'changed', impact: 'loses', path, message });
  return { [loads.file]: mapWords(text, out) };
}

function lackingInstructions(instructions: Text, tree: Tree, loads: Loads, out: Writer): Text | undefined {
  const { seen } = filesSeen(instructions, tree, loads, out);
  if (seen.size === 0) return instructions;
  const message = `${out.target.label} gets only what it does not load from this folder`;
  for (const file of seen) out.note({ kind: 'changed', impact: 'none', path: [file], message });
  const lines = (instructions.pieces ?? []).flatMap(({ file, shown }) => (seen.has(file) ? [] : shown));
  // Sections, such as learnings, were taken out of the text and are parts of their own.
  const value = lines
    .filter((line) => instructions.value.includes(line))
    .join('\n')
    .trim();
  return value ? { value: `${value}\n`, path: instructions.path } : undefined;
}

/** A skill that is kept by hand in a folder which the target shares with other tools. It would be listed twice. */
function namesakeOf(
  { kind, id, restrictions = [] }: AgentSkill,
  tree: Tree,
  out: Writer,
): string | undefined {
  if (kind === 'command' || kind === 'subagent' || restrictions.length > 0) return undefined;
  const own = offersOf(out.target)?.skillsAt;
  const shelves = tree
    .list('')
    .flatMap(({ name }) => (name.startsWith('.') && `${name}/skills` !== own ? `${name}/skills` : []));
  return shelves
    .flatMap((shelf) => tree.file(`${shelf}/${id.value}/${SKILL_FILE}`) ?? [])
    .find((file) => isLoaded(file, out));
}

/** A subagent is written anew where the app would read its tools or its model in another way. */
function meansTheSame(part: AgentSkill, { target }: Writer): boolean {
  if (part.kind !== 'subagent') return true;
  const { restrictions = [] } = part;
  return (
    (headerValue(part, 'model') ?? 'inherit') === 'inherit' &&
    restrictions.every(
      ({ value }) =>
        value.kind === 'tools' &&
        equal(permissionsOf(value, commonTools), permissionsOf(value, target.tools ?? commonTools)),
    )
  );
}

/** The text of the JSON files in the target's own folder, where its hooks are. */
function ownSettings(tree: Tree, out: Writer): string {
  const [shelf = ''] = offersOf(out.target)?.skillsAt?.split('/') ?? [];
  const entries = shelf ? [shelf, `${shelf}/hooks`].flatMap((folder) => tree.list(folder)) : [];
  return entries.map(({ path }) => (/\.json$/i.test(path) ? tree.peekText(path) : '')).join('\n');
}

export function withoutLoaded(agent: Agent, out: Writer): Agent {
  const [tree, loads] = [out.beside, loadsOf(out)];
  if (!tree || !loads) return agent;
  const message = `${out.target.label} loads it where it is`;
  const leave = (part: object, ...told: (Sourced<unknown> | undefined)[]): false => {
    for (const field of sourcedValues(part)) out.carry(field, []);
    for (const field of told) if (field) out.change(field, [], undefined, message);
    return false;
  };
  const isLacking = ({ path }: { readonly path: readonly unknown[] }): boolean => !isLoaded(path[0], out);
  const settings = once(() => ownSettings(tree, out));
  // A second copy would fire too.
  const isKeptByHand = ({ command }: AgentHook): boolean =>
    command !== undefined && settings().includes(JSON.stringify(command));
  const skills = agent.skills.map((part): AgentSkill => {
    const home = part.homes?.find((one) => isLoaded(one, out)) ?? namesakeOf(part, tree, out);
    if (!home || !meansTheSame(part, out)) return part;
    leave({ ...part, restrictions: [] });
    const isOwn = part.homes?.includes(home);
    if (part.text)
      out.change(
        part.text,
        [home],
        undefined,
        isOwn ? message : `${out.target.label} loads ${home} in its place`,
        { impact: isOwn ? 'none' : 'loses' },
      );
    return { ...part, isThere: true, homes: [home] };
  });
  return {
    ...agent,
    instructions: agent.instructions && lackingInstructions(agent.instructions, tree, loads, out),
    learnings: agent.learnings.filter((one) => isLacking(one) || leave(one, one.text)),
    rules: agent.rules.flatMap((rule) =>
      isLacking(rule) || leave(rule, rule.text) ? { ...rule, home: undefined } : [],
    ),
    skills,
    servers: agent.servers.filter((field) => isLacking(field) || leave(field, field)),
    hooks: agent.hooks.filter(
      (field) =>
        (isLacking(field) && !isKeptByHand(field.value)) ||
        !holds(out.target, 'hooks') ||
        leave(field, field),
    ),
  };
}

/** The target would lack these texts and hooks, but the source's app loads the target's files as well as its own. */
export function noteDoubles({ instructions, rules, hooks }: Agent, out: Writer): void {
  const { role, label } = out.source;
  if (!out.beside || role.kind === 'card') return;
  for (const field of [...(instructions ? [instructions] : []), ...rules.map(({ text }) => text), ...hooks]) {
    const [file] = out.fates.get(field)?.target ?? [];
    const message = `${label} loads ${file} too, and so gets this twice`;
    if (file && role.loads?.files.test(String(file)))
      out.note({ kind: 'changed', impact: 'loses', path: field.path, message });
  }
}

/** Only settings are merged. Any other file takes the place of one that is there. */
export function noteReplaced(draft: Fields, out: Writer): void {
  for (const [path, value] of out.beside ? Object.entries(draft) : [])
    if (isFileContent(value) && out.beside?.file(path) && out.beside.peekText(path) !== textOf(value))
      out.note({
        kind: 'changed',
        impact: 'loses',
        path: [path],
        message: 'the output takes the place of this file',
      });
}
