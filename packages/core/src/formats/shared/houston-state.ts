import type { Job } from '../../convert/job.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import type { Agent, AgentLearning, AgentSkill, Routine, Sourced, Text } from '../../model/agent.ts';
import { wordsOf } from '../../model/skill-file.ts';
import type { Source } from '../../model/source.ts';
import type { Path } from '../../validators/index.ts';

/** Houston itself removes these from whatever leaves a machine. */
const PRIVATE_FIELDS = ['taught_by', 'mission_id', 'mission_title', 'setup_activity_id', 'created_by'];

function leavePrivate(item: Source): void {
  for (const key of PRIVATE_FIELDS) item.leave(key, 'it is private to the machine that the agent runs on');
}

export function readLearnings(list: Source): AgentLearning[] {
  return list.members().flatMap((item, index) => {
    const text = item.text('text');
    if (!text) return [];
    leavePrivate(item);
    const id = item.text('id') ?? { value: `learning-${index + 1}`, path: item.path, derived: true as const };
    return { path: item.path, id, text, createdAt: item.text('created_at') };
  });
}

export function readRoutines(list: Source): Sourced<Routine>[] {
  return list.members().flatMap((item) => {
    const [id, name, prompt, schedule] = ['id', 'name', 'prompt', 'schedule'].map((key) => item.peek(key));
    const wakes = (typeof schedule === 'string' && schedule !== '') || item.peek('trigger');
    if (typeof id !== 'string' || typeof name !== 'string' || typeof prompt !== 'string' || !wakes) return [];
    leavePrivate(item);
    const keys = item.keys().filter((key) => !PRIVATE_FIELDS.includes(key));
    item.skip(...keys);
    const settings = keys
      .filter((key) => !['id', 'name', 'prompt', 'schedule'].includes(key))
      .map((key) => [key, item.peek(key)]);
    const cron = typeof schedule === 'string' && schedule ? { cron: schedule } : {};
    return {
      value: { id, name, prompt, ...cron, settings: Object.fromEntries(settings) },
      path: item.path,
      subject: name,
    };
  });
}

/** Without a manifest that lists them, Houston takes an agent's integrations from its skills. */
export function skillIntegrations(skills: readonly AgentSkill[]): Text[] {
  const texts = skills.flatMap(({ text }) => (text?.value.includes('integrations') ? text : []));
  const found = texts.flatMap(({ value, path }) => {
    const { integrations } = readFrontmatter(value).data;
    return (Array.isArray(integrations) ? wordsOf(integrations) : []).map((name): [string, Text] => [
      name.toUpperCase(),
      { value: name, path, derived: true },
    ]);
  });
  return [...new Map(found).values()];
}

/** Undefined where there are none, since Houston then writes no file. */
export function writeLearnings({ learnings }: Agent, job: Job, target: Path): Fields[] | undefined {
  // An empty file hides the learnings that a base keeps in the file of older releases.
  if (learnings.length === 0) return job.context.base?.agent.learnings.length ? [] : undefined;
  return learnings.map(({ id, text, createdAt }) => ({
    id: job.carry(id, target),
    text: job.carry(text, target),
    created_at: job.carry(createdAt, target) ?? '',
  }));
}

/** Likewise. A routine that was another format's trigger is written disabled. */
export function writeRoutines(
  { routines, instructions }: Agent,
  job: Job,
  target: Path,
): Fields[] | undefined {
  if (routines.length === 0) return undefined;
  const { now } = job.context;
  return routines.map((routine, index) => {
    const { id, name, prompt, cron, settings } = routine.value;
    if (settings) job.carry(routine, target);
    else job.change(routine, target, undefined, 'became a routine');
    const at = (key: string): Path => [...target, index, key];
    return {
      id,
      name,
      prompt:
        prompt ?? job.derive(at('prompt'), instructions?.value ?? name, "set to the agent's instructions"),
      schedule: cron,
      ...(settings ?? {
        enabled: job.derive(
          at('enabled'),
          false,
          'set to false, so that nothing starts running by conversion',
        ),
        suppress_when_silent: job.derive(
          at('suppress_when_silent'),
          false,
          "set to false, Houston's default",
        ),
        created_at: job.derive(at('created_at'), now, 'set to the time of the conversion'),
        updated_at: job.derive(at('updated_at'), now, 'set to the time of the conversion'),
      }),
    };
  });
}
