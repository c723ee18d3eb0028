// What `projectFormat` is told of a coding tool. Most of it is tables.
import type { Tree } from '../../internal/files/tree.ts';
import type { Fields } from '../../internal/values/index.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import type { Offers } from '../../model/needs/offers.ts';
import type { RestrictionKind } from '../../model/permissions/restrictions.ts';
import type { ToolTable } from '../../model/permissions/tool-table.ts';
import type { Path, Step } from '../../validators/index.ts';
import type { FileSyntax, FormatDefinition, InProject } from '../format.ts';
import type { InstructionFiles, InstructionPlaces } from '../instructions/read.ts';
import type { Reader } from '../reader.ts';
import type { Grant, Loads } from '../role.ts';
import type { HookDialect } from '../running/hook-dialect.ts';
import type { Source } from '../source.ts';
import type { Writer } from '../writer.ts';

/** A value, and where it goes in a folder: a file's path, and then keys in that file. */
export type Placed = readonly [path: Path, value: unknown];

/** One of a project's files of settings. Whatever nobody takes from `source` is reported, and stays home. */
export interface SettingsFile {
  readonly file: string;
  readonly fields: Fields;
  readonly source: Source;
  /** Git ignores it, so it is one person's own. */
  readonly staysHome?: true;
}

/** A project as it is being read. */
export interface OpenProject {
  readonly tree: Tree;
  readonly reader: Reader;
  readonly settings: readonly SettingsFile[];
}

/** Where a project keeps things, for an update. */
export interface ProjectLayout {
  readonly instructions: InstructionFiles;
  readonly isPackage: boolean;
  readonly settings: readonly Pick<SettingsFile, 'file' | 'fields'>[];
}

export type ProjectWriter = Writer<ProjectLayout>;

/** A command or a subagent, in its app's own fields. */
export interface PartFile {
  /** Its path below its folder, less the ending. */
  readonly stem: string;
  readonly path: Path;
  readonly fields: Fields;
  /** Absent for one that only the settings have. */
  readonly text?: string | undefined;
}

interface Place {
  /** New parts go into the first. */
  readonly folders: readonly string[];
  /** What the name of a new file ends in. Any file with the same extension is read. */
  readonly ending: string;
  /** Parts are read and updated here, but no new one is written. */
  readonly isClosed?: true;
  /** Adds what the settings say to the parts' files, and the parts that only the settings have. */
  complete?(files: readonly PartFile[], project: OpenProject): readonly PartFile[];
  /** The way back, for a part that only the base's settings have, at `path`. */
  putBack?(fields: Fields, path: Path, out: ProjectWriter): Placed[];
}

/** Where an app keeps commands, and how it spells them. */
export interface CommandPlace extends Place {
  readonly kind: 'command';
  readonly file: Required<Pick<FileSyntax, 'parse' | 'print'>>;
  /** Takes its fields as the frontmatter and `body` that Claude Code would have. */
  read(source: Source, reader: Reader): Fields & { readonly body?: string | undefined };
  /** The way back. Whatever `read` does not find again in the result is reported. */
  write(command: Fields & { readonly body: string }): Fields;
  /** What its app would misread in a body. */
  problem?(body: string): string | undefined;
  /** Only a person can start one. */
  readonly isManual?: true;
  /** The restrictions that its app obeys in that frontmatter. */
  readonly obeys?: readonly RestrictionKind[];
}

/** Where an app keeps subagents. Each is a file of a one-agent format. */
export interface SubagentPlace extends Place {
  readonly kind: 'subagent';
  readonly format: FormatDefinition<string, 'text'>;
  /** What a person must do before a new one runs. */
  readonly step?: Step;
  /** Adds what the file needs in a project. `isNew` where it had none before. */
  finish?(fields: Fields, agent: Agent, out: ProjectWriter, isNew: boolean): Fields;
}

export type PartPlace = CommandPlace | SubagentPlace;

/** What a server's settings lack in an app. By default it `breaks`. With a step, a person can make up for it. */
export type Lack = (message: string, effect?: Step | 'loses') => undefined;

