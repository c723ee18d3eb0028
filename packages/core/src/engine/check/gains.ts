// No gain in privilege. It trusts no writer, and goes by what the target's own reader finds in the output.
import { hashOf } from '../../internal/text/index.ts';
import { isFields } from '../../internal/values/index.ts';
import { type FormatFacts, type Grant, holds, offersOf } from '../../kit/role.ts';
import { renamedTools } from '../../kit/tools/write.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { cleanContent, isSameFile } from '../../model/opaque.ts';
import { exceeds } from '../../model/permissions/exceeds.ts';
import { describePart, formerShape, gainOf } from '../../model/permissions/gain.ts';
import {
  isSameSetting,
  type Limit,
  type Loosening,
  leavesShellFree,
  loosening,
  meaningOf,
  ownRestrictions,
} from '../../model/permissions/limits.ts';
import { permissionsOf } from '../../model/permissions/meaning.ts';
import { describeGain } from '../../model/permissions/restrictions.ts';
import { canBlock } from '../../model/permissions/settings.ts';
import { headerOf } from '../../model/skills/skill-file.ts';
import type { Gain, Path } from '../../validators/index.ts';
import {
  AGENT,
  counting,
  grantKey,
  type Holder,
  holdersOf,
  newGrants,
  newUnknowns,
} from '../diff/holders.ts';
import type { Merged } from '../merge/update.ts';
import type { Reading } from '../read/read.ts';

export interface Found {
  readonly path: Path;
  /** It comes before "so the agent could". */
  readonly cause: string;
  readonly gain: Gain;
  /** Why no consent is needed, as for a tool list that held nothing back. */
  readonly moot?: string | false;
}

export interface Subjects extends Pick<Merged, 'agent' | 'echo'> {
  /** The agent before its paths were respelt. What it runs is the same at their new places. */
  readonly given: Agent;
  readonly source: Reading;
  readonly base: Reading | undefined;
  /** Absent where the output was not read back, since it has no limit to hold. */
  readonly output: Reading | undefined;
  readonly out: Writer;
}

/** One holder as it was meant to be written, as the base had it, and as it came out. */
interface Versions {
  readonly meant: Holder;
  readonly old: Holder | undefined;
  readonly written: Holder | undefined;
}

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

/** A part with a free shell, inside an agent with no limits, can already reach the whole machine. */
const reachesAll = ({ skill, limits }: Holder, { agent, source }: Subjects): boolean =>
  skill !== undefined &&
  leavesShellFree(limits) &&
  [agent, source.agent].every((whole) => ownRestrictions(whole).length === 0);

/** It holds in the target whatever is written: its app asks anyway, or it is in that app's own settings there. */
function holdsAnyway({ isUsual, app }: Limit['field'], { source, target, beside, base }: Writer): boolean {
  const asks = ({ role }: FormatFacts): boolean => role.kind === 'runnable' && role.asksFirst === true;
  if (beside && app && app === offersOf(target)?.app) return true;
  // Another tool's settings add nothing to the source's own question, for which no consent is asked either.
  return (
    isUsual === true &&
    ((asks(target) && !base?.agent.approvals.length) || (app !== undefined && asks(source)))
  );
}

/** Why the output lacks a restriction. It comes before "so the agent could". */
function whyLost(field: Limit['field'], after: readonly Limit[], { fates, target }: Writer): string {
  const { value, isProjects } = field;
  const [fate, alike] = [fates.get(field), after.filter((one) => one.field.value.kind === value.kind)];
  const told = (fate?.kind === 'dropped' && fate.message) || alike.find((one) => one.field.idle)?.field.idle;
  if (told) return told;
  if (value.kind !== 'hooks' || !holds(target, 'hooks'))
    return `${target.label} cannot hold this restriction`;
  if (isProjects) return "these guards are another tool's, and only the source's own are converted";
  return value.guards && alike.length > 0
    ? `${target.label} runs these hooks, but may give them other input or ignore an answer that blocks`
    : `${target.label} cannot hold this restriction`;
}

