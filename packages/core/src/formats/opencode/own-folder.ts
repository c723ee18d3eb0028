// People keep OpenCode's own folder, `~/.config/opencode`, in a repository. It has at its root what a project has in `.opencode`.
import type { Tree } from '../../internal/files/index.ts';
import { peekAtKeys } from '../../internal/frontmatter/index.ts';
import { oncePerCall } from '../../internal/values/index.ts';

const PARTS = ['agent', 'agents', 'command', 'commands'];

/** So many files of each folder show whose they are. */
const SAMPLE = 20;

/** A project may keep much code under such a name, and parts lie near the top. */
const DEPTH = 4;

/** Detection, the reader and the limits all ask, and the answer takes a read of many files. */
export const isOwnFolder = (tree: Tree): boolean => oncePerCall([isOwnFolder, tree], () => hasOwnParts(tree));

function hasOwnParts(tree: Tree): boolean {
  if (!tree.file('opencode.json', 'opencode.jsonc')) return false;
  // Beside a project's own parts, `agents` and `commands` are more likely what the project makes.
  const isProject = PARTS.some((folder) => tree.find(`.opencode/${folder}`));
  const files = (isProject ? ['agent', 'command'] : PARTS).flatMap((folder) =>
    tree
      .walk(folder, ({ path }) => path.split('/').length < DEPTH)
      .filter(({ kind, name }) => kind === 'file' && /\.md$/i.test(name))
      .slice(0, SAMPLE)
      .map(({ path }) => {
        const text = tree.peekText(path) ?? '';
        const keys = peekAtKeys(text);
        return { folder, keys, isPart: keys.has('description') || text.includes('$ARGUMENTS') };
      }),
  );
  // Claude Code has the folders whose names are plural too, and a project may keep its own pages on agents.
  const hasClaudes = files.some(
    ({ keys }) => keys.has('allowed-tools') || /^["'[\s-]*[A-Z]/.test(keys.get('tools') ?? ''),
  );
  return files.some(
    ({ folder, keys, isPart }) =>
      ['mode', 'permission', 'subtask'].some((key) => keys.has(key)) ||
      (isPart && (!folder.endsWith('s') || (folder === 'commands' && !hasClaudes))),
  );
}
