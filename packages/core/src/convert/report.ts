import { quote } from '../internal/issues/index.ts';
import { equal, valueAt } from '../internal/values/index.ts';
import { type Agent, type Sourced, sourcedValues, type Text } from '../model/agent.ts';
import { type Extra, isEmpty } from '../model/source.ts';
import { formatPath, type ReportEntry } from '../validators/index.ts';
import type { Fate, Job } from './job.ts';
import { indexMentions } from './mentions.ts';
import { isSupplied, replacedPaths } from './supply.ts';

const KINDS: readonly ReportEntry['kind'][] = ['dropped', 'shortened', 'changed', 'defaulted'];
const REPLACED = 'replaced by the supplied value';

export interface Outcome {
  readonly agent: Agent;
  readonly extras: readonly Extra[];
  readonly job: Job;
  /** The same writer's run on the base alone. What it did then too is no news. */
  readonly baseJob?: Job | undefined;
  /** The finished draft. */
  readonly draft: unknown;
}

/** Accounts for every value of the agent, every extra and every default. Losses come first, and each entry once. */
export function buildReport(outcome: Outcome, notes: readonly ReportEntry[]): ReportEntry[] {
  const { agent, extras, job } = outcome;
  const mention = mentionTeller(outcome);
  const owners = new Map(
    agent.skills.flatMap((skill) =>
      skill.files.map((file): [object, Text | undefined] => [file, skill.text]),
    ),
  );
  const values = [...new Set([...sourcedValues(agent), ...job.fates.keys()])].flatMap((field) => {
    const entries = entriesFor(field, outcome);
    if (!owners.has(field) || job.fates.has(field)) return entries;
    return entries.map((entry) => ({
      ...entry,
      message: entry.message + mention(String(entry.path[0]), owners.get(field)),
    }));
  });
  const left = extras.map(
    ({ path, message = noPlace(job), file }): ReportEntry => ({
      kind: 'dropped',
      path,
      message: message + (file ? mention(file) : ''),
    }),
  );
  const entries = [...values, ...left, ...newDefaults(outcome), ...notes];
  const unique = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return [...unique.values()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** For a document that is its own base, where `supply` is all that can change a value. */
export function replacements(before: unknown, after: unknown): ReportEntry[] {
  return replacedPaths(before, after).map((path) => ({ kind: 'changed', path, message: REPLACED }));
}

const noPlace = ({ context }: Job): string => `${context.label} has no place for it`;

const fateIn = (job: Job, field: Sourced<unknown>): Fate => job.fates.get(field) ?? { kind: 'dropped' };

function entriesFor(field: Sourced<unknown>, { job, baseJob, draft }: Outcome): ReportEntry[] {
  const { supply, options } = job.context;
  const written = fateIn(job, field);
  const isKept = job.isKept(field);
  if (isKept && baseJob && fateIn(baseJob, field).kind === written.kind) return [];
  if (isEmpty(field.value) && !written.message) return [];

  const fate: Fate = isReplaced(written, supply, draft) ? { kind: 'changed', message: REPLACED } : written;
  const { kind, item } = fate;
  const subject = item?.id.value ?? field.subject;
  const message = [
    subject === undefined ? '' : `${quote(subject)}: `,
    fate.message ?? noPlace(job),
    isKept && options.base ? ' (a value of the base)' : '',
  ].join('');
  if (item) return [{ kind: 'dropped', path: item.path, message }];
  return [field, ...(field.parts ?? [])].flatMap(({ path, change, derived }): ReportEntry[] => [
    ...(change && kind !== 'dropped' ? [{ kind: 'changed' as const, path, message: change }] : []),
    ...(kind === 'carried' || derived ? [] : [{ kind, path, message }]),
  ]);
}

function isReplaced({ target, value }: Fate, supply: unknown, draft: unknown): boolean {
  if (!target || supply === undefined) return false;
  const final = valueAt(draft, target);
  // A supplied trigger of another kind takes the place of all that the mapped one held.
  const isDisplaced = final === undefined && isSupplied(supply, target.slice(0, 1));
  if (!isSupplied(supply, target) && !isDisplaced) return false;
  return !equal(final, value) && !(Array.isArray(final) && final.includes(value));
}

/** The defaults that are in the output, and that neither `supply` nor the base gave. */
function newDefaults({ job, draft }: Outcome): ReportEntry[] {
  const { supply, base } = job.context;
  const baseDraft = base?.draft?.();
  return job.defaults.filter(({ path }) => {
    const value = valueAt(draft, path);
    return value !== undefined && !isSupplied(supply, path) && !equal(valueAt(baseDraft, path), value);
  });
}

/** Gives the words to add for a dropped file that a carried text mentions. A companion's `own` skill is asked first. */
function mentionTeller({ agent, job }: Outcome): (file: string, own?: Text) => string {
  const texts = [agent.instructions, ...[...agent.skills, ...agent.learnings].map(({ text }) => text)];
  let find: ((file: string) => Text[]) | undefined;
  return (file, own) => {
    find ??= indexMentions(
      texts.flatMap((text) => (text && fateIn(job, text).kind !== 'dropped' ? text : [])),
    );
    const mentioning = find(file);
    const text = mentioning.find((candidate) => candidate === own) ?? mentioning[0];
    return text ? `, but ${formatPath(text.path)} mentions it` : '';
  };
}
