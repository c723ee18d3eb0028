import { quote } from '../../internal/issues/index.ts';
import { equal, type Fields, groupBy, isEmpty, valueAt } from '../../internal/values/index.ts';
import { holdsFiles } from '../../kit/format.ts';
import { holdsKind, shareParts } from '../../kit/role.ts';
import type { Fate, Writer } from '../../kit/writer.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { type Opaque, UNNAMED } from '../../model/opaque.ts';
import { byGain } from '../../model/permissions/gain.ts';
import type { Sourced } from '../../model/sourced.ts';
import {
  formatPath,
  type Impact,
  type Path,
  type ReportEntry,
  type Step,
  type Verdict,
} from '../../validators/index.ts';
import { isLoaded } from '../adapt/beside.ts';
import { IN_PROJECT } from '../adapt/surroundings.ts';
import type { Reading } from '../read/read.ts';
import { isSupplied } from '../write/supply.ts';
import type { Written } from '../write/write.ts';
import { cutEntries } from './cuts.ts';
import { impactsOf } from './impact.ts';
import { masked } from './mask.ts';
import { indexMentions } from './mentions.ts';

const IMPACTS: readonly Impact[] = ['breaks', 'setup', 'loses', 'none'];
const KINDS: readonly ReportEntry['kind'][] = ['dropped', 'shortened', 'changed', 'defaulted'];

export const REPLACED = 'replaced by the supplied value';

export interface Outcome {
  readonly source: Reading;
  readonly written: Written;
  readonly base?: Reading | undefined;
  /** The same writer's run on the base alone. What it did then too is no news. */
  readonly plain?: Written | undefined;
  /** The finished draft. */
  readonly draft: Fields;
}

/** Accounts for every value of the agent, all that has no type, and every default, by what the writer says that it did. */
export function buildReport(outcome: Outcome): ReportEntry[] {
  const { agent, out } = outcome.written;
  const impacts = impactsOf(agent);
  const fields = new Set([...impacts.keys(), ...out.fates.keys()]);
  const values = [...fields].flatMap((field) => entriesFor(field, impacts.get(field) ?? 'loses', outcome));
  const cuts = cutEntries(outcome.source, outcome.base, outcome.written);
  return [...values, ...cuts, ...opaqueEntries(outcome), ...newNotes(outcome), ...outcome.source.notes];
}

export function verdictOf(report: readonly ReportEntry[]): Verdict {
  const has = (wanted: Impact): boolean => report.some(({ impact }) => impact === wanted);
  return has('breaks') ? 'breaks' : has('setup') ? 'needs-setup' : 'works';
}

/** Each once, though several entries may ask for it. */
export function stepsOf(report: readonly ReportEntry[]): Step[] {
  const steps = report.flatMap(({ step }) => step ?? []);
  return [...groupBy(steps, ({ kind, subject }) => `${kind} ${subject}`).values()].flatMap(
    ([first]) => first ?? [],
  );
}

/** The worst first, each entry once, and with credentials masked. */
export function finishReport(entries: readonly ReportEntry[]): ReportEntry[] {
  const unique = new Map(
    entries.map((entry) => [
      `${entry.kind} ${entry.path.join('\n')} ${entry.message} ${entry.gain?.id} ${entry.step?.subject}`,
      entry,
    ]),
  );
  const rank = ({ impact, kind }: ReportEntry): number =>
    IMPACTS.indexOf(impact) * KINDS.length + KINDS.indexOf(kind);
  return [...unique.values()].sort((a, b) => byGain(a, b) || rank(a) - rank(b)).map(masked);
}

const noPlace = ({ out }: Written): string => `${out.target.label} has no place for it`;

const fateIn = ({ out }: Written, field: Sourced<unknown>): Fate =>
  out.fates.get(field) ?? { kind: 'dropped' };

function entriesFor(
  field: Sourced<unknown>,
  usual: Impact,
  { written, plain, draft }: Outcome,
): ReportEntry[] {
  const own = fateIn(written, field);
  const isKept = written.out.isKept(field);
  const wasSame =
    plain && (plain.out.fates.has(field) ? fateIn(plain, field).kind === own.kind : own.kind === 'dropped');
  if ((isKept && wasSame) || (isEmpty(field.value) && !own.message)) return [];

  const fate: Fate = isReplaced(own, written.out.supply, draft)
    ? { kind: 'changed', message: REPLACED }
    : own;
  const { kind, item, remedy } = fate;
  const impact = fate.impact ?? (kind === 'dropped' ? usual : kind === 'shortened' ? 'loses' : 'none');
  const subject = item?.id.value ?? field.subject;
  const reason = (fate.message ?? noPlace(written)) + (isKept ? ' (a value of the base)' : '');
  const wording =
    subject === undefined
      ? { message: reason }
      : { message: `${quote(subject)}: ${reason}`, subject, reason };
  const about = { ...wording, ...(remedy && { remedy }) };
  if (item) return [{ kind: 'dropped', impact, path: item.path, ...about }];
  return [field, ...(field.parts ?? [])].flatMap(({ path, change, derived }): ReportEntry[] => [
    ...(change && kind !== 'dropped'
      ? [{ kind: 'changed', impact: 'none', path, message: change } as const]
      : []),
    ...(kind === 'carried' || derived ? [] : [{ kind, impact, path, ...about }]),
  ]);
}

