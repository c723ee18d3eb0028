import { quote } from '../../internal/issues/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { Writer } from '../../model/writer.ts';
import type { Path, Remedy } from '../../validators/index.ts';

/**
 * Accounts for what an update takes out of its base. Nobody should learn of a removal by missing the thing, so each
 * is reported, and refused where `prune` is off. `files` are the paths that go from a folder.
 */
export function accountForRemovals(base: Agent, merged: Agent, files: readonly string[], out: Writer): void {
  const skills = new Map(merged.skills.map((skill) => [skill.baseId, skill]));
  const learnings = new Set(merged.learnings.map(({ id }) => id.value));
  const routines = new Set(merged.routines.map(({ value }) => value.id));
  const companions = base.skills.flatMap(({ id, baseId, files: own }) => {
    const staying = new Set(skills.get(baseId)?.files.map(({ value }) => value.name));
    return own.flatMap(({ value }) =>
      staying.has(value.name) || value.isShared ? [] : `${id.value}/${value.name}`,
    );
  });
  const parts: [list: string, noun: string, names: string[]][] = [
    ['skills', 'skill', base.skills.flatMap(({ id, baseId }) => (skills.has(baseId) ? [] : id.value))],
    ['learnings', 'learning', base.learnings.flatMap(({ id }) => (learnings.has(id.value) ? [] : id.value))],
    ['routines', 'routine', base.routines.flatMap(({ value }) => (routines.has(value.id) ? [] : value.name))],
    // In a folder they are named by their paths.
    ['skills', 'file', files.length > 0 ? [] : companions],
  ];

  // Only the first names the choices, which may be many.
  let remedy: Remedy = {
    option: 'prune',
    or: { option: 'skills', choices: merged.skills.map(({ id }) => id.value) },
  };
  const remove = (path: Path, noun: string, subject?: string): void => {
    const reason = `the input lacks this ${noun}, so it was removed from the base`;
    const named =
      subject === undefined
        ? { message: reason }
        : { message: `${quote(subject)}: ${reason}`, subject, reason };
    // Whoever removed it meant the agent to change.
    if (out.options.prune !== false) out.note({ kind: 'dropped', impact: 'loses', path, ...named });
    else
      out.refuse(
        'removes',
        path,
        `the update would remove ${subject === undefined ? `this ${noun}` : `the ${noun} ${quote(subject)}`}`,
        { remedy },
      );
    remedy = { option: 'prune' };
  };
  for (const [list, noun, names] of parts) for (const name of names) remove([list], noun, name);
  for (const file of files) remove([file], 'file');
}
