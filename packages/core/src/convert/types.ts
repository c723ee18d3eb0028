import type { A2aCard, A2aCardV1, A2aCardV03, A2aVersion } from '../formats/a2a/card.ts';
import type { FileMap } from '../internal/files/folder.ts';
import type { AgentIR, BrainCard, CogitaeAgent, ReportEntry } from '../validators/index.ts';

export const formats = [
  'houston',
  'rizom',
  'cogitae',
  'a2a',
  'claude',
  'claude-subagent',
  'houston-folder',
  'houston-package',
] as const;

export type Format = (typeof formats)[number];

/** What a conversion into each format gives. */
export interface Outputs<Version extends A2aVersion = A2aVersion> {
  houston: AgentIR;
  rizom: BrainCard;
  cogitae: CogitaeAgent;
  a2a: Version extends '1.0' ? A2aCardV1 : A2aCardV03;
  claude: FileMap;
  /** The Markdown file's text. */
  'claude-subagent': string;
  'houston-folder': FileMap;
  /** The bytes of a `.houstonagent` zip. */
  'houston-package': Uint8Array;
}

/** Any part of a document. A list is given whole. */
export type Part<Value> = Value extends readonly unknown[]
  ? Readonly<Value>
  : Value extends object
    ? { readonly [Key in keyof Value]?: Part<Value[Key]> | undefined }
    : Value;

/** Fields of a subagent's frontmatter, or of a folder's or a package's manifest. */
type Fields = Readonly<Record<string, unknown>>;

/** What `supply` may hold for each format. */
export interface Supplies {
  houston: Part<AgentIR>;
  rizom: Part<BrainCard>;
  cogitae: Part<CogitaeAgent>;
  a2a: Part<A2aCard> & { readonly url?: string };
  claude: Fields;
  'claude-subagent': Fields;
  'houston-folder': Fields;
  'houston-package': Fields;
}

export interface ReadOptions {
  /** The input's format. By default its content decides. */
  readonly from?: Format | undefined;
  /** The name of the input's file, or of a folder in memory. It names an agent that does not name itself. */
  readonly name?: string | undefined;
}

export interface ConvertOptions<To extends Format = Format, Version extends A2aVersion = A2aVersion>
  extends ReadOptions {
  readonly to: To;
  /** Part of the target document. It wins over mapped values. */
  readonly supply?: Supplies[To] | undefined;
  /** A target document to update. Only what differs from its own conversion is applied to it. */
  readonly base?: unknown;
  /** Only these skills. With `base`, its other skills stay as they are. */
  readonly skills?: readonly string[] | undefined;
  /** The name or id of the Houston routine that becomes a Cogitae agent's timer. */
  readonly routine?: string | undefined;
  /** Consent to lose restrictions that the target cannot express. */
  readonly dropRestrictions?: boolean | undefined;
  /** A Cogitae output may use every tool. A source that restricts its tools also needs `dropRestrictions`. */
  readonly allTools?: boolean | undefined;
  /** Refuse to drop or shorten anything. */
  readonly strict?: boolean | undefined;
  /** The version of an `a2a` output. By default `0.3`, which Rizom can read. A `base` keeps its own. */
  readonly a2aVersion?: Version | undefined;
  /** The only clock. By default the present. */
  readonly now?: Date | undefined;
}

export interface Conversion<Output> {
  readonly output: Output;
  /** Every source value that is not in the output as it was, and every output value that had no source. Losses come first. */
  readonly report: ReportEntry[];
  /** The input's format, as given or as detected. */
  readonly from: Format;
}