function isReplaced({ target, value }: Fate, supply: unknown, draft: unknown): boolean {
  if (!target?.length || supply === undefined) return false;
  const final = valueAt(draft, target);
  // A supplied trigger of another kind takes the place of all that the mapped one held.
  const isDisplaced = final === undefined && isSupplied(supply, target.slice(0, 1));
  if (!isSupplied(supply, target) && !isDisplaced) return false;
  return !equal(final, value) && !(Array.isArray(final) && final.includes(value));
}

/** Beside the source, a third tool's file stays where it is, and the source's own app never had it either. */
const isOthers = ([file]: Path, { beside, source: { role } }: Writer): boolean =>
  beside !== undefined &&
  role.kind === 'runnable' &&
  /^\.[^/]+\/|^opencode\./.test(String(file)) &&
  role.loads?.files.test(String(file)) === false;

/** From one coding tool to another, the agent goes on working in the same project. */
function staysInProject({ origin: { extent = 'project' } }: Reading, { source, target }: Writer): boolean {
  const roles = [source.role, target.role].flatMap((role) =>
    role.kind === 'runnable' && role.loads ? role : [],
  );
  return extent === 'project' && roles.length === 2 && roles.some(({ translatesParts }) => translatesParts);
}

/** Of what has no type in a part that arrived, that which did not. */
function lostIn({ kind, text, opaque = [] }: AgentSkill, out: Writer): readonly Opaque[] {
  if (out.isKept(text)) return opaque.filter(({ message }) => message?.startsWith(UNNAMED));
  const staysOneFile = (kind === 'subagent' || kind === 'command') && holdsKind(out.target, kind);
  if (!staysOneFile) return opaque;
  // The writer of a subagent accounts for its frontmatter, and its own app gets all of a part's back.
  const isRestored = out.isOwnApp && Boolean(text?.written);
  return opaque.filter(({ onlyElsewhere, value }) =>
    onlyElsewhere ? kind !== 'subagent' : !isRestored || value === undefined,
  );
}

function opaqueEntries({ source, written }: Outcome): ReportEntry[] {
  const { agent, out, restored } = written;
  const opaque = agent.opaque.filter(
    (one) => !one.isBase && !restored.has(one) && !isLoaded(one.path[0], out),
  );
  const arrived = (text: Sourced<string> | undefined): boolean =>
    text !== undefined && fateIn(written, text).kind !== 'dropped';
  const ofSkills = agent.skills.flatMap((skill) =>
    arrived(skill.text) && !skill.isThere ? lostIn(skill, out) : [],
  );
  const isOwnFormat = out.source === out.target;
  let findMention: ReturnType<typeof indexMentions> | undefined;

  return [...opaque, ...ofSkills].flatMap(
    ({ path, message, impact = 'loses', remedy, file, onlyElsewhere }) => {
      const isThere = (): boolean =>
        path.length === 1 &&
        holdsFiles(out.target) &&
        (out.beside !== undefined || Object.hasOwn(written.draft, String(path[0])));
      if (onlyElsewhere && (isThere() || isOwnFormat || shareParts(out.source, out.target))) return [];
      const texts = (): Sourced<string>[] =>
        [agent.instructions, ...[...agent.skills, ...agent.learnings].map(({ text }) => text)].flatMap(
          (text) => (text && arrived(text) ? text : []),
        );
      if (file)
        findMention ??= indexMentions(
          texts(),
          source.input.kind === 'folder' ? source.input.tree : undefined,
        );
      const mention = file && !out.beside ? findMention?.(file) : undefined;
      if (mention && impact === 'none' && staysInProject(source, out)) {
        const cause = `it is part of the project, and ${formatPath(mention.path)} mentions it`;
        return { kind: 'dropped', impact: 'setup', path, message: cause, step: IN_PROJECT };
      }
      const reason =
        message ??
        (isOwnFormat ? 'agentfmt does not convert it, and this document was written anew' : noPlace(written));
      return {
        kind: 'dropped',
        impact: mention
          ? 'breaks'
          : (out.target.role.kind === 'card' || isOthers(path, out)) && impact === 'breaks'
            ? 'loses'
            : impact,
        path,
        message: mention ? `${reason}, but ${formatPath(mention.path)} mentions it` : reason,
        ...(remedy && { remedy }),
      };
    },
  );
}

/** The writer's notes, less the defaults that `supply` or the base gave, and what it also said of the base alone. */
function newNotes({ written: { out }, plain, base, draft }: Outcome): ReportEntry[] {
  const old = new Set(plain?.out.notes.map(({ path, message }) => `${path.join('\n')} ${message}`));
  return out.notes.filter(({ kind, path, message }) => {
    if (kind !== 'defaulted') return !old.has(`${path.join('\n')} ${message}`);
    const value = valueAt(draft, path);
    return (
      value !== undefined && !isSupplied(out.supply, path) && !equal(valueAt(base?.draft(), path), value)
    );
  });
}
