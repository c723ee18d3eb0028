import { parentOf, resolvePath } from '../../internal/files/folder.ts';
import { enforceLimit } from '../../internal/files/limits.ts';
import { isPrivatePath } from '../../internal/files/private-paths.ts';
import type { Tree } from '../../internal/files/tree.ts';
import type { Text } from '../../model/agent.ts';
import type { Extra } from '../../model/source.ts';
import { ValidationError } from '../../validators/index.ts';

/** A stretch of the instructions that comes from another file, and what stood in its place. */
export interface Inclusion {
  readonly shown: string;
  readonly written: string;
  readonly file: string;
  /** The file's own text. */
  readonly source: string;
  /** It is loaded for being there, and not for being named. */
  readonly isRule?: true;
}

/** Claude Code follows imports this far. */
const CLAUDE_HOPS = 4;

/** A code span or a comment, in which an import is inert; or else an import. */
const SPAN_OR_IMPORT = /(`{1,4})[^`].{0,1000}?\1|<!--.{0,1000}?-->|(?<![^\s(*])@((?:\\ |[^\s`]){1,1000})/g;

/** Replaces `@path` imports with the text of their files, each file once. A later mention stays as it is. */
export class Importer {
  /** The files that were imported. */
  readonly parts: Text[] = [];
  /** The imports that were not followed. */
  readonly extras: Extra[] = [];
  readonly #tree: Tree;
  readonly #seen = new Set<string>();

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  has(file: string): boolean {
    return this.#seen.has(file);
  }

  /** `text` is that of `file`, which lies `depth` imports away from a file that Claude Code loads by itself. */
  expand(file: string, text: string, depth = 0): { text: string; inclusions: Inclusion[] } {
    this.#seen.add(file);
    const inclusions: Inclusion[] = [];
    let closer: RegExp | undefined;
    const lines = text.split('\n').map((written) => {
      if (closer) {
        if (closer.test(written)) closer = undefined;
        return written;
      }
      closer = closerFor(written);
      const known = this.parts.length;
      const shown = closer || !written.includes('@') ? written : this.#expandLine(file, written, depth);
      const imported = this.parts[known];
      if (imported)
        inclusions.push({ shown, written, file: String(imported.path[0]), source: imported.value });
      return shown;
    });
    return { text: lines.join('\n'), inclusions };
  }

  /** An import alone on its line gives way to the file. One in a sentence stays as a name, and the file follows. */
  #expandLine(file: string, line: string, depth: number): string {
    const texts: string[] = [];
    const sentence = line.replace(SPAN_OR_IMPORT, (match, _ticks, word: string | undefined) => {
      const target = word && this.#resolve(file, word.replaceAll('\\ ', ' '));
      const text = target && this.#load(target, depth + 1);
      if (!target || text === undefined) return match;
      texts.push(text);
      return match === line.trim() ? '' : match.slice(1);
    });
    return texts.length === 0 ? line : [sentence.trim() && sentence, ...texts].filter(Boolean).join('\n\n');
  }

  #resolve(from: string, word: string): string | undefined {
    // A sentence may end right after the path.
    const bare = word.replace(/(#[\w-]*)?[.,;:!?)*]{0,4}$/, '');
    const refuse = (why: string): undefined => {
      this.extras.push({
        path: [from],
        message: `the import @${bare.slice(0, 200)} was not followed, since ${why}`,
      });
    };
    const path = resolvePath(bare, parentOf(from));
    if (path === undefined) return refuse('it leaves the folder');
    if (isPrivatePath(path)) return refuse('the file is private');
    const entry = path ? this.#tree.find(path) : undefined;
    if (entry?.kind === 'file') return entry.path;
    if (entry) return refuse(entry.note ?? 'it names a folder');
    // Without a file, most words after an @ are people or packages.
    return /^\.|\.(md|txt|json)$/i.test(bare) ? refuse('there is no such file') : undefined;
  }

  #load(file: string, depth: number): string | undefined {
    if (this.#seen.has(file)) return undefined;
    enforceLimit('importDepth', depth, [file]);
    const text = this.#textOf(file);
    if (text === undefined) return undefined;
    const tooDeep =
      depth > CLAUDE_HOPS ? `, though Claude Code follows only ${CLAUDE_HOPS} imports in a row` : '';
    this.parts.push({ value: text, path: [file], change: `imported into the instructions${tooDeep}` });
    return this.expand(file, text, depth).text.trimEnd();
  }

  /** Undefined for a file that is no text, such as an image, which is then reported as unused. */
  #textOf(file: string): string | undefined {
    try {
      return this.#tree.text(file);
    } catch (error) {
      if (error instanceof ValidationError && error.issues[0]?.code === 'encoding') return undefined;
      throw error;
    }
  }
}

/** What ends the code block or the comment that a line opens, if it opens one. */
function closerFor(line: string): RegExp | undefined {
  const [, fence] = /^\s*(?:[-*>] |\d+\. )?(`{3,}(?=[^`]*$)|~{3,})/.exec(line) ?? [];
  if (fence) return new RegExp(`^[\\s>]*${fence[0]}{${fence.length},}\\s*$`);
  return /^\s*<!--/.test(line) && !line.includes('-->') ? /-->/ : undefined;
}
