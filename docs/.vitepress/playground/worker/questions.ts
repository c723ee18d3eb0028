import { cogitaeLimits, type Format, type Refusal, rizomLimits } from '@agentfmt/core';
import { formatNames } from '../format-names.ts';
import type { Answers, Question } from '../messages.ts';
import { spellPath } from '../paths.ts';

type Choices = NonNullable<Question['choices']>;

interface Situation {
  readonly to: Format;
  readonly refusals: readonly Refusal[];
  readonly answers: Answers;
  readonly routines: () => Choices;
}

const choicesOf = (values: readonly string[]): Choices => values.map((value) => ({ value, label: value }));

/** How to ask for the fields that sources most often lack. */
const FIELDS: Readonly<Record<string, Pick<Question, 'label' | 'placeholder' | 'choices'>>> = {
  siteUrl: { label: 'Site', placeholder: 'https://example.com' },
  url: { label: 'Endpoint', placeholder: 'https://example.com/a2a' },
  'anchor.name': { label: 'Owner’s name' },
  'anchor.category': { label: 'Kind of owner', choices: choicesOf(rizomLimits.anchor.category.values) },
};

/** A trigger of these kinds is of no use without one more field. */
const TRIGGER_DETAILS: Readonly<Record<string, Question>> = {
  timer: {
    id: 'trigger.filter.customConditions.schedule',
    label: 'Schedule',
    help: 'Such as “every 2h”, “at 09:00” or “ct:30 8 * * 1”.',
    placeholder: 'weekdays at 17:00',
  },
  fileSystem: {
    id: 'trigger.filter.pathPatterns',
    label: 'Files to watch',
    help: 'Patterns, with commas between them.',
    placeholder: '~/Downloads/*.pdf',
  },
};

/** What may be chosen for a target, whatever the source. */
const SETTINGS: Partial<Record<Format, Question>> = {
  cogitae: {
    id: 'allTools',
    label: 'Let it use every tool',
    help: 'A Cogitae agent runs unattended, so it otherwise gets only the tools that the source lists.',
    consent: 'yes',
    isOptional: true,
  },
  a2a: {
    id: 'a2aVersion',
    label: 'A2A version',
    help: 'By default 0.3, which Rizom can read.',
    choices: choicesOf(['0.3', '1.0']),
    isOptional: true,
  },
};

export const isAnswerable = ({ code }: Refusal): boolean => code === 'missing' || code === 'restrictions';

export function questionsFor(situation: Situation): Question[] {
  const { to, refusals } = situation;
  const missing = refusals.filter(({ code }) => code === 'missing');
  const restrictions = refusals.filter(({ code }) => code === 'restrictions');
  return [
    ...missing.flatMap((refusal) =>
      refusal.path[0] === 'trigger' ? askTrigger(situation) : askField(refusal),
    ),
    ...(restrictions.length > 0 ? [askConsent(restrictions, to)] : []),
    ...(SETTINGS[to] ? [SETTINGS[to]] : []),
  ];
}

function askField({ path, message }: Refusal): Question {
  // `supply` leaves out a manifest's file, and has one `url` for either version of A2A.
  const keys = path.at(-1) === 'url' ? ['url'] : path.filter((key) => !String(key).endsWith('.json'));
  const id = keys.join('.');
  const help = message.replace(/^.*?: (.)/, (_, initial: string) => initial.toUpperCase());
  return { id, label: /name$/i.test(id) ? 'Name' : id, help: `${help}.`, ...FIELDS[id] };
}

function askTrigger({ answers, routines }: Situation): Question[] {
  const choices = routines();
  const routine: Question = {
    id: 'routine',
    label: 'Routine',
    help: 'Make one of its routines the timer, or choose a trigger.',
    choices,
    isOptional: true,
  };
  if (choices.some(({ value }) => value === answers.routine)) return [routine];
  const source: Question = {
    id: 'trigger.source',
    label: 'Trigger',
    help: 'What starts the agent.',
    choices: choicesOf(cogitaeLimits.trigger.source.values),
  };
  const detail = TRIGGER_DETAILS[answers[source.id] ?? ''];
  return [...(choices.length > 0 ? [routine] : []), source, ...(detail ? [detail] : [])];
}

function askConsent(restrictions: readonly Refusal[], to: Format): Question {
  const places = restrictions.map(({ path }) => spellPath(path)).join(', ');
  return {
    id: 'dropRestrictions',
    label: 'Drop its restrictions',
    help: `This ${formatNames[to]} would not be bound by ${places}, so the agent would gain privileges.`,
    consent: places,
  };
}
