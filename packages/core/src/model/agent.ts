import type { FileContent } from '../internal/files/folder.ts';
import type { Icon, Path, Provenance } from '../validators/index.ts';

/** A value and its place in the source. The report accounts for each one, whatever a writer does or forgets. */
export interface Sourced<Value> {
  readonly value: Value;
  readonly path: Path;
  /** How reading altered it. Reported if the value is carried. */
  readonly change?: string;
  /** Other places in the source that it was made from. They share its fate. */
  readonly parts?: readonly Sourced<unknown>[];
  /** It was worked out from other values, so that leaving it out loses nothing. */
  readonly derived?: true;
  /** Names it in the report, where its path alone would not. */
  readonly subject?: string;
}

export type Text = Sourced<string>;

type Optional<Fields> = { readonly [Key in keyof Fields]?: Fields[Key] | undefined };

/** What a card tells of a skill. An empty value is no value. */
export interface SkillSummary {
  readonly title: Text;
  readonly description: Text;
  readonly tags: Sourced<readonly string[]>;
  readonly examples: Sourced<readonly string[]>;
}

export interface CompanionFile {
  /** Its path from the skill's folder. */
  readonly name: string;
  /** Read on first use, since most targets cannot hold it. */
  readonly content: FileContent;
}

/** A skill from a card has a summary, and any other has a text. One that a merge made may have some of both. */
export interface AgentSkill extends Optional<SkillSummary> {
  readonly path: Path;
  readonly id: Text;
  /** In a folder: the path of its SKILL.md, and of each copy of it. */
  readonly homes?: readonly string[];
  /** The whole SKILL.md. */
  readonly text?: Text | undefined;
  readonly files: readonly Sourced<CompanionFile>[];
}

export interface AgentLearning {
  readonly path: Path;
  readonly id: Text;
  readonly text: Text;
  readonly createdAt?: Text | undefined;
}

export interface Routine {
  readonly id: string;
  readonly name: string;
  /** Absent where the routine is simply a run of the agent. */
  readonly prompt?: string;
  /** Absent where an event wakes it. */
  readonly cron?: string;
  /** It is what starts the agent, as a Cogitae timer is, rather than one task among others. */
  readonly isTrigger?: true;
  /** A Houston routine's other fields. */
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
  /** Absent means every tool, and empty means none. */
  tools: Sourced<readonly string[]>;
  deniedTools: Sourced<readonly string[]>;
  /** The source's word for an agent that may look but not act. */
  readOnly: Text;
}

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
}

/** The neutral model: every format is read into it, and written from it. */
export interface Agent extends Optional<Description & Behaviour & Presence> {
  readonly tags: readonly Text[];
  readonly integrations: readonly Text[];
  readonly values: readonly Text[];
  readonly skills: readonly AgentSkill[];
  readonly learnings: readonly AgentLearning[];
  readonly routines: readonly Sourced<Routine>[];
}

export function createAgent(fields: Partial<Agent>): Agent {
  return { tags: [], integrations: [], values: [], skills: [], learnings: [], routines: [], ...fields };
}

export const isSourced = (value: unknown): value is Sourced<unknown> =>
  typeof value === 'object' && value !== null && 'value' in value && 'path' in value;

/** Every sourced value in an agent, or in a part of one. */
export function sourcedValues(part: unknown, found: Sourced<unknown>[] = []): Sourced<unknown>[] {
  if (isSourced(part)) found.push(part);
  else if (typeof part === 'object' && part !== null)
    for (const child of Object.values(part)) sourcedValues(child, found);
  return found;
}
