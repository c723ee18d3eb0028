/** What a tool lets an agent do. An MCP tool is `mcp:server/tool`, or `mcp:server/*` for all of a server's. */
export type Capability =
  | 'read'
  | 'grep'
  | 'glob'
  | 'edit'
  | 'write'
  | 'shell'
  | 'fetch'
  | 'web-search'
  | 'delegate'
  | 'todo'
  | 'skill'
  | `mcp:${string}`;

/** What changes nothing outside the conversation. */
export const LOOKING: readonly Capability[] = [
  'read',
  'grep',
  'glob',
  'fetch',
  'web-search',
  'todo',
  'skill',
];

/** A format's tools, by what they grant. Lists are translated through these, never from one format to another. */
export interface ToolTable {
  /** Each name that we write, and all that it grants. */
  readonly names: Readonly<Record<string, readonly Capability[]>>;
  /** Whether `names` has all of the app's own tools that can act, so that a deny list can be relied on. */
  readonly isComplete?: boolean;
  /** Its app refuses an edit to a file that was not read first. */
  readonly editNeedsRead?: boolean;
  /** What a name grants that is not in `names`, such as an alias or an MCP tool. */
  grants?(name: string): readonly Capability[] | undefined;
  /** The name for a capability that is not in `names`. */
  nameFor?(capability: Capability): string | undefined;
}

/** Undefined for a name that the table does not know. */
export function grantsOf(table: ToolTable, name: string): readonly Capability[] | undefined {
  return Object.hasOwn(table.names, name) ? table.names[name] : table.grants?.(name);
}

export interface Translation {
  /** The tools that grant nothing beyond what was asked for. */
  readonly exact: string[];
  /** The nearest tool for each capability that those leave out. Each grants more. */
  readonly wider: string[];
  /** The capabilities that no tool grants. */
  readonly missing: Capability[];
}

/** The names in `table` for a set of capabilities, but for those that are `covered` already. */
export function namesFor(
  table: ToolTable,
  wanted: ReadonlySet<Capability>,
  covered?: ReadonlySet<Capability>,
): Translation {
  const tools = Object.entries(table.names);
  const [exact, wider, missing] = [new Set<string>(), new Set<string>(), [] as Capability[]];
  const surplus = (grants: readonly Capability[]): number => grants.filter((one) => !wanted.has(one)).length;
  for (const capability of wanted) {
    if (covered?.has(capability)) continue;
    // Of those that grant no more, the widest stands for the most.
    const fitting = tools.filter(([, grants]) => grants.includes(capability));
    const nearest = fitting.toSorted(
      ([, a], [, b]) => surplus(a) - surplus(b) || b.length - a.length,
    )[0]?.[1];
    // An app may have several tools for one job.
    const names = nearest
      ? fitting
          .filter(
            ([, grants]) => grants.length === nearest.length && grants.every((one) => nearest.includes(one)),
          )
          .map(([name]) => name)
      : [table.nameFor?.(capability) ?? []].flat();
    if (names.length === 0) missing.push(capability);
    for (const name of names) (nearest && surplus(nearest) > 0 ? wider : exact).add(name);
  }
  return { exact: [...exact], wider: [...wider], missing };
}

/** The two parts of an MCP capability, where both are plain names or the tool is `*`. */
export function mcpParts(capability: Capability): { server: string; tool: string } | undefined {
  const [, server, tool] = /^mcp:([\w-]+)\/([\w-]+|\*)$/.exec(capability) ?? [];
  return server && tool ? { server, tool } : undefined;
}

/** A name that no table knows is a tool that only its own app has, unless it looks like those of some server. */
export const mayBeServers = (name: string): boolean => /[*?_/]/.test(name);
