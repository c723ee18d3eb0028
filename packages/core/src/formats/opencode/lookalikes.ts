// OpenCode names a tool `server_tool`, so a rule for `db_*` also holds for the tools of a server named `db_admin`.
import type { Tree } from '../../internal/files/index.ts';
import { isFields } from '../../internal/values/index.ts';
import { denies, type Rule, verdictOn } from './rules.ts';
import { parseSettings, SETTINGS_FILES } from './settings.ts';

/** Its own, and those of the tools whose agents can name a whole server. */
const SERVER_FILES = [...SETTINGS_FILES, '.mcp.json', '.github/mcp.json', '.vscode/mcp.json'];

/** The ids of a project's servers, if one starts with another. */
export function lookalikesIn(tree: Tree): string[] {
  const ids = SERVER_FILES.flatMap((name) => {
    const file = tree.find(name)?.path;
    const { mcp, mcpServers, servers } = parseSettings((file && tree.peekText(file)) ?? '') ?? {};
    return [mcp, mcpServers, servers].filter(isFields).flatMap(Object.keys);
  });
  const known = new Set(ids);
  const isLonger = (id: string): boolean =>
    [...id.matchAll(/_/g)].some(({ index }) => known.has(id.slice(0, index)));
  return ids.some(isLonger) ? [...known] : [];
}

/** Each of these servers is denied again, where only the rule for another has opened it. */
export function withServersApart(rules: readonly Rule[], ids: readonly string[]): readonly Rule[] {
  const wholes = ids.map((id) => `${id}_*`);
  const apart = wholes.flatMap((whole): Rule[] => {
    const others = rules.filter(([tool]) => tool === whole || !wholes.includes(tool));
    const isOpened = denies(verdictOn(whole, others)) && !denies(verdictOn(whole, rules));
    return isOpened ? [[whole, 'deny']] : [];
  });
  return apart.length > 0 ? [...rules, ...apart] : rules;
}
