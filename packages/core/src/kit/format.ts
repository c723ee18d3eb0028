import type { Folder } from '../internal/files/folder.ts';
import { type FolderSupport, folderSupport } from '../internal/files/folder-support.ts';
import type { Tree } from '../internal/files/tree.ts';
import type { Shape } from '../internal/issues/index.ts';
import type { Fields } from '../internal/values/index.ts';
import type { Agent } from '../model/agent.ts';
import type { Restriction } from '../model/permissions/restrictions.ts';
import type { Sourced } from '../model/sourced.ts';
import type { Finding, Issue, Path } from '../validators/index.ts';
import type { Reader } from './reader.ts';
import type { Container, FormatFacts, Origin } from './role.ts';
import type { Source } from './source.ts';
import type { Writer } from './writer.ts';

/** The surest format wins. Where two are as sure and would read an agent's tools differently, the user is asked. */
export type Confidence = 'certain' | 'likely' | 'possible';

/** What `read` gives: any part of an agent. */
export type ReadResult<Layout = unknown> = Partial<Agent> & { readonly origin?: Origin<Layout> };

/** The file that a text format edits. Unless it `isUpdate`, it is the input itself, and may be repaired. */
export interface PrintBase {
  readonly text: string;
  readonly fields: Fields;
  readonly isUpdate: boolean;
}

/** An option that takes one of a few values. The first is its default. */
export interface Choice {
  readonly option: string;
  readonly label: string;
  readonly values: readonly string[];
}

/** One of the agents that a folder stands for. */
export interface Member {
  /** From the folder's root. */
  readonly path: string;
  readonly name: string;
  /** Absent where the folder only points at it, and `problem` says why. */
  readonly input?: Folder | string | Uint8Array;
  readonly problem?: string;
}

/** A finding that may know its own place, as one in a Markdown body must. Both count from 1. */
export type LintFinding = Finding & {
  readonly line?: number;
  readonly column?: number;
  /** From `project.lint`: the name of the one agent that it concerns. */
  readonly member?: string;
};

/** One repair: the value at `path` becomes `value`, or is removed if that is `undefined`. A text file is one value. */
export interface Fix {
  readonly path: Path;
  readonly value: unknown;
  /** What was done: "put in quotes". */
  readonly change: string;
  /** In a Markdown text, the frontmatter's key that it concerns. */
  readonly key?: string;
}

/** For the compiler alone: write `types: {} as { output: MyDocument }`. */
export interface FormatTypes {
  /** By default what `write` returns, or what the container holds. */
  readonly output?: unknown;
  /** By default any part of what `write` returns. */
  readonly supply?: unknown;
  /** Options of its own, which its writer finds in `out.options`. */
  readonly options?: object;
}

/** What `detect`, `accept` and `lint` look at. */
type Input<Kind> = Kind extends 'json' ? Fields : Kind extends 'text' ? string : Tree;

/** How a text format's file is named, read and printed. */
export interface FileSyntax {
  /** What its name ends in. By default `.json`, `.md`, nothing or `.zip`, by container. */
  readonly extension?: string;
  /** For a text: its fields, in the form that `write` returns. */
  parse?(text: string, reader: Reader): Fields;
  /** For a text: the file. With a base, it should change only the lines that differ. */
  print?(draft: Fields, base?: PrintBase): string;
  /** For a folder: a file of settings that is not JSON, as the smallest edit of `old`. Undefined for one that is. */
  printAt?(path: string, settings: Fields, old: string): string | undefined;
}

/** What is wrong with a document. */
export interface Checks<Kind extends Container = Container, Layout = unknown> {
  /** Refuses an input with a `ValidationError`, before it is read. For JSON, it may return a repaired copy. */
  accept?(input: Input<Kind>, reader: Reader): unknown;
  /** What the spec or the real consumer refuses in a finished draft. */
  errors?(draft: Fields): readonly Issue[];
  /** What `validate` says. Outside JSON, it adds what reading noticed in other places. */
  lint?(input: Input<Kind>, read: () => ReadResult<Layout>): readonly LintFinding[];
  /** The repairs for the findings that have one right answer. They are not made if they would change a restriction. */
  fix?(input: Input<Kind>, read: () => ReadResult<Layout>): readonly Fix[];
}

/** How its app keeps agents in a folder, beside other agents and other tools' files. */
export interface InProject<Kind extends Container = Container> {
  /** The folders in which a project keeps such files, such as `.claude/agents`. */
  readonly homes?: readonly string[];
  /** For an app that names an agent by its file's whole path: the name that stands for the file's own. */
  nameAt?(path: string): string | undefined;
  /** For a folder or a file that holds several agents, and none of its own. */
  members?(input: Input<Kind>, where: { readonly path: string }): readonly Member[] | undefined;
  /** For a text: the agents of a project, given those in its files. Its settings may add some, or restrict them. */
  withSettings?(members: readonly Member[], tree: Tree): readonly Member[];
  /** The limits that its app's settings set in a project. They bind every agent there, whatever its format. */
  limits?(tree: Tree, reader: Reader): readonly Sourced<Restriction>[];
  /** Whether a conversion needs this project, as `out.project`, though the project may set no limit. */
  matters?(tree: Tree): boolean;
  /** What `validate` says of a folder that stands for several agents. `paths` are those of this format's. */
  lint?(folder: Tree, paths: readonly string[]): readonly LintFinding[];
  /** The repairs for those findings. */
  fix?(folder: Tree): readonly Fix[];
}

