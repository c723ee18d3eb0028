// No gain in privilege. It trusts no writer, and goes by what the target's own reader finds in the output.
import { hashOf } from '../../internal/text/index.ts';
import { isFields } from '../../internal/values/index.ts';
import { renamedTools } from '../../kit/tools/write.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { cleanContent } from '../../model/opaque.ts';
import { exceeds } from '../../model/permissions/exceeds.ts';
import { describePart, formerShape, gainOf } from '../../model/permissions/gain.ts';
import {
  isSameSetting,
  type Limit,
  type Loosening,
  loosening,
  meaningOf,
} from '../../model/permissions/limits.ts';
import { permissionsOf } from '../../model/permissions/meaning.ts';
import { describeGain } from '../../model/permissions/restrictions.ts';
import { headerOf } from '../../model/skills/skill-file.ts';
import type { Gain } from '../../validators/index.ts';
import { AGENT, counting, type Holder, holdersOf, newUnknowns } from '../diff/holders.ts';
import { grantsIn, scriptsIn } from './grants.ts';
import { holdsAnyway, whyLost, whyMoot } from './reasons.ts';
import type { Found, Subjects, Versions } from './subjects.ts';

export const lostLimit = (part: string | undefined, limit: Limit, { could, added, tools }: Loosening): Gain =>
  gainOf(part, could, {
    kind: limit.field.value.kind,
    meaning: [meaningOf(limit), added],
    tools,
    former: formerShape(limit.field.value),
  });

function versionsOf({ agent, given, source, base, output, out }: Subjects): Versions[] {
  const { target } = out;
  const idOf = ({ id }: AgentSkill): string => String(out.fates.get(id)?.value ?? id.value);
  const written = output && holdersOf(output.agent, target, source.format);
  const byHome = new Map([...(written?.values() ?? [])].map((holder) => [holder.skill?.homes?.[0], holder]));
  const olds = base && holdersOf(base.agent, target, target);
  const byBaseId = new Map([...(olds?.values() ?? [])].map((holder) => [holder.skill?.baseId, holder]));
  // Its limits are in the source's names, and its texts are to take effect in the target.
  const { role } = target;
  const facts = {
    ...source.format,
    role: { ...role, grants: () => (role.kind === 'runnable' && role.grants?.(given)) || [] },
  };
  return [...holdersOf(agent, facts, target, idOf)].map(([key, meant]) => {
    const { skill } = meant;
    const home = skill?.text && out.fates.get(skill.text)?.target?.[0];
    return {
      meant,
      old: skill ? (skill.baseId === undefined ? undefined : byBaseId.get(skill.baseId)) : olds?.get(key),
      written: (typeof home === 'string' && byHome.get(home)) || written?.get(key),
    };
  });
}

/** For a writer that took a value without asking for it. */
function holdsText(draft: unknown, sample: string): boolean {
  if (typeof draft === 'string') return sample !== '' && draft.includes(sample);
  return (
    (isFields(draft) || Array.isArray(draft)) && Object.values(draft).some((part) => holdsText(part, sample))
  );
}

/** A part that the target's reader cannot find may still be in the output, with no limits. */
function isLeftOut({ skill, routine }: Holder, { out, output }: Subjects): boolean {
  const [field, sample = ''] = skill
    ? [skill.text, headerOf(skill.text).body]
    : [routine, routine?.value.prompt];
  const isDropped = !field || (out.fates.get(field)?.kind ?? 'dropped') === 'dropped';
  return isDropped && !holdsText(output?.draft(), sample.trim().slice(0, 200));
}

/** The tools that the base has and its echo could not show. The input says nothing about them. */
function unseenTools({ echo, base, source }: Subjects): Set<string> {
  if (!echo || !base) return new Set();
  const [own = [], shown = []] = [
    [base, source],
    [echo, base],
  ].map(([side, other]) =>
    side && other
      ? holdersOf({ ...side.agent, skills: [] }, side.format, other.format)
          .get(AGENT)
          ?.limits.flatMap(
            ({ field, table }) => (field.value.kind === 'tools' && permissionsOf(field.value, table)) || [],
          )
      : [],
  );
  return new Set(own.length > 0 ? exceeds(own, shown) : []);
}

