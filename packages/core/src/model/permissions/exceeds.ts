import { oncePerRun } from '../../internal/values/index.ts';
import { matchesPattern, mayOverlap } from './patterns.ts';
import { indexByTool, type Permission, rankOf, toolsIn } from './permission.ts';

/** Whether `held` stops every call that `limit` does, at least as firmly. Both are for the same tool. */
function keeps(held: Permission, limit: Permission): boolean {
  const [pattern, spared] = [limit.match ?? '*', limit.except ?? []];
  const opensNothing = (hole: string): boolean =>
    !mayOverlap(hole, pattern) || spared.some((old) => matchesPattern(old, hole));
  return (
    rankOf(held.effect) <= rankOf(limit.effect) &&
    matchesPattern(held.match ?? '*', pattern) &&
    (held.except ?? []).every(opensNothing)
  );
}

const keyOf = ({ effect, match, except }: Permission): string => JSON.stringify([effect, match, except]);

/** Long lists mostly repeat each other, so each is looked up before it is searched for. */
function areAllIn(
  some: readonly Permission[],
  others: readonly Permission[],
  covers: (other: Permission, one: Permission) => boolean,
): boolean {
  const known = new Set(some.length > 0 ? others.map(keyOf) : []);
  return some.every((one) => known.has(keyOf(one)) || others.some((other) => covers(other, one)));
}

/**
 * The tools with which `after` may do more than `before`: a call is denied or asked about no longer, or is newly approved
 * in advance. It is the one measure of privilege, and errs toward a gain where two patterns are hard to compare.
 */
export function exceeds(after: readonly Permission[], before: readonly Permission[]): string[] {
  // The parts of a project, and the agents of a batch, mostly have the same few lists.
  return [...oncePerRun([exceeds, JSON.stringify([after, before])], () => gainedTools(after, before))];
}

function gainedTools(after: readonly Permission[], before: readonly Permission[]): string[] {
  const [now, then] = [indexByTool(after), indexByTool(before)];
  const limits = (permissions: Permission[]): Permission[] =>
    permissions.filter(({ effect }) => effect !== 'allow');
  const approvals = (permissions: Permission[]): Permission[] => permissions.filter((one) => one.unasked);
  return toolsIn([...after, ...before]).filter((tool) => {
    const [fresh, old] = [now(tool), then(tool)];
    const isApproved = (known: Permission, one: Permission): boolean =>
      matchesPattern(known.match ?? '*', one.match ?? '*');
    return (
      !areAllIn(limits(old), limits(fresh), keeps) || !areAllIn(approvals(fresh), approvals(old), isApproved)
    );
  });
}
