export interface Sample {
  readonly input: unknown;
  /** How it differs from the format's first sample. */
  readonly when?: string;
  /** The routine that starts the agent, in a target with one trigger. */
  readonly routine?: string;
}
