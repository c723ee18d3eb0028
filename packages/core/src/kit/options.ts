import type { Scalar } from '../internal/values/index.ts';

export interface ReadOptions<From extends string = string> {
  /** The input's format. By default its content decides. */
  readonly from?: From | undefined;
  /** The name of the input's file, or of a folder in memory. It names an agent that does not name itself. */
  readonly name?: string | undefined;
  /** Where the input's file lies, such as `.github/agents/a.md`. It tells apart formats that look alike. */
  readonly path?: string | undefined;
}

/** The options of a conversion that do not depend on its target. */
export interface SharedOptions<From extends string = string> extends ReadOptions<From> {
  /** A target document to update. Only what differs from its own conversion is applied to it. */
  readonly base?: unknown;
  /** Whether an update may remove a skill, a learning, a routine or a file from `base`. By default it may. */
  readonly prune?: boolean | undefined;
  /**
   * For a folder as `base`. `true`: only `changes` will be applied, to the base itself, so the restrictions in its private
   * files stay and need no consent. `false`: the output is a copy, and gets none of the values in the base's settings.
   */
  readonly inPlace?: boolean | undefined;
  /** The output goes into the source's own folder, so it holds only what the target's tool would otherwise lack there. */
  readonly beside?: boolean | undefined;
  /** Only these skills, commands and subagents, by id or glob. With `base`, its others stay as they are. */
  readonly skills?: readonly string[] | undefined;
  /** All but these. */
  readonly skip?: readonly string[] | undefined;
  /** Where a skill is one text, the text files that it needs follow its body. On by default. */
  readonly embedFiles?: boolean | undefined;
  /** The target's names for the source's tools, where agentfmt does not know them. */
  readonly toolMap?: Readonly<Record<string, string | readonly string[]>> | undefined;
  /** The target's names for the source's models. */
  readonly modelMap?: Readonly<Record<string, string>> | undefined;
  /** Plain words to replace in every text, such as `{ 'CLAUDE.md': 'AGENTS.md' }`. */
  readonly textMap?: Readonly<Record<string, string>> | undefined;
  /** The name or id of the routine that starts the agent, for a target with one trigger. */
  readonly routine?: string | undefined;
  /**
   * Consent to an agent that can do more than the source could. A list covers only what it names: the gains of some parts, by
   * id or glob, and single gains, by their `id`. Only `true` takes wider tools, or lets `allTools` lift a list.
   */
  readonly dropRestrictions?: boolean | readonly string[] | undefined;
  /** An agent that runs unattended may use every tool. A source that restricts its tools also needs `dropRestrictions: true`. */
  readonly allTools?: boolean | undefined;
  /** Refuse whatever `breaks`, needs `setup` or `loses`. */
  readonly strict?: boolean | undefined;
  /** Paths, as the report prints them, whose loss `strict` lets through. Each covers all below it. */
  readonly accept?: readonly string[] | undefined;
  /** For a batch: give each conversion the same set. It adds its agent's name, and numbers a name that is there already. */
  readonly takenNames?: Set<string> | undefined;
  /** The only clock. By default the present. */
  readonly now?: Date | undefined;
}

/** Any part of a document. A list is given whole. */
export type Part<Value> = Value extends Scalar
  ? Value
  : Value extends readonly unknown[]
    ? Readonly<Value>
    : Value extends object
      ? { readonly [Key in keyof Value]?: Part<Value[Key]> | undefined }
      : Value;
