import { formatPath, type Path, quote, type ReportEntry } from '@agentfmt/core/validators';
import { type Agent, type Sourced, sourcedValues, type Text } from '../model/agent.ts';
import { equal, valueAt } from '../model/json-values.ts';
import { type Extra, isEmpty } from '../model/source.ts';
import type { Fate, Job } from './job.ts';
import { indexMentions } from './mentions.ts';
import { isSupplied } from './supply.ts';

const KINDS: readonly ReportEntry['kind'][] = ['dropped', 'shortened', 'changed', 'defaulted'];

export const REPLACED = 'replaced by the supplied value';

export const isLoss = ({ kind }: ReportEntry): boolean => kind === 'dropped' || kind === 'shortened';

export interface Outcome {
  readonly agent: Agent;
  readonly extras: readonly Extra[];
  readonly job: Job;
  /** The same writer's run on the base alone. What it did then too is no news. */
  readonly baseJob?: Job | undefined;
  /** The finished draft. */
  readonly draft: unknown;
}

/** Accounts for every value of the agent, every extra and every default. */
export function account({ agent, extras, job, baseJob, draft }: Outcome): ReportEntry[] {
  const { label, supply, base, options } = job.context;
  const noPlace = `${label} has no place for it`;
  const fateIn = (run: Job, field: Sourced<unknown>): Fate => run.fates.get(field) ?? { kind: 'dropped' };
  const withMention = mentionAdder(agent, job);
  const companions = new Map(
    agent.skills.flatMap((skill) =>
      skill.files.map((file): [object, Text | undefined] => [file, skill.text]),
    ),
  );

  const values = [...new Set([...sourcedValues(agent), ...job.fates.keys()])].flatMap(
    (field): ReportEntry[] => {
      const fate = fateIn(job, field);
      const isKept = job.isKept(field);
      if (isKept && baseJob && fateIn(baseJob, field).kind === fate.kind) return [];
      if (isEmpty(field.value) && !fate.message) return [];
      const { kind, message = noPlace } = isReplaced(fate, supply, draft)
        ? { kind: 'changed' as const, message: REPLACED }
        : fate;
      const subject = fate.item?.id.value ?? field.subject;
      const named =
        (subject === undefined ? '' : `${quote(subject)}: `) +
        message +
        (isKept && options.base ? ' (a value of the base)' : '');
      return [field, ...(field.parts ?? [])].flatMap((part) => {
        const entries: ReportEntry[] = [];
        const path = fate.item?.path ?? part.path;
        if (kind !== 'dropped' && part.change) entries.push({ kind: 'changed', path, message: part.change });
        if (kind === 'carried' || (part.derived && !fate.item)) return entries;
        const isFile = kind === 'dropped' && companions.has(field) && !fate.item;
        return [
          ...entries,
          {
            kind,
            path,
            message: isFile ? withMention(named, String(path[0]), companions.get(field)) : named,
          },
        ];
      });
    },
  );

  const left = extras.map(
    ({ path, message = noPlace, file }): ReportEntry => ({
      kind: 'dropped',
      path,
      message: file ? withMention(message, file) : message,
    }),
  );
  const baseDraft = base?.draft?.();
  const isNew = (path: Path): boolean => !baseDraft || !equal(valueAt(baseDraft, path), valueAt(draft, path));
  const defaults = job.defaults.filter(
    ({ path }) => !isSupplied(supply, path) && valueAt(draft, path) !== undefined && isNew(path),
  );
  return [...values, ...left, ...defaults];
}

/** Losses first, and each entry once. */
export function tidy(entries: readonly ReportEntry[]): ReportEntry[] {
  const unique = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return [...unique.values()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

function isReplaced({ target, value }: Fate, supply: unknown, draft: unknown): boolean {
  if (!target || supply === undefined) return false;
  const final = valueAt(draft, target);
  if (!isSupplied(supply, target) && final !== undefined) return false;
  return !equal(final, value) && !(Array.isArray(final) && final.includes(value));
}

/** Adds to a dropped file's message that a carried text mentions it. A companion file's own skill is asked first. */
function mentionAdder(agent: Agent, job: Job): (message: string, file: string, own?: Text) => string {
  let find: ((file: string) => Text[]) | undefined;
  const isCarried = (text: Text | undefined): text is Text =>
    text !== undefined && (job.fates.get(text)?.kind ?? 'dropped') !== 'dropped';
  return (message, file, own) => {
    find ??= indexMentions(
      [agent.instructions, ...[...agent.skills, ...agent.learnings].map(({ text }) => text)].filter(
        isCarried,
      ),
    );
    const texts = find(file);
    const text = texts.find((candidate) => candidate === own) ?? texts[0];
    return text ? `${message}, but ${formatPath(text.path)} mentions it` : message;
  };
}
