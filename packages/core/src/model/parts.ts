// The parts of an agent that run code.
import type { Fields } from '../internal/values/index.ts';
import type { Path } from '../validators/index.ts';
import type { AgentFile } from './opaque.ts';

/** An MCP server: a remote one at `url`, or a local one that `command` starts. */
export interface Server {
  readonly id: string;
  readonly url?: string;
  readonly command?: string;
  readonly args?: readonly string[];
  /** The variables that it needs. Names, never values. */
  readonly env?: readonly string[];
  /** Its other settings, such as `type` and `headers`. Where a value was written out, `${NAME}` stands for it. */
  readonly settings?: Fields;
}

/** Something that runs by itself when an event comes up. */
export interface Hook {
  /** As Claude Code names it, such as `PreToolUse` or `SessionStart`. */
  readonly event: string;
  /** The tools that it is for. By default all. */
  readonly matcher?: string;
  readonly command?: string;
  /** Its other settings, such as `timeout`. */
  readonly settings?: Fields;
  /** Whose input its command expects, and whose answers it gives, such as `gemini`. By default Claude Code's. */
  readonly speaks?: string;
}

/** What only a document can say of a server or a hook. */
interface InDocument {
  /** The place of the map that holds it. */
  readonly home?: Path | undefined;
  /** It is an edit of the base's, and has that one's `home`. */
  readonly isInBase?: boolean | undefined;
  /** It was a plugin's, and has been moved into a project. This is what it was. */
  readonly movedFrom?: Server | Hook | undefined;
  /** The files that it runs. */
  readonly files?: (() => readonly AgentFile[]) | undefined;
}

/** A server, with its place in a document and its files. */
export interface AgentServer extends Server, InDocument {
  /** The values that were written out, by the names that stand for them. They are compared, and never shown. */
  readonly values?: (() => Fields) | undefined;
}

/** A hook, with its place in a document and its files. */
export interface AgentHook extends Hook, InDocument {
  /** In its app it may get other input than it expects, or give an answer that is ignored. */
  readonly isUnsure?: boolean | undefined;
  /** Its app goes on whatever it answers, though other apps let a hook for this event block. */
  readonly cannotBlock?: boolean | undefined;
}

type Place = 'home' | 'files' | 'values' | 'isUnsure' | 'cannotBlock' | 'isInBase' | 'movedFrom';

/** A server or a hook, less what only its document can say. */
export function withoutPlace<Part extends AgentServer | AgentHook>(part: Part): Omit<Part, Place> {
  const { home, files, values, isUnsure, cannotBlock, isInBase, movedFrom, ...plain } = part as Part &
    AgentServer &
    AgentHook;
  return plain as Omit<Part, Place>;
}

/** The names in each `${NAME}` of a value, but for those that Claude Code sets itself. */
export function variablesIn(value: unknown): string[] {
  const names = Array.from(
    (JSON.stringify(value) ?? '').matchAll(/\$\{(?!CLAUDE_)([\w.]+)/g),
    ([, name = '']) => name,
  );
  return [...new Set(names)];
}
