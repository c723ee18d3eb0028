import type { Path } from './issue.ts';

/**
 * `breaks`: the agent will act differently. `setup`: it works once a person has done what the entry says.
 * `loses`: a value that describes it is gone or cut. `none`: clutter, markers, defaults and respellings.
 */
export type Impact = 'breaks' | 'setup' | 'loses' | 'none';

/** Whether the agent still works: the worst `impact` in a report, where `loses` and `none` are `works`. */
export type Verdict = 'works' | 'needs-setup' | 'breaks';

/** The option of `convert` that would settle an entry or a refusal. */
export type Remedy = (
  | { readonly option: 'dropRestrictions' | 'embedFiles' | 'allTools' | 'prune' }
  /** `choices` are the names that it takes. */
  | {
      readonly option: 'skills' | 'skip' | 'routine' | 'toolMap' | 'modelMap';
      readonly choices: readonly string[];
    }
  /** `field` has dots between its keys, as `assign` takes it. */
  | {
      readonly option: 'supply';
      readonly field: string;
      readonly example?: string;
      readonly choices?: readonly string[];
    }
  | { readonly option: 'accept'; readonly path: string }
) & {
  /** Another way to settle it. */
  readonly or?: Remedy;
};

/** What an agent could do after a conversion, and could not before. */
export interface Gain {
  /** The same for as long as the restriction means the same, however it is worded, so that consent can be remembered. */
  readonly id: string;
  /** Such as `the agent could use every tool, not only Read and Grep`. */
  readonly description: string;
  /** The id of the skill, or the name of the routine, that gains. Absent for the agent itself. */
  readonly part?: string;
  /** The most that is gained, from the worst: commands, edits, anything else, or only a start by the model. */
  readonly power: 'shell' | 'edit' | 'other' | 'start';
  /** The `id` that earlier releases gave it, by which the consent that they stored still counts. */
  readonly formerId?: string;
  /** The caller's own `supply` makes it, so it needs no consent. */
  readonly isSupplied?: true;
}

/** Something that a person must do before the agent works. */
export interface Step {
  readonly kind:
    | 'connect'
    | 'trust'
    | 'place'
    | 'add-server'
    | 'add-skill'
    | 'install'
    | 'sign-in'
    | 'set-variable'
    | 'grant-tools'
    | 'schedule'
    | 'shrink';
  /** The app, the server, the skill, the program, the package, the variable, the kind of tool or the routine. A conversion has one step for each. */
  readonly subject: string;
  /** An order, as a sentence: "Connect Slack." */
  readonly text: string;
}

/** What became of one value on its way into another document. */
export interface ReportEntry {
  readonly kind: 'dropped' | 'shortened' | 'changed' | 'defaulted';
  readonly impact: Impact;
  /** In the target for `defaulted`. Otherwise in the source, where it covers all below it. */
  readonly path: Path;
  /** What happened and why. It does not repeat the path. */
  readonly message: string;
  /** The value's name, where its path would not tell. `message` then starts with it, in quotes. */
  readonly subject?: string;
  /** `message` without the subject, where there is one. */
  readonly reason?: string;
  readonly remedy?: Remedy;
  /** Present where `dropRestrictions` or `supply` let this through. */
  readonly gain?: Gain;
  /** Present where the impact is `setup`. */
  readonly step?: Step;
}
