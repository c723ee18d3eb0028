import type { Tree } from '../internal/files/tree.ts';
import type { Fields } from '../internal/values/index.ts';
import type { Agent, AgentSkill } from '../model/agent.ts';
import type { Extent } from '../model/clutter.ts';
import type { Offers } from '../model/needs/offers.ts';
import type { Permission } from '../model/permissions/permission.ts';
import type { RestrictionKind } from '../model/permissions/restrictions.ts';
import type { ToolTable } from '../model/permissions/tool-table.ts';
import type { Path } from '../validators/index.ts';

/** One JSON document, one text file, a folder, or a folder that is always zipped. */
export type Container = 'json' | 'text' | 'folder' | 'zip';

/** Something in an agent's texts that does nothing in most apps, and takes effect in this one. */
export interface Grant {
  readonly path: Path;
  /** The part that has it. Absent for the agent itself. */
  readonly part?: string;
  /** It is a setting of a file that is written anew, so only the output can tell whether it arrives. */
  readonly isSetting?: true;
  /** Some documents of this very format ignore it, so it needs consent between two of them too. */
  readonly mayBeIdle?: true;
  /** It follows "the agent could". */
  readonly could: string;
  /** Tells it from others of its kind, and is never printed. */
  readonly setting?: unknown;
  /** Where it approves tools in advance: those. */
  readonly permissions?: readonly Permission[];
}

/** The parts that only some apps have. `commands` stands for subagents too. */
export type PartKind = 'rules' | 'commands' | 'subagents' | 'servers' | 'hooks' | 'routines';

/** What an app loads from a project that was laid out for another. None of it is written `beside` that project. */
export interface Loads {
  /** The files of instructions that it loads, of those in a folder. */
  instructions(tree: Tree): readonly string[];
  /** The one that it looks for first. */
  readonly file: string;
  readonly followsImports?: true;
  /** The paths of the other parts, and of its own files. */
  readonly files: RegExp;
}

/** The engine enforces privacy and privilege from this. */
export type Role =
  /** It is public, and does not run. Its writer never sees instructions, skill bodies or learnings. */
  | {
      readonly kind: 'card';
      /** The field that signs the rest. It is dropped once any of that changes. */
      readonly signatures?: string;
    }
  | {
      readonly kind: 'runnable';
      /** The restrictions that it can hold for the agent and its routines. Any other needs consent. */
      readonly expresses: readonly RestrictionKind[];
      /** Those that its app obeys in a skill's own frontmatter. By default none. */
      readonly skillsExpress?: readonly RestrictionKind[];
      /** Those that only some of its apps obey there. They count in a source, and are not relied on in a target. */
      readonly skillsMayObey?: readonly RestrictionKind[];
      /** Its writer gets these as they are. Without, rules become sections of the instructions, and the rest is reported. */
      readonly holds?: readonly PartKind[];
      /** Its commands and subagents have a spelling of their own, to and from which they are translated. */
      readonly translatesParts?: true;
      /** By default its app asks before a command, an edit or a request to the web. */
      readonly asksFirst?: true;
      /** Only a person starts its commands, and its model may use any skill. So a manual-only skill becomes a command. */
      readonly hasManualCommands?: true;
      /** For a folder that can lie `beside` its source. */
      readonly loads?: Loads;
      /** What its app gives an agent. By default nothing but the text is counted on. */
      readonly offers?: Offers;
      /** It is made to be handed to others, so one that would hold a credential is refused. */
      readonly isPublished?: true;
      /** Its agent has one trigger, which the `routine` option chooses. */
      readonly takesRoutine?: true;
      /** For an app whose settings hold parts: a JSON file of it, less the values that must stay home. */
      share?(path: string, file: Fields): Fields;
      /** Likewise for a text file, where the folder is copied. */
      shareText?(path: string, text: string): string;
      /** What would come alive here. From another format, each needs consent. */
      grants?(agent: Agent): Grant[];
    };

/** What a format is, apart from how it is read and written. A writer knows this much of the source. */
export interface FormatFacts<Id extends string = string, Kind extends Container = Container> {
  readonly id: Id;
  /** Names it in a sentence: "a Rizom card". */
  readonly label: string;
  readonly role: Role;
  /** By default `json`. */
  readonly container?: Kind;
  readonly tools?: ToolTable;
}

export const holds = ({ role }: FormatFacts, kind: PartKind): boolean =>
  role.kind === 'runnable' && role.holds?.includes(kind) === true;

export const isPublished = ({ role }: FormatFacts): boolean =>
  role.kind === 'card' || role.isPublished === true;

/** Whether a part of this kind stays one, and does not become a plain skill. */
export const holdsKind = (format: FormatFacts, kind: AgentSkill['kind']): boolean =>
  holds(format, 'commands') || (kind === 'subagent' && holds(format, 'subagents'));

/** Whether both keep a command or a subagent in the very same text. */
export const shareParts = (a: FormatFacts, b: FormatFacts): boolean =>
  [a, b].every(
    (one) =>
      holdsKind(one, 'subagent') && (a === b || (one.role.kind === 'runnable' && !one.role.translatesParts)),
  );

export const offersOf = ({ role }: FormatFacts): Offers | undefined =>
  role.kind === 'runnable' ? role.offers : undefined;

export const isOneApp = (a: FormatFacts, b: FormatFacts): boolean =>
  (offersOf(a)?.app ?? a) === (offersOf(b)?.app ?? b);

/** What the engine should know of a document, beside its agent. */
export interface Origin<Layout = unknown> {
  /** Where the document keeps things. An update finds it as `out.base.layout`. */
  readonly layout?: Layout;
  /** The options with which the writer makes a document like this one. */
  readonly options?: Fields;
  /** An optional file that the folder lacks. It then says nothing on what that file holds. */
  readonly missingManifest?: string | undefined;
  /** Where a format has kinds of document whose settings mean nothing in each other, such as a plugin and a project. */
  readonly variant?: string | undefined;
  /** It is one skill, and so says nothing on a base's others. */
  readonly isOneSkill?: boolean;
  /** It is only some skills or commands, and so says nothing on a base's instructions and learnings. */
  readonly isBare?: boolean;
  /** For a folder: what the rest of it is. By default a `project`. */
  readonly extent?: Extent;
  /** For a package: the tools' files and folders in it matter as they do in a project. */
  readonly isProjectToo?: true;
  /** Whether its app loads a file that no text names. */
  loads?(path: string): boolean;
  /** The value of each private file that holds parts, by its path. An update changes only its own keys there. */
  readonly settings?: Fields;
  /**
   * Whether it may be the output as it is, where its own format is the target. By default a file may if it has no
   * `errors`, and a folder is written anew.
   */
  passesThrough?(target: {
    readonly options: Fields;
    readonly base: Origin<Layout> | undefined;
    readonly supply: unknown;
  }): boolean;
  /** An update cannot edit it, and writes it anew. */
  readonly isOutdated?: boolean;
}
