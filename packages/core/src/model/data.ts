// An agent as users hold it: the model without its places in a source. All of it survives JSON.
import type { Fields } from '../internal/values/index.ts';
import type { Icon, Impact, Path, Provenance } from '../validators/index.ts';
import type { Hook, Server } from './parts.ts';
import type { Approval, Permission } from './permissions/permission.ts';
import type { RestrictionKind } from './permissions/restrictions.ts';

/** It has `text` or, if it is binary, `base64`. One that stays home has neither. */
export interface FileData {
  readonly path: string;
  readonly text?: string;
  readonly base64?: string;
  /** Unix permissions, such as `0o755`. */
  readonly mode?: number;
}

export interface SkillFileData extends FileData {
  /** Whether the skill names it, directly or through another file. */
  readonly isNeeded: boolean;
  /** Its path from the agent's folder, where several skills may share it. */
  readonly sharedAt?: string;
}

export interface SkillData {
  /** What `skills` and `skip` choose it by. */
  readonly id: string;
  readonly kind: 'skill' | 'command' | 'subagent';
  readonly name: string;
  readonly description: string;
  /** What the model is told. Absent on a card. */
  readonly body?: string;
  /** The whole file, without the sections of its files. In a conversion, the fields beside it win. */
  readonly text?: string;
  readonly files: readonly SkillFileData[];
  readonly model?: string;
  /** Its own. The agent's hold for it too. */
  readonly permissions?: readonly Permission[];
  /** What a conversion told the model about this text, in this app. */
  readonly note?: readonly string[];
  /** On a card. */
  readonly tags?: readonly string[];
  readonly examples?: readonly string[];
}

/** Instructions that apply only to the files that match one of `paths`. */
export interface RuleData {
  readonly id: string;
  readonly paths: readonly string[];
  readonly text: string;
}

export interface RoutineData {
  readonly id: string;
  readonly name: string;
  readonly prompt?: string;
  readonly cron?: string;
  readonly enabled: boolean;
  /** It is what starts the agent, rather than one task among others. */
  readonly isTrigger?: true;
  /** Its other fields, as its own app spells them. */
  readonly settings?: Fields;
}

export interface LearningData {
  readonly id: string;
  readonly text: string;
  readonly createdAt?: string;
}

/** The files that a hook or a local server runs. */
interface Runs {
  readonly files?: readonly FileData[];
}

export interface ServerData extends Server, Runs {}
export interface HookData extends Hook, Runs {}

/** A limit as the source spells it. To change one that is about tools, change `permissions`. */
export interface RestrictionData {
  readonly kind: RestrictionKind;
  readonly path: Path;
  /** The skill or the routine that it restricts. Absent for the agent itself. */
  readonly part?: string;
  readonly tools?: readonly string[];
  /** What could be done without it. */
  readonly description: string;
  /** The rest of what its own app needs to get it back. Its shape may change. */
  readonly details?: Fields;
}

/** A field or a file that has no type. Its own app gets it back, and any other target reports it. */
export interface OpaqueData {
  readonly path: Path;
  readonly value?: unknown;
  readonly files?: readonly FileData[];
  /** What losing it means, and why it would be lost. */
  readonly impact: Impact;
  readonly message?: string;
  /** Present for a file that the agent works with, which every target that runs gets. */
  readonly dataFile?: 'seed' | 'document';
  /** Present where it lets the agent act without asking. */
  readonly approves?: Approval;
}

/** What describes an agent, and where a card's agent is found. */
export interface Details {
  readonly name?: string;
  readonly slug?: string;
  readonly tagline?: string;
  /** The tagline, where the source has only that. */
  readonly description?: string;
  readonly category?: string;
  readonly icon?: Icon;
  readonly color?: string;
  readonly version?: string;
  readonly homepage?: string;
  readonly author?: string;
  readonly authorCategory?: string;
  readonly authorKind?: string;
  readonly provenance?: Provenance;
  /** An LLM. */
  readonly model?: string;
  readonly site?: string;
  readonly did?: string;
  readonly authorDid?: string;
  readonly application?: string;
  readonly createdAt?: string;
  readonly updatedAt?: string;
  readonly endpoint?: string;
  readonly transport?: string;
  readonly streaming?: boolean;
  readonly pushNotifications?: boolean;
  readonly inputModes?: readonly string[];
  readonly outputModes?: readonly string[];
  readonly extensions?: readonly object[];
  /** The ways to sign in to a card's endpoint, by name, as OpenAPI spells them. */
  readonly securitySchemes?: Readonly<Record<string, unknown>>;
  /** A caller must meet one of these. Each names schemes, with their scopes. */
  readonly security?: readonly Readonly<Record<string, readonly string[]>>[];
  /** Likewise for single skills, by id. */
  readonly skillSecurity?: Readonly<Record<string, NonNullable<Details['security']>>>;
  /** A caller who has signed in can get a fuller card. */
  readonly hasExtendedCard?: boolean;
}

/** All that an agent is and does, as plain data, whatever its format. `convert` and `diff` take it as an input. */
export interface AgentData<Id extends string = string> extends Details {
  /** What it was read from, or `agent` where `defineAgent` made it. */
  readonly format: Id;
  /** Which kind of that format's documents it was, such as `plugin`. */
  readonly variant?: string;
  /** The details that were worked out and not written, such as a name that is the folder's. */
  readonly derived?: Readonly<Record<string, string>>;
  readonly instructions: string;
  /** What a conversion told the model about the instructions, in this app. */
  readonly note?: readonly string[];
  readonly tags: readonly string[];
  readonly integrations: readonly string[];
  /** What a Rizom brain stands for. */
  readonly values: readonly string[];
  readonly rules: readonly RuleData[];
  readonly skills: readonly SkillData[];
  readonly servers: readonly ServerData[];
  readonly hooks: readonly HookData[];
  readonly learnings: readonly LearningData[];
  readonly routines: readonly RoutineData[];
  /** What it may do, whatever its app calls each tool. See `allows`. */
  readonly permissions: readonly Permission[];
  readonly restrictions: readonly RestrictionData[];
  readonly opaque: readonly OpaqueData[];
}

type Needs<Whole, Key extends keyof Whole> = Pick<Whole, Key> & Partial<Omit<Whole, Key>>;

/** A skill needs a `body`, or else the `text` of a whole SKILL.md. */
export type SkillDefinition = Omit<Needs<SkillData, 'id'>, 'files'> & {
  readonly files?: readonly Needs<SkillFileData, 'path'>[];
} & ({ readonly body: string } | { readonly text: string });

/** What `defineAgent` takes. A rule with no `paths` is part of the instructions. */
export interface AgentDefinition extends Details {
  readonly name: string;
  readonly instructions?: string;
  readonly tags?: readonly string[];
  readonly integrations?: readonly string[];
  readonly values?: readonly string[];
  readonly rules?: readonly Needs<RuleData, 'id' | 'text'>[];
  readonly skills?: readonly SkillDefinition[];
  readonly servers?: readonly ServerData[];
  readonly hooks?: readonly HookData[];
  readonly learnings?: readonly LearningData[];
  readonly routines?: readonly Needs<RoutineData, 'id' | 'name' | 'prompt' | 'cron'>[];
  readonly permissions?: readonly Permission[];
}
