import { listWords } from '../../internal/text/index.ts';
import { valueAt } from '../../internal/values/index.ts';
import { isOneApp, offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { kindsUsed, type ToolKind, toolsNamed } from '../../model/needs/find.ts';
import { guessedTools, usualMeaning } from '../../model/permissions/common-tools.ts';
import { callsOf, meanings } from '../../model/permissions/meaning.ts';
import { allows, type Tool } from '../../model/permissions/permission.ts';
import { findRestriction } from '../../model/permissions/restrictions.ts';
import { isScript } from '../../model/skills/file-kinds.ts';

const DOES: Readonly<Record<ToolKind, string>> = {
  read: 'read and search files',
  edit: 'change and create files',
  shell: 'run commands',
  web: 'fetch and search the web',
};

/** The key of the target's list of tools, where a person has yet to fill it. */
export function listToFill(out: Writer): string | undefined {
  const key = offersOf(out.target)?.grantsToolsAt;
  if (!key || out.base || out.options.allTools || isOneApp(out.source, out.target)) return undefined;
  return valueAt(out.supply, [key]) === undefined ? key : undefined;
}

/** Where a person grants each tool, a step for each kind that the agent had and uses. */
export function askForTools(agent: Agent, out: Writer): void {
  const key = listToFill(out);
  if (!key) return;
  const { toolMap = {} } = out.options;
  const table = out.source.tools ?? guessedTools;
  const list = findRestriction(agent.restrictions, 'tools');
  if (list?.value.tools.every((name) => Object.hasOwn(toolMap, name))) return;

  const permissions = meanings(agent.restrictions, table);
  // A tool that is allowed for some calls is still one to grant.
  const limits = { permissions: permissions.filter(({ match }) => match === undefined) };
  const texts = [agent.instructions, ...[...agent.rules, ...agent.skills].map(({ text }) => text)].flatMap(
    (text) => text?.value ?? [],
  );
  const hasScripts = agent.skills.some(({ files }) =>
    files.some(({ value }) => value.isNeeded && isScript(value.name, '')),
  );
  const used = new Set<ToolKind>([
    ...kindsUsed([...texts, ...agent.routines.flatMap(({ value }) => value.prompt ?? [])]),
    // A script is saved from its section before it is run.
    ...(hasScripts ? (['shell', 'edit'] as const) : []),
  ]);
  const ask = (subject: string, work: string): void =>
    out.needStep(list?.path ?? [key], `${out.target.label} has only the tools that are granted to it`, {
      kind: 'grant-tools',
      subject,
      text: `Grant it the tools to ${work}.`,
    });
  const had = (tool: Tool): boolean => allows(limits, tool) !== 'deny';
  for (const kind of Object.keys(DOES) as ToolKind[])
    if ((list || used.has(kind)) && (had(kind) || (kind === 'read' && had('search')))) ask(kind, DOES[kind]);
  // A server's tools, and those that we do not know, are of no kind. Their names mean nothing in the target.
  const others = list?.value.tools.filter(
    (name) =>
      !Object.hasOwn(toolMap, name) &&
      // One of a known group, such as `execute/runTask`, comes with its kind.
      !usualMeaning(name.split('/', 1)[0] ?? '') &&
      toolsNamed(name, ['ask', 'todo', 'notebook']).length === 0 &&
      callsOf(name, table).some(({ tool }) => /^(mcp|other):/.test(tool)),
  );
  if (others?.length) ask('other', `do the work of ${listWords(others)}`);
}
