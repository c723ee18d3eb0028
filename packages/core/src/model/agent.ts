import type { Fields } from '../internal/values/index.ts';
import type { Icon, Path, Provenance } from '../validators/index.ts';
import type { AgentFile, Opaque } from './opaque.ts';
import type { AgentHook, AgentServer } from './parts.ts';
import type { Approval } from './permissions/permission.ts';
import type { Restriction, RestrictionKind } from './permissions/restrictions.ts';
import type { Sourced, Text } from './sourced.ts';

type Optional<Fields> = { readonly [Key in keyof Fields]?: Fields[Key] | undefined };

/** What a card tells of a skill. An empty value is no value. */
export interface SkillSummary {
  readonly title: Text;
  readonly description: Text;
  readonly tags: Sourced<readonly string[]>;
  readonly examples: Sourced<readonly string[]>;
}

/** A file that goes with a skill. */
export interface CompanionFile extends AgentFile {
  /** Whether the skill names it, directly or through another file. */
  readonly isNeeded: boolean;
  /** In a folder: its path, and that of each copy. Absent where it was a section of the skill's text. */
  readonly homes?: readonly string[] | undefined;
  /** It is not the skill's own, so it stays when the skill is removed or renamed. */
  readonly isShared?: boolean | undefined;
  /** Its `homes` are in the output, and the skill's text names it there. */
  readonly isPlaced?: boolean | undefined;
  /** For one that is placed: where the source had it. */
  readonly wasAt?: string | undefined;
}

/** A skill from a card has a summary, and any other has a text. One that a merge made may have some of both. */
export interface AgentSkill extends Optional<SkillSummary> {
  readonly path: Path;
  readonly id: Text;
  /** In an update: what tells it from the base's other skills, if it is among them. */
  readonly baseId?: string | undefined;
  /** Set where its app needs no name or description in the frontmatter, as other apps do. */
  readonly kind?: 'skill' | 'command' | 'subagent' | undefined;
  /** In a folder: the path of its file, and of each copy of it. */
  readonly homes?: readonly string[] | undefined;
  /** The whole file, frontmatter included. */
  readonly text?: Text | undefined;
  readonly files: readonly Sourced<CompanionFile>[];
  /** Its text had sections for files, even if none is left. */
  readonly hasSections?: boolean | undefined;
  /** The guide above those sections, where someone reworded it. No other document gets it. */
  readonly guide?: Text | undefined;
  /** The lines of the note that came off its text. */
  readonly note?: readonly string[] | undefined;
  /** The engine fills these in from the frontmatter. */
  readonly restrictions?: readonly Sourced<Restriction>[] | undefined;
  /** The fields of its own file, where its text is a translation of that. */
  readonly fields?: Fields | undefined;
  /** What its own file approves in advance, where its text cannot say that. */
  readonly approvals?: readonly Approval[] | undefined;
  /** The kinds that its app does not obey in this place, and why. */
  readonly ignores?: { readonly kinds: readonly RestrictionKind[]; readonly reason: string } | undefined;
  /** The target's app finds it where it is, beside the output, so it is not written. */
  readonly isThere?: boolean | undefined;
  /** What cannot come along with it. Reported only if the skill is chosen. */
  readonly opaque?: readonly Opaque[] | undefined;
}

/** Instructions that apply only to some files. */
export interface AgentRule {
  readonly path: Path;
  readonly id: Text;
  /** Globs, from the project's root. */
  readonly paths: Sourced<readonly string[]>;
  readonly text: Text;
  /** In a folder: the path of its file. */
  readonly home?: string | undefined;
}

/** A lesson from earlier work. */
export interface AgentLearning {
  readonly path: Path;
  readonly id: Text;
  readonly text: Text;
  readonly createdAt?: Text | undefined;
}

/** A task that the agent carries out by itself. */
export interface Routine {
  readonly id: string;
  readonly name: string;
  /** Absent where the routine is simply a run of the agent. */
  readonly prompt?: string;
  /** Absent where an event wakes it, or its schedule has no exact form in cron. */
  readonly cron?: string;
  /** It is what starts the agent, rather than one task among others. */
  readonly isTrigger?: true;
  readonly isOff?: true;
  /** Its other fields, as its own app spells them. */
  readonly settings?: Readonly<Record<string, unknown>>;
}

interface Description {
  name: Text;
  slug: Text;
  tagline: Text;
  description: Text;
  /** One of the Agent Store's categories. */
  category: Text;
  icon: Sourced<Icon>;
  color: Text;
  version: Text;
  homepage: Text;
  /** An author, a creator and an anchor are the same party. */
  author: Text;
  authorCategory: Text;
  authorKind: Text;
  provenance: Sourced<Provenance>;
}

interface Behaviour {
  instructions: Text;
  /** An LLM. */
  model: Text;
}

/** The schemes that a caller must use together, each with its scopes. */
export type SecurityRequirement = Readonly<Record<string, readonly string[]>>;

/** Where a card's agent is found on the network. */
interface Presence {
  site: Text;
  did: Text;
  authorDid: Text;
  /** The application that runs it, which Rizom calls `model`. */
  application: Text;
  createdAt: Text;
  updatedAt: Text;
  endpoint: Text;
  transport: Text;
  streaming: Sourced<boolean>;
  pushNotifications: Sourced<boolean>;
  inputModes: Sourced<readonly string[]>;
  outputModes: Sourced<readonly string[]>;
  /** The protocol extensions that it speaks. */
  extensions: Sourced<readonly object[]>;
  /** The ways to sign in, by name, as OpenAPI spells them. */
  securitySchemes: Sourced<Fields>;
  /** A caller must meet one of these. */
  security: Sourced<readonly SecurityRequirement[]>;
  /** Likewise for single skills, by id. */
  skillSecurity: Sourced<Readonly<Record<string, readonly SecurityRequirement[]>>>;
  /** A caller who has signed in can get a fuller card. */
  hasExtendedCard: Sourced<boolean>;
}

/** The neutral model: every format is read into it, and written from it. */
export interface Agent extends Optional<Description & Behaviour & Presence> {
  /** The lines of the note that came off its instructions. */
  readonly note?: readonly string[] | undefined;
  readonly tags: readonly Text[];
  readonly integrations: readonly Text[];
  readonly values: readonly Text[];
  readonly rules: readonly AgentRule[];
  readonly skills: readonly AgentSkill[];
  readonly servers: readonly Sourced<AgentServer>[];
  readonly hooks: readonly Sourced<AgentHook>[];
  readonly learnings: readonly AgentLearning[];
  readonly routines: readonly Sourced<Routine>[];
  /** Its limits, each as its app spells it. `permissionsOf` gives what they mean. */
  readonly restrictions: readonly Sourced<Restriction>[];
  readonly approvals: readonly Sourced<Approval>[];
  /** No writer sees these. */
  readonly opaque: readonly Opaque[];
}

export function createAgent(fields: Partial<Agent>): Agent {
  return {
    tags: [],
    integrations: [],
    values: [],
    rules: [],
    skills: [],
    servers: [],
    hooks: [],
    learnings: [],
    routines: [],
    restrictions: [],
    approvals: [],
    opaque: [],
    ...fields,
  };
}
