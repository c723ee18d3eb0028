import { nameMatcher } from '../../engine/choose.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { slugify } from '../../internal/text/index.ts';
import { groupBy } from '../../internal/values/index.ts';
import type { Refusal } from '../../kit/refusal.ts';
import { isGainId } from '../../model/permissions/gain.ts';
import type { Gain, ReportEntry } from '../../validators/index.ts';
import { isInside } from '../write/paths.ts';
import type { Route } from './route.ts';
import type { ProjectTarget } from './schema.ts';
import { keyOf, type TargetKey, type TargetRecord } from './state.ts';

type Given = ProjectTarget['dropRestrictions'];

export const listIn = (given: Given): readonly string[] => (typeof given === 'object' ? given : []);

/**
 * Converts with as much consent as the target's may cover, for `checkConsent` to judge. An id may stand for wider tools,
 * which only `true` takes. Parts never do, so their list goes as it is, unless an id in it then finds no gain.
 */
export function withConsent<Result extends { readonly report: readonly ReportEntry[] }>(
  given: Given,
  run: (dropRestrictions: NonNullable<Given>) => Result,
): Result {
  const list = listIn(given);
  if (list.every(isGainId)) return run(given === true || list.length > 0);
  const result = run(list);
  const used = new Set(result.report.flatMap(({ gain }) => [gain?.id, gain?.formerId]));
  return list.some((name) => isGainId(name) && !used.has(name)) ? run(true) : result;
}

/** The ids that a part's name stands for: those of its gains at the first sync that had the name. */
function idsOfPart(name: string, gains: readonly Gain[], remembered: readonly string[] = []): string[] {
  const isMatch = nameMatcher([name]);
  const ids = gains.flatMap(({ id, part }) =>
    part !== undefined && [part, slugify(part)].some(isMatch) ? id : [],
  );
  return remembered.includes(name) ? ids.filter((id) => remembered.includes(id)) : ids;
}

/**
 * Refuses each gain in privilege that the target's consent does not cover, and gives the ids that it does. An id of an
 * earlier release counts, and comes back as today's.
 */
export function checkConsent(
  { dropRestrictions: given }: ProjectTarget,
  report: readonly ReportEntry[],
  remembered: readonly string[] | undefined,
): { refusals: Refusal[]; agreed: string[] | undefined } {
  const gains = report.flatMap(({ gain, path, message }) =>
    gain && !gain.isSupplied ? { gain, path, message } : [],
  );
  const stored = given === true ? (remembered ?? gains.map(({ gain }) => gain.id)) : given || [];
  const byFormerId = groupBy(gains, ({ gain }) => gain.formerId);
  const renew = (id: string): string[] => {
    const ids = byFormerId.get(id)?.map(({ gain }) => gain.id) ?? [];
    // An earlier id may fit several gains, as one fitted every guard. Once a sync has renewed it, it stands for those.
    const known =
      !remembered || remembered.includes(id) ? ids : ids.filter((one) => remembered.includes(one));
    return ids.length > 0 ? known : [id];
  };
  const agreed = new Set([
    ...stored.flatMap(renew),
    ...listIn(given).flatMap((name) =>
      isGainId(name)
        ? []
        : idsOfPart(
            name,
            gains.map(({ gain }) => gain),
            remembered,
          ),
    ),
  ]);
  const note = given ? '; this is new since you agreed' : '';
  const refusals = gains.flatMap(({ gain, path, message }): Refusal | [] =>
    agreed.has(gain.id)
      ? []
      : { ...issueAt('restrictions', path, message + note), remedy: { option: 'dropRestrictions' }, gain },
  );
  return { refusals, agreed: given ? [...agreed] : undefined };
}

/** Looks up what a target's consent covered. Moving its source or its output is no new consent, nor is a new agent in its source. */
export function rememberedConsent(
  records: readonly TargetRecord[],
  routes: readonly Route[],
): (route: Route) => readonly string[] | undefined {
  const current = new Set(routes.map(keyOf));
  const aliases = (key: TargetKey): string[] => [keyOf({ ...key, out: '' }), keyOf({ ...key, source: '' })];
  const byKey = new Map(
    records.flatMap((record) =>
      [keyOf(record), ...(current.has(keyOf(record)) ? [] : aliases(record))].map((key) => [key, record]),
    ),
  );
  const recordOf = (route: Route): TargetRecord | undefined =>
    [keyOf(route), ...aliases(route)].flatMap((key) => byKey.get(key) ?? [])[0];
  const hasAgreed = ({ to, target }: Route): boolean =>
    routes.some((other) => other.target === target && recordOf(other)?.agreed) ||
    records.some(
      (record) =>
        record.agreed && record.to === to && !current.has(keyOf(record)) && isInside(target.out, record.out),
    );
  return (route) => {
    const record = recordOf(route);
    if (record || !route.isMember || !hasAgreed(route)) return record?.agreed;
    return listIn(route.target.dropRestrictions).filter((name) => !isGainId(name));
  };
}
