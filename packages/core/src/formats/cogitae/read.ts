import type { Reading } from '../../convert/mapping.ts';
import { scheduleToCron } from '../../internal/schedule/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import { createAgent, type Routine, type Sourced, type Text } from '../../model/agent.ts';
import type { Section } from '../../model/sections.ts';
import { Source } from '../../model/source.ts';
import type { CogitaeAgent } from '../../validators/index.ts';
import { readToolLists } from '../shared/permissions.ts';
import { readPrompt } from '../shared/prompt.ts';
import { plainRoutine, tryExactly } from './schedules.ts';

const ONE_MAC = "it describes one person's Mac, so it enters no other format";

export function readCogitae(document: unknown): Reading {
  const source = new Source<CogitaeAgent>(document);
  source.skip('format', 'version');
  source.leave('workspaces', ONE_MAC);
  const name = source.text('name');
  const timer = readTimer(source);
  const prompt = source.text('prompt');
  const { routine: section, ...parts } = readPrompt(prompt, timer !== undefined);
  const routine = timer && toRoutine(timer, name?.value ?? '', section, prompt);
  const { notes, ...tools } = readToolLists(source.list('tools'), source.list('disallowedTools'));
  const agent = createAgent({
    name,
    description: source.text('description'),
    author: source.text('author'),
    homepage: source.text('homepage'),
    model: source.text('model'),
    ...parts,
    ...tools,
    readOnly: source.peek('actionPolicy') === 'notifyOnly' ? source.text('actionPolicy') : undefined,
    routines: routine ? [routine] : [],
  });
  return {
    agent,
    notes,
    extras: source.rest(),
    options: { routine: routine?.value.id },
    draft: () => document as Fields,
  };
}

/** A timer's schedule as cron, where it has an exact equivalent. */
function readTimer(source: Source<CogitaeAgent>): Text | undefined {
  const trigger = source.at('trigger');
  const conditions = trigger.at('filter').at('customConditions');
  const schedule = conditions.peek('schedule');
  if (trigger.peek('source') !== 'timer' || typeof schedule !== 'string') return undefined;
  const { value, problem } = tryExactly(scheduleToCron, schedule);
  if (value === undefined)
    return source.leave('trigger', `its schedule has no exact form in cron: ${problem}`);
  const [field, kind] = [conditions.text('schedule'), trigger.text('source')];
  return field && kind && { ...field, value, parts: [kind] };
}

function toRoutine(
  timer: Text,
  agentName: string,
  section: Section | undefined,
  prompt: Text | undefined,
): Sourced<Routine> {
  const { name = agentName, id = plainRoutine(name).id } = section?.attributes ?? {};
  return {
    value: { id, name, ...(section && { prompt: section.text }), cron: timer.value, isTrigger: true },
    path: timer.path,
    parts: [
      ...(timer.parts ?? []),
      ...(section && prompt ? [{ value: section.text, path: prompt.path }] : []),
    ],
    subject: name,
  };
}
