import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { loosening, ownRestrictions, routineRestrictions } from '../../model/permissions/limits.ts';
import { describeGain } from '../../model/permissions/restrictions.ts';
import type { Gain, Remedy } from '../../validators/index.ts';
import { AGENT, holdersOf } from '../diff/holders.ts';
import { contentOf } from '../read/input.ts';
import type { Reading } from '../read/read.ts';
import type { Rendered } from '../write/render.ts';
import { findGains, lostLimit } from './gains.ts';
import type { Subjects } from './subjects.ts';

/** Whether the output must be read back, for what it must hold or may have gained. */
export const hasLimits = (agent: Agent): boolean =>
  ownRestrictions(agent).length + agent.approvals.length > 0 ||
  agent.skills.some(({ restrictions }) => restrictions?.length) ||
  agent.routines.some((routine) => routineRestrictions(routine).length > 0);

/** Makes the remedy that leaves out the skill with a gain. There is none where nothing else would be left. */
function skippableIn({ instructions, skills }: Agent): (gain: Gain) => Remedy | undefined {
  const ids = new Set(instructions || skills.length > 1 ? skills.map(({ id }) => id.value) : []);
  return ({ part }) =>
    part !== undefined && ids.has(part) ? { option: 'skip', choices: [part] } : undefined;
}

/** Refuses each gain, or reports it where the caller agreed to it or asked for it. `unsupplied` reads the output without `supply`. */
export function checkPrivilege(
  subjects: Subjects,
  unsupplied: (() => Reading | undefined) | undefined,
): void {
  const { agent, out } = subjects;
  const found = findGains(subjects);
  const anyway = unsupplied && found.length > 0 ? findGains({ ...subjects, output: unsupplied() }) : found;
  const ids = new Set(anyway.map(({ gain }) => gain.id));
  const skippable = skippableIn(agent);
  for (const { path, cause, gain, moot } of found) {
    const message = `by the supplied value, ${gain.description}`;
    if (moot) out.note({ kind: 'dropped', impact: 'loses', path, message: `${cause}, but ${moot}` });
    else if (ids.has(gain.id)) out.needConsent(path, cause, gain, skippable(gain));
    else out.note({ kind: 'changed', impact: 'breaks', path, message, gain: { ...gain, isSupplied: true } });
  }
  // Each is in the output, or else one of the entries above accounts for it.
  for (const field of [
    ...agent.restrictions,
    ...agent.skills.flatMap(({ restrictions = [] }) => restrictions),
  ]) {
    const fate = out.fates.get(field);
    const isUnwritten =
      !fate &&
      field.value.kind === 'rules' &&
      !out.isKept(field) &&
      !found.some(({ path }) => path === field.path);
    const message = `it is not written, since ${out.target.label} is as strict without it`;
    if (isUnwritten) out.note({ kind: 'changed', impact: 'none', path: field.path, message });
    if (fate?.kind !== 'changed' && !fate?.item) out.carry(field, fate?.target ?? []);
  }
}

/** The base's restrictions that are in none of the output's files. They still hold only where it is updated in place. */
export function checkCopy(base: Reading, { files, update }: Rendered, out: Writer): Gain[] {
  if (!files) return [];
  const { limits = [] } = holdersOf({ ...base.agent, skills: [] }, base.format, base.format).get(AGENT) ?? {};
  const isCopied = (path: string): boolean =>
    Object.hasOwn(files, path) || Object.keys(files).some((file) => file.startsWith(`${path}/`));
  const isLeft = (path: string): boolean => !isCopied(path) && !update?.changes.removed.includes(path);
  const left = limits.filter(({ field }) => isLeft(String(field.path[0])));
  return left.map((limit) => {
    const gain = lostLimit(undefined, limit, {
      ...loosening(limit, []),
      could: describeGain(limit.field.value),
    });
    if (!out.options.inPlace)
      out.needConsent(limit.field.path, "the base's private settings are not copied", gain);
    return gain;
  });
}

/** A folder that is copied whole keeps its faults, and its app may refuse it for them. */
export function reportFaults({ format, input, agent, origin }: Reading, out: Writer): void {
  for (const { severity, path, problem } of format.checks?.lint?.(contentOf(input), () => ({
    ...agent,
    origin,
  })) ?? [])
    if (severity === 'error')
      out.note({
        kind: 'changed',
        impact: 'breaks',
        path,
        message: `it is copied with this fault: ${problem}`,
      });
}