/** Why a lost restriction needs no consent, if it needs none. It follows "but". */
function whyMoot({ value, derived }: Limit['field'], holder: Holder, subjects: Subjects): string | false {
  if (derived) return 'it is only how the source treats every command';
  const isFree = ({ kind, id, restrictions = [] }: AgentSkill): boolean =>
    kind === 'subagent' && restrictions.length === 0 && id.value === headerOf(holder.skill?.text).data.agent;
  if (
    value.kind === 'other' &&
    value.setting === headerOf(holder.skill?.text).data.agent &&
    subjects.source.agent.skills.some(isFree)
  )
    return 'the agent that it names has no limits';
  const could = 'already run any command, and so reach all that its list left out';
  return 'tools' in value && reachesAll(holder, subjects) && describePart(holder.part, could);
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
    const cause = found.added ? `the tools of ${out.target.label} grant more` : whyLost(field, after, out);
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

/** A grant that approves no tool is known only by what it does. */
function toolsOf({ permissions, could }: Grant): string[] {
  if (permissions) return exceeds(permissions, []);
  return /^(run|start) /.test(could) ? ['shell'] : /^write /.test(could) ? ['edit'] : [];
}

const asFound = (grant: Grant, cause: string): Found => ({
  path: grant.path,
  cause,
  gain: gainOf(grant.part, grant.could, {
    kind: 'grant',
    meaning: grant.permissions ?? grant.setting ?? grant.could,
    former: grantKey(grant),
    tools: toolsOf(grant),
  }),
});

/** What takes effect in the output, and did so neither in the base nor in the source. An approval must be the base's own. */
function grantsIn(all: readonly Versions[], { source, base, out }: Subjects): Found[] {
  const ofSource = [...holdersOf(source.agent, source.format, out.target).values()].flatMap(
    ({ grants }) => grants,
  );
  const alive = ofSource.filter(({ mayBeIdle }) => !mayBeIdle || (out.isOwnApp && !base));
  const inBase = all.flatMap(({ old }) => old?.grants ?? []);
  const known = [...alive, ...inBase];
  return all.flatMap(({ meant, old, written }) => {
    // The agent's own approvals are settings, which only the output can tell.
    const isSetting = (grant: Grant): boolean =>
      grant.isSetting ?? (meant.part === undefined && grant.permissions !== undefined);
    const grants = [
      ...meant.grants.filter((grant) => !isSetting(grant)),
      ...(written?.grants.filter(isSetting) ?? []),
    ];
    const idle = newGrants(grants, known);
    const raised = old
      ? newGrants(
          grants.filter((one) => one.permissions && !idle.includes(one)),
          old.grants,
        )
      : [];
    const does = (grant: Grant): string => (grant.mayBeIdle && out.source === out.target ? 'may do' : 'does');
    return [
      ...idle.map((grant) =>
        asFound(grant, `this ${does(grant)} nothing in the source, but takes effect in ${out.target.label}`),
      ),
      ...raised.map((grant) => asFound(grant, 'the input approves more than the base does')),
    ];
  });
}

/** A script that is only text in the input, and that a hook or a server of the base runs. A guard's is a loosened limit. */
function scriptsIn({ base, output, out }: Subjects): Found[] {
  if (!base || !output || out.isOwnApp) return [];
  const filesOf = ({ agent }: Reading) =>
    [...agent.servers, ...agent.hooks.filter(({ value }) => !canBlock(value.event))].flatMap(
      ({ value }) => value.files?.() ?? [],
    );
  const olds = new Map(filesOf(base).map((file) => [file.name, file]));
  const edited = filesOf(output).filter(
    (file) => olds.has(file.name) && !isSameFile(olds.get(file.name) ?? file, file),
  );
  return edited.map((file) =>
    asFound(
      {
        path: [file.name],
        could: `run the edited ${file.name} by itself`,
        setting: hashOf(String(cleanContent(file))),
      },
      'this is only text in the source, but a hook or a server of the base runs it',
    ),
  );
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
