import type { Agent } from '../../model/agent.ts';
import { commonTools } from '../../model/permissions/common-tools.ts';
import { namesOf, permissionsOf } from '../../model/permissions/meaning.ts';
import type { Permission } from '../../model/permissions/permission.ts';
import type { Restriction } from '../../model/permissions/restrictions.ts';
import { mayBeServers, type ToolTable } from '../../model/permissions/tool-table.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import { holds, offersOf } from '../role.ts';
import type { Writer } from '../writer.ts';

/** A permission in `commonTools`' spelling. None where that has no rule for all tools, or for this kind of pattern. */
function rulesFor({ tool, match }: Permission): string[] {
  if (!match) return tool === '*' ? [] : namesOf([tool], commonTools, true);
  // A rule for Edit holds for every tool that writes a file.
  const [name] = /^(read|edit|shell|delegate|skill)/.test(tool) ? namesOf([tool], commonTools, true) : [];
  if (name) return [`${name}(${match})`];
  return /^web(\/fetch)?$/.test(tool) && match.startsWith('domain:') ? [`WebFetch(${match})`] : [];
}

const STAYS_HOME = "it is in one person's own settings, which stay home";

/** The limits of one agent's file are that agent's, and no project's. */
const isProjects = ({ value }: Sourced<Restriction>, { source }: Writer): boolean =>
  value.kind === 'rules'
    ? source.container !== 'text'
    : value.kind === 'denied-tools' && holds(source, 'servers');

/** One of a whole project's limits as deny and ask rules, such as `Bash(rm *)`. */
export function writeProjectRules(
  field: Sourced<Restriction>,
  out: Writer,
  target: Path,
): [list: 'deny' | 'ask', rule: string][] {
  const { value } = field;
  if (!isProjects(field, out) || field.isUsual) return [];
  // Another app's name for a server's tools would match nothing here.
  const isForeign = field.app
    ? field.app !== offersOf(out.target)?.app
    : (out.source.tools ?? commonTools) !== commonTools;
  const permissions = (permissionsOf(value, out.source.tools ?? commonTools) ?? []).filter(
    ({ tool }) => !(isForeign && tool.startsWith('other:') && mayBeServers(tool)),
  );
  const isStricter = permissions.some(({ tool, except }) => tool !== '*' && except?.length);
  const message = isStricter
    ? "became the project's rules, which have no exceptions"
    : "became the project's rules";
  out.change(field, target, undefined, message, { impact: isStricter ? 'breaks' : 'none' });
  return permissions.flatMap((one) =>
    rulesFor(one).map((rule): ['deny' | 'ask', string] => [one.effect === 'ask' ? 'ask' : 'deny', rule]),
  );
}

/**
 * The limits that are a whole project's to hold, as permissions. A base keeps its own, and so do the target's settings `beside`
 * the source, unless `withOwn`. The check of the output finds those that a writer then leaves out.
 */
export function projectPermissions(
  { restrictions }: Agent,
  out: Writer,
  target: Path,
  withOwn = false,
): Permission[] {
  return restrictions.flatMap((field) => {
    const { value, staysHome, app } = field;
    const isOwn = out.isKept(field) || (out.beside !== undefined && app === offersOf(out.target)?.app);
    if (staysHome) out.drop(field, STAYS_HOME);
    if (staysHome || (isOwn && !withOwn) || !isProjects(field, out)) return [];
    if (!isOwn) out.change(field, target, undefined, "became the project's rules");
    const table = (out.isKept(field) ? out.target : out.source).tools ?? commonTools;
    return (permissionsOf(value, table) ?? []).filter(({ effect }) => effect !== 'allow');
  });
}

/** A table's names for some tools. A name may stand for more, so they are for denials. */
export const toolNames = (tools: readonly string[], table: ToolTable): string[] =>
  namesOf(tools, table, true);

/** A path's pattern as globs from the project's root. A bare name means any folder. None for a path outside the project. */
export function pathPatterns(match: string): string[] {
  if (/^(~|\/\/)/.test(match)) return [];
  const path = match.replace(/^\.?\//, '');
  const name = path.replace(/^\*\*\//, '');
  return match === path && (name !== path || !path.includes('/')) ? [name, `**/${name}`] : [path];
}
