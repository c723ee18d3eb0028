import { quote } from '../internal/issues/index.ts';
import type { Agent, Sourced } from '../model/agent.ts';
import type { ReportEntry } from '../validators/index.ts';
import type { Job } from './job.ts';

/**
 * What an update takes out of its base. The input has no place for a removal, but nobody should learn of one by
 * missing the thing. Where the input's format never showed it, it counts as a loss.
 */
export function removals(base: Agent, merged: Agent, echo: Job): ReportEntry[] {
  const entry = (list: string, name: string, content: Sourced<unknown> | undefined): ReportEntry => ({
    kind: content && (echo.fates.get(content)?.kind ?? 'dropped') === 'dropped' ? 'dropped' : 'changed',
    path: [list],
    message: `${quote(name)}: the input lacks it, so it was removed from the base`,
  });
  const items = (['skills', 'learnings'] as const).flatMap((list) => {
    const staying = new Set(merged[list].map(({ path }) => path));
    return base[list].flatMap(({ path, id, text }) => (staying.has(path) ? [] : entry(list, id.value, text)));
  });

  const files = new Map(
    merged.skills.map(({ path, files }) => [path, new Set(files.map(({ value }) => value.name))]),
  );
  const companions = base.skills.flatMap((skill) =>
    skill.files.flatMap((file) =>
      files.get(skill.path)?.has(file.value.name)
        ? []
        : entry('skills', `${skill.id.value}/${file.value.name}`, file),
    ),
  );

  const ids = new Set(merged.routines.map(({ value }) => value.id));
  const routines = base.routines.flatMap((routine) =>
    ids.has(routine.value.id) ? [] : entry('routines', routine.value.name, routine),
  );
  return [...items, ...companions, ...routines];
}

/** An input that lacks one of the base's restrictions would lift it, and that needs consent. */
export function refuseLifting(merged: Agent, job: Job): void {
  const { base, options } = job.context;
  for (const key of ['tools', 'deniedTools', 'readOnly'] as const) {
    const field = base?.agent[key];
    // A Cogitae agent that loses its list gets an empty one, unless `allTools` consents.
    if (!field || merged[key] || (key === 'tools' && options.to === 'cogitae')) continue;
    job.drop(
      { ...field },
      'the input lacks this restriction of the base, so the agent is no longer bound by it',
    );
    if (!options.dropRestrictions)
      job.refuse(
        'restrictions',
        field.path,
        'the input lacks this restriction of the base, so the agent would gain privileges',
      );
  }
}
