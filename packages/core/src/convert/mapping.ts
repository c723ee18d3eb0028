import type { Shape } from '../internal/issues/index.ts';
import type { Fields } from '../internal/values/index.ts';
import type { Agent } from '../model/agent.ts';
import type { Extra } from '../model/source.ts';
import type { Finding, Issue, ReportEntry } from '../validators/index.ts';
import type { Job, JobContext } from './job.ts';
import type { ConvertOptions } from './types.ts';

/** A document in the neutral model, with an account of all that did not go in. */
export interface Reading<Layout = unknown> {
  readonly agent: Agent;
  readonly extras: readonly Extra[];
  /** What reading repaired or followed. It is reported whatever the target. */
  readonly notes?: readonly ReportEntry[];
  /** The document in the form that `write` returns, to merge changes into. Absent where it must be written anew. */
  readonly draft?: (() => Fields) | undefined;
  /** An optional file that the folder lacks. It then says nothing on what that file holds, and an update removes none of it. */
  readonly lacks?: string | undefined;
  /** The options with which the writer makes a document like this one. */
  readonly options?: Pick<ConvertOptions, 'routine' | 'a2aVersion'>;
  /** Where the document keeps things, so that an update writes them in the same place. */
  readonly layout?: Layout;
}

/** All that conversion knows of one format. */
export interface Mapping<Layout = unknown> {
  /** Names the format in messages: "a Rizom card". */
  readonly label: string;
  /** A card is public, and does not run. */
  readonly isCard?: true;
  /** The one version of its spec that we read, and the key that holds it. */
  readonly version?: { readonly key: string; readonly supported: string | number };
  /** The keys and types of its spec, where it has one. */
  readonly shape?: Shape;
  /** Checks an input against the format's spec, and upgrades an older shape. Throws a `ValidationError`. */
  accept?(input: unknown): { document: unknown; notes?: readonly ReportEntry[] };
  /** Takes what is there, and demands nothing: it also reads the incomplete echo of a base. */
  read(document: unknown, name: string | undefined): Reading<Layout>;
  /** A JSON document, a subagent's fields, or a folder's files with each JSON file as its value. */
  write(agent: Agent, job: Job<Layout>): Fields;
  /** Gives `supply` the form of a draft. By default it has that form. */
  place?(supply: Fields, context: JobContext<Layout>): Fields;
  /** Turns the draft into the output. By default they are the same. */
  render?(draft: Fields, context: JobContext<Layout>): unknown;
  /** What the spec or the real consumer refuses in a finished draft. */
  errors?(draft: Fields): readonly Issue[];
  /** Whether a document of this format can stand as the output as it is. */
  stands?(document: unknown, context: Pick<JobContext<Layout>, 'options' | 'base'>): boolean;
  /** What `validate` says of a document. By default, what reading it noticed. */
  lint?(document: unknown): Finding[];
}
