import { detect } from '../../convert/detect.ts';
import type { Folder } from '../../internal/files/folder.ts';
import { Tree } from '../../internal/files/tree.ts';
import { ValidationError } from '../../validators/index.ts';
import { readClaude } from './read.ts';

/** Documentation, and files that Claude Code loads as something other than a subagent. */
const OTHER_KINDS =
  /(^|\/)(commands|skills|rules|output-styles)\/|(^|\/)(skill|readme[^/]*|changelog|contributing|licen[cs]e|claude|agents)\.md$/i;

/** The subagent files below a folder that is no agent itself, such as `.claude/agents`. For an agent's folder, none. */
export function findSubagents(folder: Folder): string[] {
  if (detect(folder).format !== 'claude' || holdsAgent(folder)) return [];
  const tree = new Tree(folder);
  // In a project, other Markdown with frontmatter is likely to be its docs.
  const home = ['.claude/agents', 'agents']
    .map((path) => tree.find(path))
    .find((entry) => entry?.kind === 'folder');
  const files = tree
    .walk(home?.path ?? '')
    .filter(({ kind, path }) => kind === 'file' && /\.md$/i.test(path) && !OTHER_KINDS.test(path));
  const paths = files.map(({ path }) => path);
  // Once one is a subagent, the others are listed too, so that each gets a result and none goes missing unnoticed.
  return paths.some((path) => /^\s*---/.test(startOf(tree, path))) ? paths : [];
}

function startOf(tree: Tree, path: string): string {
  const start = tree.content(path).slice(0, 64);
  return typeof start === 'string' ? start : new TextDecoder().decode(start);
}

function holdsAgent(folder: Folder): boolean {
  try {
    readClaude(folder, undefined);
    return true;
  } catch (error) {
    return !(error instanceof ValidationError && error.issues[0]?.code === 'no-agent');
  }
}