/** The fields that `supply` may set. Others are refused where they look misspelt, or `isClosed` is set. */
export interface SupplyRules<Layout = unknown> {
  readonly shape: Shape;
  readonly isClosed?: boolean;
  /** Objects whose other keys depend on one of them, so that supplying that key starts the object afresh. */
  readonly variants?: Readonly<Record<string, string>>;
  /** Gives `supply` the form of a draft. By default it has that form. */
  place?(supply: Fields, out: Writer<Layout>): Fields;
}

/** All that is known of one format. Only `id`, `label`, `role`, `read` and `write` are needed. */
export interface FormatDefinition<
  Id extends string = string,
  Kind extends Container = Container,
  Draft extends object = object,
  Types extends FormatTypes = FormatTypes,
  Layout = unknown,
> extends FormatFacts<Id, Kind> {
  /** Takes what is there, and requires nothing. Whatever it leaves is reported. */
  read(source: Kind extends 'folder' | 'zip' ? Tree : Source, reader: Reader): ReadResult<Layout>;
  /** A JSON document, a text's fields, or a folder's files with each JSON file as its value. */
  write(agent: Agent, out: Writer<Layout>): Draft;
  /** Without it, the format is read only where `from` names it. */
  detect?(input: Input<Kind>, where: { readonly path: string }): Confidence | undefined | false;
  /** What a user can look for, where no format is detected: "irVersion (Houston)". */
  readonly marker?: string;
  readonly file?: FileSyntax;
  readonly checks?: Checks<Kind, Layout>;
  readonly project?: InProject<Kind>;
  readonly supply?: SupplyRules<Layout>;
  /** Its own options, for a form to offer. */
  readonly choices?: readonly Choice[];
  readonly types?: Types;
  /** `defineFormat` adds it. @hidden */
  readonly folders?: FolderSupport;
}

const MEMBERS =
  /^(id|label|role|container|tools|read|write|detect|marker|file|checks|project|supply|choices|types|folders)$/;

/** A check in the wrong place would never run, and nobody would notice. */
export function checkMembers(format: FormatDefinition): void {
  const strays = Object.keys(format).filter((key) => !MEMBERS.test(key));
  if (strays.length > 0)
    throw new TypeError(
      `The format "${format.id}" has ${strays.join(', ')}, which a definition does not take. See its file, checks, project and supply.`,
    );
  if (holdsFiles(format)) foldersOf(format);
}

/** For a format that holds files. */
export function foldersOf({ id, folders }: FormatDefinition): FolderSupport {
  if (folders) return folders;
  throw new TypeError(`The format "${id}" is a folder or a zip, so it must be made with defineFormat.`);
}

/**
 * Describes a format, for `createConverter`. The engine adds the report, the laws and `base`.
 *
 * @example
 * const note = defineFormat({
 *   id: 'note',
 *   label: 'a note',
 *   role: { kind: 'runnable', expresses: [] },
 *   read: (source) => ({ name: source.text('title') }),
 *   write: (agent, out) => ({ title: out.carry(agent.name, ['title']) }),
 * });
 */
export function defineFormat<
  const Id extends string,
  Draft extends object,
  Kind extends Container = 'json',
  Types extends FormatTypes = Record<never, never>,
  Layout = unknown,
>(
  definition: FormatDefinition<Id, Kind, Draft, Types, Layout>,
): FormatDefinition<Id, Kind, Draft, Types, Layout> {
  return { ...definition, folders: folderSupport };
}

/** Like `defineFormat`, for one JSON document. A converter with only such formats has no code for folders and zips, and refuses them. */
export function defineJsonFormat<
  const Id extends string,
  Draft extends object,
  Types extends FormatTypes = Record<never, never>,
  Layout = unknown,
>(
  definition: FormatDefinition<Id, 'json', Draft, Types, Layout>,
): FormatDefinition<Id, 'json', Draft, Types, Layout> {
  return definition;
}

const EXTENSIONS: Record<Container, string> = { json: '.json', text: '.md', folder: '', zip: '.zip' };

export const containerOf = ({ container }: FormatFacts): Container => container ?? 'json';

export const extensionOf = (format: FormatDefinition): string =>
  format.file?.extension ?? EXTENSIONS[containerOf(format)];

export const holdsFiles = ({ container }: FormatFacts): boolean =>
  container === 'folder' || container === 'zip';
