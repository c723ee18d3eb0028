// People keep OpenCode's own folder, `~/.config/opencode`, in a repository. It has at its root what a project has in `.opencode`.
import type { Tree } from '../../internal/files/index.ts';
import { peekAtKeys } from '../../internal/frontmatter/index.ts';

const PARTS = ['agent', 'agents', 'command', 'commands'];

/** So many files show whose they are. */
const SAMPLE = 20;

export function isOwnFolder(tree: Tree): boolean {
  if (!tree.file('opencode.json', 'opencode.jsonc')) return false;
  if ([...PARTS, 'skill', 'skills'].some((folder) => tree.find(`.opencode/${folder}`))) return false;
  const headers = PARTS.flatMap((folder) => tree.walk(folder))
    .filter(({ kind, name }) => kind === 'file' && /\.md$/i.test(name))
    .slice(0, SAMPLE)
    .map(({ path }) => peekAtKeys(tree.peekText(path) ?? ''));
  const isClaudes = (keys: ReadonlyMap<string, string>): boolean =>
    keys.has('allowed-tools') || /^["'[\s-]*[A-Z]/.test(keys.get('tools') ?? '');
  return headers.some((keys) => keys.has('description') || keys.has('mode')) && !headers.some(isClaudes);
}
