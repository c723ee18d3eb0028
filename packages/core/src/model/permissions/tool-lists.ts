import type { CogitaeAgent } from '../../validators/index.ts';

/** The tools that an agent may use: all but some, or only some. */
export type EffectiveTools =
  { readonly kind: 'all'; readonly except: string[] } | { readonly kind: 'only'; readonly tools: string[] };

/** Tools whose arguments can be told apart by their text. Two paths can't: they may spell one file. */
const LITERAL_ARGUMENTS = ['agent', 'bash', 'skill', 'webfetch'];

/**
 * What every call that an entry covers starts with, so that two entries overlap when a stem of one starts a
 * stem of the other: `bash(` for `Bash`, `bash(rm` for `Bash(rm *)`, `mcp__x__` for `mcp__x`, nothing for `*`.
 */
function stems(entry: string): string[] {
  const [head = '', ...rest] = entry.trim().toLowerCase().replace(/\s+/g, ' ').replace(/\)$/, '').split('(');
  const name = head.trim().replace(/^task$/, 'agent');
  const argument = rest.join('(');
  const calls = (): string[] => {
    if (/^mcp__(?!.*__)/.test(name)) return [`${name}__`];
    if (!argument || !LITERAL_ARGUMENTS.includes(name)) return [`${name}(`];
    return (name === 'agent' ? argument.split(',') : [argument]).map((part) => `${name}(${part.trim()})`);
  };
  return calls().map((call) => call.replace(/[ :]?\*.*/, ''));
}

/** A test for entries that `denied` overlaps. It searches sorted stems, so long lists stay cheap. */
export function overlapsAny(denied: readonly string[]): (entry: string) => boolean {
  const widest: string[] = [];
  for (const stem of denied.flatMap(stems).sort()) {
    const last = widest.at(-1);
    if (last === undefined || !stem.startsWith(last)) widest.push(stem);
  }
  const overlaps = (stem: string): boolean => {
    let [low, high] = [0, widest.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const other = widest[middle] ?? '';
      if (stem.startsWith(other) || other.startsWith(stem)) return true;
      if (other < stem) low = middle + 1;
      else high = middle;
    }
    return false;
  };
  return (entry) => widest.length > 0 && stems(entry).some(overlaps);
}

/**
 * The allow list less every entry that a deny entry overlaps, in either direction: denying `Bash(rm *)` removes
 * `Bash`, and denying `mcp__x` removes `mcp__x__y`. Letter case is ignored, and `Task` is `Agent`.
 */
export function withoutDenied(allowed: readonly string[], denied: readonly string[]): string[] {
  const isDenied = overlapsAny(denied);
  return allowed.filter((entry) => !isDenied(entry));
}

export const allowsEveryTool = (tools: readonly string[] | undefined): boolean =>
  tools === undefined || tools.some((tool) => tool.trim() === '*');

/** No `tools` list means every tool. We take `*` to mean the same, `[]` to mean none, and a denial to win. */
export function effectiveTools(agent: Pick<CogitaeAgent, 'tools' | 'disallowedTools'>): EffectiveTools {
  const { tools, disallowedTools = [] } = agent;
  if (allowsEveryTool(tools) && !allowsEveryTool(disallowedTools))
    return { kind: 'all', except: [...disallowedTools] };
  return { kind: 'only', tools: withoutDenied(tools ?? [], disallowedTools) };
}
