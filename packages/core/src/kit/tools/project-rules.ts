import { commonTools } from '../../model/permissions/common-tools.ts';
import { namesOf, permissionsOf } from '../../model/permissions/meaning.ts';
import type { Permission } from '../../model/permissions/permission.ts';
import type { Restriction } from '../../model/permissions/restrictions.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import { holds } from '../role.ts';
import type { Writer } from '../writer.ts';

/** A permission in `commonTools`' spelling. None where that has no rule for all tools, or for this kind of pattern. */
function rulesFor({ tool, match }: Permission): string[] {
  if (!match) return tool === '*' ? [] : namesOf([tool], commonTools, true);
  // A rule for Edit holds for every tool that writes a file.
  const [name] = /^(read|edit|shell|delegate|skill)/.test(tool) ? namesOf([tool], commonTools, true) : [];
  if (name) return [`${name}(${match})`];
  return /^web(\/fetch)?$/.test(tool) && match.startsWith('domain:') ? [`WebFetch(${match})`] : [];
}

/**
 * One of a whole project's limits as deny and ask rules, such as `Bash(rm *)`. Those of one agent's file are that agent's, and
 * no project's, so they give none.
 */
export function writeProjectRules(
  field: Sourced<Restriction>,
  out: Writer,
  target: Path,
): [list: 'deny' | 'ask', rule: string][] {
  const { value } = field;
  const isProjects =
    value.kind === 'rules'
      ? out.source.container !== 'text'
      : value.kind === 'denied-tools' && holds(out.source, 'servers');
  if (!isProjects || field.isUsual) return [];
  const permissions = permissionsOf(value, out.source.tools ?? commonTools) ?? [];
  const isStricter = permissions.some(({ tool, except }) => tool !== '*' && except?.length);
  const message = isStricter
    ? "became the project's rules, which have no exceptions"
    : "became the project's rules";
  out.change(field, target, undefined, message, { impact: isStricter ? 'breaks' : 'none' });
  return permissions.flatMap((one) =>
    rulesFor(one).map((rule): ['deny' | 'ask', string] => [one.effect === 'ask' ? 'ask' : 'deny', rule]),
  );
}
