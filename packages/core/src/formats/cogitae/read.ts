import { scheduleToCron, tryExactly } from '../../internal/schedule/index.ts';
import { slugFor } from '../../internal/text/index.ts';
import {
  type Approval,
  type PromptSection,
  type Reader,
  type ReadResult,
  type Routine,
  readPrompt,
  readToolLists,
  restrictionAt,
  type Source,
  type Sourced,
  type Text,
  unasked,
} from '../../kit/index.ts';
import type { CogitaeAgent } from '../../validators/index.ts';

export function readCogitae(document: Source, reader: Reader): ReadResult {
  const source = document.as<CogitaeAgent>();
  source.skip('format', 'version');
  source.leave('workspaces', "it describes one person's Mac, so it enters no other format");
  for (const key of ['activeHours', 'limits'] as const) source.leave(key, undefined, 'breaks');
  const policy = source.peek('actionPolicy');
  source.ignore('actionPolicy');
  const acts = (policy === 'actSilently' || policy === 'actAndNotify') && source.text('actionPolicy');
  const name = source.text('name');
  const timer = readTimer(source);
  const prompt = source.text('prompt');
  const { routine: section, ...parts } = readPrompt(prompt, { takesRoutine: true });
  const routine = toRoutine(timer, name?.value ?? '', section, prompt);
  return {
    name,
    description: source.text('description'),
    author: source.text('author'),
    homepage: source.text('homepage'),
    model: source.text('model'),
    ...parts,
    routines: routine ? [routine] : [],
    restrictions: [
      ...readToolLists(source.list('tools'), source.list('disallowedTools'), reader),
      ...restrictionAt(policy === 'notifyOnly' && source.text('actionPolicy'), { kind: 'read-only' }),
    ],
    approvals: acts ? [{ path: acts.path, value: approvalOf(acts.value), written: acts.value }] : [],
    origin: {
      options: { routine: routine?.value.id },
      passesThrough: ({ options }) => options.routine === undefined,
    },
  };
}

function approvalOf(policy: string): Approval {
  // An agent that tells of what it did is watched more closely than a silent one.
  const [could, except] =
    policy === 'actSilently'
      ? ['act without asking or telling', []]
      : ['act without asking', ['other:in silence']];
  return {
    could,
    permissions: unasked([{ tool: '*' }]).map((one) => (except.length > 0 ? { ...one, except } : one)),
  };
}

/** A timer's schedule as cron, where it has an exact equivalent. */
function readTimer(source: Source<CogitaeAgent>): Text | undefined {
  const trigger = source.at('trigger');
  const conditions = trigger.at('filter').at('customConditions');
  const schedule = conditions.peek('schedule');
  if (trigger.peek('source') !== 'timer') return source.leave('trigger', undefined, 'breaks');
  if (typeof schedule !== 'string')
    return source.leave('trigger', 'the timer has no schedule at filter.customConditions.schedule', 'breaks');
  const { value, problem } = tryExactly(scheduleToCron, schedule);
  if (value === undefined)
    return source.leave('trigger', `its schedule has no exact form in cron: ${problem}`, 'breaks');
  const [field, kind] = [conditions.text('schedule'), trigger.text('source')];
  return field && kind && { ...field, value, parts: [kind] };
}

function toRoutine(
  timer: Text | undefined,
  agentName: string,
  section: PromptSection | undefined,
  prompt: Text | undefined,
): Sourced<Routine> | undefined {
  const task = section && prompt && { value: section.text, path: prompt.path };
  const place = timer ?? task;
  if (!place) return undefined;
  const { name = agentName, id = slugFor(name, 'routine') } = section?.attributes ?? {};
  return {
    value: {
      id,
      name,
      ...(task && { prompt: task.value }),
      ...(timer && { cron: timer.value }),
      isTrigger: true,
    },
    path: place.path,
    parts: timer ? [...(timer.parts ?? []), ...(task ? [task] : [])] : [],
    subject: name,
  };
}
