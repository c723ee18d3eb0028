// The files that hooks and local servers run.
import { nameOf, parentOf, resolvePath } from '../../internal/files/folder.ts';
import type { Tree, TreeEntry } from '../../internal/files/tree.ts';
import { textOf } from '../../internal/text/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { AgentFile } from '../../model/opaque.ts';
import { isScript } from '../../model/skills/file-kinds.ts';
import { isProjectClutter, pathsIn } from '../../model/skills/mentions.ts';
import type { Reader } from '../reader.ts';
import { namedFiles, type OwnFiles } from '../skills/shared-files.ts';
import { movedFilesIn, withPluginFiles } from './plugin-files.ts';

const ROOT = /["']?\$(?:\{?\w{1,20}_(?:PROJECT_DIR|PLUGIN_ROOT)\}?|\(git rev-parse [^()]{1,60}\))["']?\//g;

/** A hook's files keep their paths in another tool's project, so any tool's folder may hold them. */
const IN_TOOL_FOLDER = /^\.(claude|codex|gemini|opencode|agents|github\/hooks)\//i;

/** What a command runs: the files that it names, and those that they name. `beside` adds the code next to those. */
function reach(
  tree: Tree,
  command: string,
  own: OwnFiles,
): { named: Set<string>; beside: Set<string>; hidden: string[] } {
  const entries = [...pathsIn(command.replace(ROOT, ' ./'))].flatMap((word) => {
    const path = resolvePath(word);
    return (
      (path && (tree.withheldAt(path)?.ignored ? { ...tree.withheldAt(path), path } : tree.find(path))) || []
    );
  }) as TreeEntry[];
  // The rest of a project is not the agent's, though a script may speak of it.
  const isOwn = (path: string): boolean => own.isPlugin || IN_TOOL_FOLDER.test(path);
  const textAt = (path: string): string => textOf(tree.content(path)) ?? '';
  const direct = entries.filter(
    ({ kind, path }) => kind === 'file' && (isOwn(path) || isScript(path, textAt(path))),
  );
  const isCalled = ({ path }: TreeEntry): boolean =>
    direct.some(
      (script) =>
        script.path === path ||
        (parentOf(script.path) === parentOf(path) &&
          isScript(path, '') &&
          textAt(script.path).includes(nameOf(path))),
    );
  const canTake = (entry: TreeEntry): boolean =>
    !isProjectClutter(entry.path) &&
    !/^hooks\/hooks\.json$|(^|\/)skill\.md$/i.test(entry.path) &&
    (isOwn(entry.path) || isCalled(entry));
  const starts = direct.map(({ path }) => path);
  const found = namedFiles(tree, starts, canTake, false);
  const named = own.isPlugin
    ? withPluginFiles(tree, found)
    : new Set([...found, ...movedFilesIn(tree, command)]);
  return {
    named,
    beside: new Set([...namedFiles(tree, starts, canTake, true), ...named]),
    hidden: entries.flatMap(({ ignored, path }) => (ignored ? path : [])),
  };
}

/** For each command, its files. Code beside a script counts, unless it is only another command's own. */
export function filesRunBy(
  tree: Tree,
  commands: readonly string[],
  own: OwnFiles,
  reader: Reader,
): (readonly AgentFile[])[] {
  const reached = new Map([...new Set(commands)].map((command) => [command, reach(tree, command, own)]));
  const owned = new Set([...reached.values()].flatMap(({ named }) => [...named]));
  const message = 'a hook or a server runs it, so it goes only where they do';
  for (const path of new Set([...reached.values()].flatMap(({ beside }) => [...beside]))) {
    if (!tree.isUsed(path)) reader.leave({ path: [path], impact: 'none', message, onlyElsewhere: true });
    tree.use(path);
  }
  for (const path of new Set([...reached.values()].flatMap(({ hidden }) => hidden)))
    reader.leave({
      path: [path],
      impact: 'breaks',
      message: 'a hook or a server runs it, but git ignores it, so it stays where it is',
    });
  return commands.map((command) => {
    const { named, beside = [], hidden = [] } = reached.get(command) ?? {};
    return [
      ...[...beside]
        .filter((path) => named?.has(path) || !owned.has(path))
        .map((name) => ({ name, content: () => tree.content(name), mode: () => tree.mode(name) })),
      ...hidden.map((name) => ({ name, content: () => tree.peekText(name) ?? '', staysHome: true })),
    ];
  });
}

type Running = Pick<Agent, 'servers' | 'hooks'>;

/** Servers and hooks, each with the files that it runs. */
export function withFilesRun(
  tree: Tree,
  { servers, hooks }: Running,
  own: OwnFiles,
  reader: Reader,
): Running {
  // What only one person has runs from their own files.
  const commands = [...servers, ...hooks].map(({ value, staysHome }) =>
    staysHome ? '' : [value.command, ...(('args' in value && value.args) || [])].join(' '),
  );
  const files = filesRunBy(tree, commands, own, reader);
  const withFiles = <Field extends Running['servers' | 'hooks'][number]>(
    field: Field,
    index: number,
  ): Field => ({
    ...field,
    value: { ...field.value, files: () => files[index] ?? [] },
  });
  return {
    servers: servers.map(withFiles),
    hooks: hooks.map((hook, index) => withFiles(hook, servers.length + index)),
  };
}
