// What a folder holds besides the files that its format read.
import { IGNORED_NOTE } from '../../internal/files/git-ignore.ts';
import type { Tree, TreeEntry } from '../../internal/files/tree.ts';
import { quote } from '../../internal/issues/index.ts';
import { textOf } from '../../internal/text/index.ts';
import { once } from '../../internal/values/index.ts';
import type { ReadResult } from '../../kit/format.ts';
import type { Origin } from '../../kit/role.ts';
import { neededFiles } from '../../kit/skills/needed-files.ts';
import { type Extent, isToolFolder, matters, PACKAGE_MARK } from '../../model/clutter.ts';
import type { AgentFile, Opaque } from '../../model/opaque.ts';
import { isCodeOrDocs, isHidden } from '../../model/skills/file-kinds.ts';
import { sourcedValues } from '../../model/sourced.ts';

/** Outside a package, a folder with more entries, or a larger file, is someone's work. It is named, and not looked into. */
const MAX_ENTRIES = 500;
const MAX_BYTES = 1024 * 1024;

/** A copy without these would let git take what the original hides. */
const GIT_RULES = /(^|\/)\.git(ignore|attributes)$/;

function ignoredPart({ path, ignored }: TreeEntry): Opaque {
  const entry = { path: [path], impact: 'breaks' } as const;
  if (ignored?.name === undefined)
    return { ...entry, message: `${IGNORED_NOTE}; to send it, stop ignoring it` };
  const message = `${IGNORED_NOTE}; to send it, choose the skills "*" and ${quote(ignored.name)}`;
  return { ...entry, message, remedy: { option: 'skills', choices: ['*', ignored.name] } };
}

function pathsAt(tree: Tree, entry: TreeEntry, isPackage: boolean): string[] {
  const isInside = ({ isLink, target }: TreeEntry): boolean => !isLink || target !== undefined;
  let count = 0;
  for (const folder of isPackage ? [] : tree.folders(entry.path, () => true)) {
    count += tree.sizeOf(folder);
    if (count > MAX_ENTRIES) return [];
  }
  const fits = ({ storedAt }: TreeEntry): boolean =>
    isPackage || (tree.folder.stat?.(storedAt).size ?? 0) <= MAX_BYTES;
  return (entry.kind === 'folder' && isInside(entry) ? tree.walk(entry.path, isInside) : [entry])
    .filter((one) => one.kind === 'file' && isInside(one) && !tree.isUsed(one.path) && fits(one))
    .map(({ path }) => path);
}

/** Those of `paths` that may go to the agent's own app: code, documentation, what the app loads, and what those name. */
function chooseFiles(tree: Tree, paths: readonly string[], { extent, loads }: Origin): Set<string> {
  if (extent === 'workplace') return new Set();
  const read = (path: string): string | undefined => textOf(tree.content(path));
  const isVisible = (path: string): boolean =>
    !isHidden(extent === 'package' ? path : path.replace(/^\./, ''));
  const sure = new Set(
    paths.filter((path) => loads?.(path) || (isVisible(path) && isCodeOrDocs(path, read))),
  );
  const rest = paths.filter((path) => !sure.has(path));
  const naming = rest.length > 0 ? [...sure, ...tree.parsed.keys()].map((path) => read(path) ?? '') : [];
  const named = neededFiles(naming.join('\n'), rest, read, false);
  return new Set([...sure, ...named, ...rest.filter((path) => GIT_RULES.test(path))]);
}

/** Whatever the format neither used nor gave a reason for. Only known clutter is harmless. */
export function restOf(tree: Tree, result: ReadResult, left: readonly Opaque[]): Opaque[] {
  const { skills = [], origin = {}, ...parts } = result;
  const { extent = 'project' } = origin;
  const named = [...left, ...skills.flatMap(({ opaque = [] }) => opaque), ...sourcedValues(parts)];
  const explained = new Set(named.map(({ path }) => path[0]));
  const extents: Extent[] = origin.isProjectToo ? [extent, 'project'] : [extent];
  const unused = tree.unused(({ path }) => isToolFolder(path) && extents.some((one) => one !== 'package'));
  // An ignored copy of a part that travels is no loss.
  const ids = new Set(skills.map(({ id }) => id.value));
  const ignored = tree
    .seen()
    .filter(({ path, ignored }) => ignored?.isPart && !explained.has(path) && !ids.has(ignored.name ?? ''));
  for (const { path } of ignored) explained.add(path);

  const entries = unused
    .filter(({ path }) => !explained.has(path))
    .map((entry) => {
      const { path, kind } = entry;
      const isEmpty =
        kind === 'folder' && (tree.sizeOf(entry) === 0 || tree.isUsed(path) || holdsOnlyIgnored(tree, entry));
      const isApart = extent === 'package' && kind === 'folder' && !!tree.file(`${path}/${PACKAGE_MARK}`);
      const isMissed =
        !isEmpty &&
        !isApart &&
        !isCopy(tree, entry) &&
        extents.some((one) => matters(path, one, kind === 'withheld'));
      const isOwn = kind !== 'withheld' && (isMissed || extent === 'package');
      return { entry, isMissed, paths: isOwn && once(() => pathsAt(tree, entry, extent === 'package')) };
    });
  const chosen = once(() =>
    chooseFiles(
      tree,
      entries.flatMap(({ paths }) => (paths ? paths() : [])),
      origin,
    ),
  );
  const fileAt = (name: string): AgentFile => ({
    name,
    content: () => tree.content(name),
    mode: () => tree.mode(name),
    staysHome: !chosen().has(name),
  });
  return [
    ...ignored.map(ignoredPart),
    ...entries.map(
      ({ entry: { path, kind, note }, isMissed, paths }): Opaque => ({
        path: [path],
        file: kind === 'folder' ? `${path}/` : path,
        impact: isMissed ? 'breaks' : 'none',
        message:
          note ??
          (isMissed
            ? 'its app may need it, and agentfmt does not convert it'
            : "it is not part of the agent's definition"),
        ...(paths && { files: once(() => paths().map(fileAt)) }),
      }),
    ),
  ];
}

/** A link to what was read, or another tool's file with the same instructions. */
function isCopy(tree: Tree, { path, kind, target }: TreeEntry): boolean {
  if (target !== undefined) return tree.isUsed(target);
  if (kind !== 'file' || !/(^|\/)(claude|agents|gemini|copilot-instructions)\.md$/i.test(path)) return false;
  const text = tree.peekText(path)?.trim();
  const read = ['CLAUDE.md', 'AGENTS.md']
    .flatMap((name) => tree.file(name) ?? [])
    .filter((file) => tree.isUsed(file));
  return text === '' || read.some((file) => text === `@${file}` || text === tree.peekText(file)?.trim());
}

/** A folder of parts, each of which has an entry of its own. */
const holdsOnlyIgnored = (tree: Tree, entry: TreeEntry): boolean =>
  /(^|\/)(skills|commands|agents|rules)$/i.test(entry.path) &&
  tree.list(entry.path).every(({ ignored }) => ignored);
