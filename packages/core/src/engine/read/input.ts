import { isZip } from '../../internal/files/bytes.ts';
import {
  asBytes,
  type FileContent,
  type Folder,
  isFileContent,
  looksLikeFolder,
  toFolder,
} from '../../internal/files/folder.ts';
import type { FolderSupport } from '../../internal/files/folder-support.ts';
import type { IsAskedFor } from '../../internal/files/git-ignore.ts';
import { countKeys, parseJson } from '../../internal/files/json.ts';
import { enforceLimit } from '../../internal/files/limits.ts';
import { subFolder } from '../../internal/files/sub-folder.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { decodeText, listWords } from '../../internal/text/index.ts';
import { containerOf, type FormatDefinition, holdsFiles } from '../../kit/format.ts';
import { SKILL_FILE } from '../../model/skills/skill-file.ts';
import { ValidationError } from '../../validators/index.ts';

/** An input, decoded and unpacked, before its format is known. `content` is the file as it was given. */
export type Input = Content & {
  /** For one agent's file: the project whose limits bind it. */
  readonly project?: Tree;
  /** It is what `readAgent` or `defineAgent` gave, and no document. */
  readonly isData?: true;
};

type Content =
  | {
      readonly kind: 'json';
      readonly document: unknown;
      readonly text?: string;
      readonly content?: FileContent;
    }
  | { readonly kind: 'text'; readonly text: string; readonly content: FileContent }
  | { readonly kind: 'folder'; readonly tree: Tree; readonly isZipped?: true };

export const kindOf = (format: FormatDefinition): Input['kind'] =>
  holdsFiles(format) ? 'folder' : (containerOf(format) as 'json' | 'text');

/** What a format's `detect`, `accept` and `lint` take. */
export function contentOf(input: Input): never {
  return (
    input.kind === 'folder' ? input.tree : input.kind === 'text' ? input.text : input.document
  ) as never;
}

export function requireKind(format: FormatDefinition, kind: Input['kind']): void {
  if (kindOf(format) === kind) return;
  const found = { folder: 'a folder', text: 'a single file', json: 'a JSON document' }[kind];
  throw new ValidationError([issueAt('wrong-type', [], `expected ${format.label}, found ${found}`)]);
}

interface LoadOptions {
  /** The format that the user named. */
  readonly named?: FormatDefinition | undefined;
  readonly fileName?: string;
  readonly isAskedFor?: IsAskedFor;
}

/** Refuses a folder or a zip where each format is one JSON document. */
function requireFolders(formats: readonly FormatDefinition[], named?: FormatDefinition): FolderSupport {
  const support = formats.find(({ folders }) => folders)?.folders;
  if (support) return support;
  if (named) requireKind(named, 'folder');
  const ids = listWords(formats.map(({ id }) => id));
  throw new ValidationError([
    issueAt('no-agent', [], `a folder or a zip holds no agent for ${ids}; give the agent's own file`),
  ]);
}

/** Throws a `ValidationError` where it cannot be decoded. */
export function loadInput(formats: readonly FormatDefinition[], given: unknown, options: LoadOptions): Input {
  const { named, fileName = '', isAskedFor } = options;
  const folders = (): FolderSupport => requireFolders(formats, named);
  const open = (folder: Folder): Tree => folders().open(folder, isAskedFor);
  const asFolder = (files: object): Input => ({ kind: 'folder', tree: open(toFolder(files)) });
  const input = asBytes(given);
  if (!isFileContent(input)) {
    const isObject = typeof input === 'object' && input !== null;
    const { member } = (isObject && looksLikeFolder(input) ? input : {}) as Partial<Folder>;
    if (isObject && 'list' in input && member !== undefined)
      return { ...loadInput(formats, member, options), project: folders().open(input as Folder) };
    if (isObject && (looksLikeFolder(input) || (named && holdsFiles(named)))) return asFolder(input);
    countKeys(input);
    return { kind: 'json', document: input };
  }
  enforceLimit('fileSize', input.length);
  if (typeof input !== 'string' && isZip(input))
    return { kind: 'folder', tree: open(folders().unzip(input)), isZipped: true };
  const isSkill = fileName.toLowerCase() === SKILL_FILE.toLowerCase();
  if (isSkill && (!named || holdsFiles(named))) return asFolder({ [SKILL_FILE]: input });
  const text = decodeText(input);
  const isJson = named
    ? kindOf(named) === 'json'
    : /^\s*([{[]|\/[/*])/.test(text) && !/\.toml$/i.test(fileName);
  try {
    if (isJson) return { kind: 'json', document: parseJson(text), text, content: input };
  } catch (error) {
    // An app's settings may have comments, and hold its agents.
    const holdsAgents = (one: FormatDefinition): boolean =>
      kindOf(one) === 'text' && Boolean(one.project?.members?.(text as never, { path: fileName })?.length);
    if (named || !formats.some(holdsAgents)) throw error;
  }
  return { kind: 'text', text, content: input };
}

/** Zipping a folder puts all that it holds one level down. Undefined for any other input. */
export function unwrap(input: Input): Input | undefined {
  if (input.kind !== 'folder' || !input.isZipped) return undefined;
  const [only, ...others] = input.tree.list('');
  if (only?.kind !== 'folder' || others.length > 0) return undefined;
  return { ...input, tree: input.tree.afresh(subFolder(input.tree.folder, only.path)) };
}

/** A tree remembers what was used, which would change the next reading. So each reading gets its own. */
export const afresh = (input: Input): Input =>
  input.kind === 'folder' ? { ...input, tree: input.tree.afresh() } : input;
