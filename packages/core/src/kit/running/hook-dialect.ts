/** The events that most coding tools have, under Claude Code's names. */
const USUAL_EVENTS = {
  PreToolUse: 'PreToolUse',
  PostToolUse: 'PostToolUse',
  UserPromptSubmit: 'UserPromptSubmit',
  Stop: 'Stop',
  SessionStart: 'SessionStart',
  SessionEnd: 'SessionEnd',
};

export const eventsOf = ({ events }: HookDialect): Readonly<Record<string, string>> => events ?? USUAL_EVENTS;

/** How one app spells hooks, and what its hooks are given. */
export interface HookDialect {
  /** What a hook that was written for it `speaks`. */
  readonly id: string;
  /** Its name for each of Claude Code's events that it has. By default those for tools, prompts, stops and sessions. */
  readonly events?: Readonly<Record<string, string>>;
  /** Those of Claude Code's events on which it runs a hook, but goes on whatever that answers. */
  readonly cannotBlock?: readonly string[];
  /** Its names for tools in a matcher, where they differ. */
  readonly tools?: Readonly<Record<string, string>>;
  /** What comes before and between a server's name and its tool's, where that is not `mcp__` and `__`. */
  readonly mcp?: readonly [start: string, between: string];
  /** The tools for which a hook gets the arguments that it would in Claude Code. */
  readonly sameInput: RegExp;
  /** Each way in which its own hooks can block does so in Claude Code too. */
  readonly isLikeClaude?: true;
  /** Its key for a command, by default `command`. */
  readonly commandKey?: string;
  /** Its key for a time limit, and how many of its units make a second. By default `timeout`, in seconds. */
  readonly timeout?: readonly [key: string, perSecond: number];
  /** Its names for a tool's arguments, where they differ from Claude Code's. */
  readonly argumentNames?: Readonly<Record<string, string>>;
  /** What runs a hook that was made for Claude Code. Its `file` lies two folders below the project's root. */
  readonly adapter?:
    | {
        readonly file: string;
        /** The project's folder, to a shell. Each command is handed to a script that we make from these tables. */
        readonly root: string;
        /** The model gets what a hook prints only where that is JSON. */
        readonly needsJson?: true;
      }
    /** Code that the app loads by itself, and that runs every hook. */
    | { readonly file: string; readonly text: string };
}