/** Where an app keeps MCP servers. By default it spells them as `.mcp.json` does. */
export interface ServerPlace {
  /** New servers go into the first that is there, or else the first. */
  readonly files: readonly string[];
  /** Files whose servers are read and updated, but that get no new one. */
  readonly closed?: readonly string[];
  /** Likewise the keys of their map. */
  readonly keys: readonly [string, ...string[]];
  /** It fills in `$NAME` as well as `${NAME}`. */
  readonly hasBareVariables?: true;
  /** Its settings with `type`, `url`, `command`, `args`, `env` and `headers` as `.mcp.json` has them, and others as they are. */
  read?(config: Fields): Fields;
  /** Why a server with these settings cannot run anywhere else. */
  problem?(config: Fields): string | undefined;
  /** The way back. Undefined where the app cannot start such a server. */
  write?(config: Fields, lack: Lack, id: string): Fields | undefined;
}

/** Where an app keeps hooks, under the key `hooks`. */
export interface HookPlace {
  /** For new hooks. */
  readonly file: string;
  /** What else a file of hooks must have. */
  readonly fields?: Fields;
  /** The events that hold their hooks with no groups between. */
  readonly flatEvents?: RegExp;
  /** A hook is read by the first that has its event. One from another app is written in the first that has an adapter too. */
  readonly dialects: readonly [HookDialect, ...HookDialect[]];
  /** What a person must do before any hook runs. */
  readonly step?: Step;
}

/** A coding tool's project. */
export interface ProjectApp<Id extends string = string> {
  readonly id: Id;
  /** Names it in a sentence: "an OpenCode project". */
  readonly label: string;
  readonly tools: ToolTable;
  /** Its own folder, such as `.opencode`. */
  readonly shelf: string;
  /** The files and folders that only this tool has. */
  readonly marks: readonly string[];
  readonly offers: Pick<Offers, 'fillsIn' | 'instead' | 'hasEditor'>;
  /** By default it asks before a command, an edit or a request to the web. */
  readonly asksFirst?: true;
  /** The restrictions of a whole project that it can hold, beside hooks. */
  readonly expresses?: readonly RestrictionKind[];
  readonly loads: Loads;
  readonly instructions: InstructionPlaces & {
    /** The files that are read, the main one first. By default those that it `loads`. */
    files?(project: OpenProject): readonly string[];
    /** Where the settings hold some too. */
    readonly key?: string;
    /** Where they go `beside` the source, in a place that no other tool loads. */
    apart(text: string, out: ProjectWriter, agent: Agent): Placed[];
    /** Why its app would not load all of this main file. */
    problem?(text: string): string | undefined;
  };
  readonly skills: {
    /** New skills go into the first. */
    readonly folders: readonly string[];
    /** Whether it keeps a skill from its model. By default no skill can be kept so, and a manual-only one becomes a command. */
    isManual?(skill: AgentSkill, project: OpenProject): Path | undefined;
    /** What makes it do so, for a skill whose text is at `home`, given the `files` of all skills. */
    makeManual?(home: string, files: Fields, out: ProjectWriter): Placed[];
  };
  readonly parts: readonly PartPlace[];
  readonly settings: {
    /** A name that ends in a slash stands for the JSON files in that folder. */
    readonly files: readonly string[];
    /** For those that are not JSON. */
    readonly syntax?: Pick<FileSyntax, 'printAt'> & {
      parseAt(path: string, text: string): Fields | undefined;
    };
    /** The keys that make no difference to what the agent can do. */
    readonly minor: RegExp;
    /** The keys under which something may be switched off or limited, in a way that is not understood. */
    readonly limiting?: RegExp;
    /** The keys that may hold credentials, or are about one machine. Not even a copy of the project gets them. */
    readonly personal?: RegExp;
  };
  readonly servers: ServerPlace;
  readonly hooks?: HookPlace | undefined;
  /** For an agent of another format that lives in such a project. Absent where its one-agent format reads them. */
  readonly limits?: InProject['limits'];
  readLimits?(project: OpenProject, skills: Agent['skills']): Pick<Agent, 'restrictions' | 'approvals'>;
  writeLimits?(agent: Agent, out: ProjectWriter): Placed[];
  /** What would come alive here, beside a skill's approved tools and the imports that it follows. */
  grants?(agent: Agent): Grant[];
  /**
   * A folder that is all the tool's own, such as an extension, has at its root the parts that a project has in `shelf`.
   * These tables replace the project's own. It is read and updated, but gets no hooks, and no new one is written.
   */
  readonly asPackage?: { isOne(tree: Tree): boolean } & Partial<
    Pick<ProjectApp, 'loads' | 'settings' | 'servers' | 'writeLimits'>
  >;
}