function overSource({ meant, old, written }: Versions, subjects: Subjects): Found[] {
  const { base, out } = subjects;
  const fresh = meant.limits.filter(
    ({ field }) =>
      !(field.isBase && base) &&
      !holdsAnyway(field, out) &&
      !(meant.skill && old?.limits.some((own) => isSameSetting(own.field, field))),
  );
  if (fresh.length === 0 || (!written && meant.part !== undefined && isLeftOut(meant, subjects))) return [];
  const names =
    out.source.tools && out.target.tools ? undefined : renamedTools(subjects.agent.restrictions, out);
  const granted = meant.part === undefined ? unseenTools(subjects) : undefined;
  const after = written?.limits ?? [];
  return fresh.flatMap((limit): Found[] => {
    const { field } = limit;
    const { value } = field;
    const tools = 'tools' in value && !meant.skill && value.tools.flatMap((name) => names?.get(name) ?? name);
    const renamed = tools ? { ...limit, field: { ...field, value: { ...value, tools } } } : limit;
    const found = loosening(
      renamed,
      counting(after, limit, out.isOwnApp),
      value.kind === 'tools' ? granted : undefined,
    );
    if (!found) return [];
    const cause = found.added
      ? `the tools of ${out.target.label} grant more`
      : whyLost(field, after, subjects);
    const gain = lostLimit(meant.part, limit, found.added ? found : { ...found, could: describeGain(value) });
    return [
      {
        path: field.path,
        cause,
        gain: found.added
          ? { ...gain, formerId: `wider ${found.added.join(' ')}` }
          : // Of a project's rules, only those that are lost are named.
            value.kind === 'rules'
            ? { ...gain, description: describePart(meant.part, found.could) }
            : gain,
        moot: whyMoot(field, meant, subjects),
      },
    ];
  });
}

/** A guard's consent is for its files as they are now. */
const fingerprint = (limit: Limit): unknown => {
  const { value } = limit.field;
  const files = value.kind === 'hooks' ? value.guards?.flatMap((hook) => hook.files?.() ?? []) : undefined;
  return [meaningOf(limit), files?.map((file) => hashOf(String(cleanContent(file))))];
};

function overBase({ meant: { part }, old, written }: Versions, { out }: Subjects): Found[] {
  if (!old || !written) return [];
  // Both are the target's own, whatever names the source borrows.
  const table = out.target.tools ?? old.limits[0]?.table;
  const after = written.limits.map((limit) => (part === undefined && table ? { ...limit, table } : limit));
  const loosened = old.limits.flatMap((limit): Found[] => {
    const { could, tools } = loosening(limit, counting(after, limit, true)) ?? {};
    if (!could) return [];
    const { path, value } = limit.field;
    const former = [formerShape(value), after.map(({ field }) => formerShape(field.value))];
    const gain = gainOf(part, could, {
      kind: value.kind,
      meaning: [meaningOf(limit), after.map(fingerprint)],
      former,
      tools,
    });
    return [{ path, cause: 'the input loosens this restriction of the base', gain }];
  });
  const isTold = ({ field }: Limit): boolean =>
    loosened.some(({ path }) => path.join() === field.path.join());
  const unknown = newUnknowns(old.limits, after).filter((limit) => !isTold(limit));
  return [
    ...loosened,
    ...unknown.map((limit) => ({
      path: limit.field.path,
      cause: 'the input adds a setting that was not understood',
      gain: lostLimit(part, limit, { could: 'do whatever that may allow' }),
    })),
  ];
}

export function findGains(subjects: Subjects): Found[] {
  const all = versionsOf(subjects);
  return [
    ...all.flatMap((versions) => overSource(versions, subjects)),
    ...all.flatMap((versions) => overBase(versions, subjects)),
    ...grantsIn(all, subjects),
    ...scriptsIn(subjects),
  ];
}
