/** What a text may ask for by the name of one app's tool. `home` is file tools that reach the user's home folder. */
export type Ability =
  'web-search' | 'web-fetch' | 'ask' | 'todo' | 'delegate' | 'skill' | 'notebook' | 'home';

export const PLACEHOLDERS = ['arguments', 'numbered', 'shell', 'files', 'variables'] as const;

/** What an app may put into a text: `$ARGUMENTS`, `$0`, a command's output, a file after `@`, or a `${CLAUDE_…}` variable. */
export type Placeholder = (typeof PLACEHOLDERS)[number];

/** Outside apps, such as Slack, that an agent reaches through its own app's connections. */
export interface Connections {
  /** The name of each that is known, by its id in lower case. */
  readonly known: Readonly<Record<string, string>>;
  /** Other names by which a server for one of them goes. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** What the model does to reach one. It follows "To reach Slack,". */
  readonly reach: string;
  /** What the model does to add a remote server. It follows "When you need one,". */
  readonly addServer: string;
  /** Finds the words by which a text for this app reaches them, and that mean nothing elsewhere. */
  readonly words: RegExp;
}

/** What an app gives an agent. The engine explains, or asks a person for, whatever the agent needs beyond it. */
export interface Offers {
  /** Formats of one app share it. Between them, a text needs nothing new. */
  readonly app: string;
  /** What it fills in, in each kind of part. `true` is everything, in all of them. */
  readonly fillsIn?: true | Readonly<Partial<Record<'skill' | 'command', readonly Placeholder[]>>>;
  /** Its prompts may use an editor's variables, such as `${input:name}`. */
  readonly hasEditor?: true;
  /** Where a folder's skills are, from the folder in which commands run. */
  readonly skillsAt?: string;
  /** Where a project's commands and subagents have their files. Its app loads nothing from there by itself. */
  readonly filesAt?: string;
  /** Where a project defines tools of its own, in code. Each is called by its file's name, or by that and `_more`. */
  readonly toolsAt?: readonly string[];
  /** For each tool that it lacks: what the model should do, such as "ask with `ask_user`". */
  readonly instead?: Readonly<Partial<Record<Ability, string>>>;
  readonly connections?: Connections;
  /** The MCP servers that a person can add to it, where the format holds none. */
  readonly servers?: 'remote' | 'any';
  /** Servers that are part of it, and that no other app can add. */
  readonly ownServers?: readonly string[];
  /** An agent has only the tools that a person grants it. This is the key of its list, which `supply` may set. */
  readonly grantsToolsAt?: string;
}
