import { collect } from '../../internal/issues/findings.ts';
import { issueAt } from '../../internal/issues/index.ts';
import type { FormatDefinition, LintFinding } from '../../kit/format.ts';
import type { ReadOptions } from '../../kit/options.ts';
import { Reader } from '../../kit/reader.ts';
import type { AgentDefinition } from '../../model/data.ts';
import { type Finding, type Issue, ValidationError } from '../../validators/index.ts';
import type { IssueCode } from '../../validators/issue-code.ts';
import { defineAgent, inCode, openData } from '../data/define.ts';
import { isAgentData } from '../data/from-data.ts';
import { contentOf, type Input } from '../read/input.ts';
import { type Identified, identify } from '../read/open.ts';
import { acceptAndRead } from '../read/read.ts';
import { masked } from '../report/mask.ts';
import { refusedNames } from './file-names.ts';
import { attempt, type GroupMember, openGroup } from './group.ts';
import { keysIn } from './keys.ts';
import { type Place, place } from './locate.ts';

/** A finding and its place. */
export interface PlacedFinding<Code extends string = IssueCode> extends Finding<Code>, Place {}

export interface Validation<Id extends string = string> {
  /** Absent where the input has no known format, or stands for several agents. */
  readonly format?: Id;
  /** What the spec or the real consumer refuses (errors), or may ignore or misread (warnings). Its members' are among them. */
  readonly findings: PlacedFinding[];
  /** For a marketplace or a folder of agents: the result for each. Files are named from the input's root. */
  readonly members?: MemberValidation<Id>[];
}

export interface MemberValidation<Id extends string = string> extends Omit<Validation<Id>, 'members'> {
  readonly name: string;
  readonly path: string;
  /** Why it could not be looked at, as where a marketplace keeps a plugin in another repository. */
  readonly skipped?: string;
}

const asErrors = (issues: readonly Issue[]): Finding[] =>
  issues.map((issue) => ({ ...issue, severity: 'error' }));

function findingsOf(step: () => readonly LintFinding[] | undefined): readonly LintFinding[] {
  const result = attempt(step) ?? [];
  return result instanceof ValidationError ? asErrors(result.issues) : result;
}

export function validate(
  formats: readonly FormatDefinition[],
  given: unknown,
  options: ReadOptions,
): Validation {
  if (isAgentData(given) || options.from === inCode.id) {
    const opened = attempt(() =>
      isAgentData(given) ? openData(formats, given) : defineAgent(given as AgentDefinition),
    );
    return { findings: opened instanceof ValidationError ? asErrors(opened.issues).map(masked) : [] };
  }
  const { input, members } = openGroup(formats, given, options);
  if (input && members) return validateMembers(formats, input, members);
  const found = attempt(() => identify(formats, given, options));
  if (!(found instanceof ValidationError))
    return { format: found.format.id, findings: place(check(found), found.input).map(masked) };
  const findings = asErrors(found.issues);
  return { findings: (input?.kind === 'folder' ? place(findings, input) : findings).map(masked) };
}

function check({ format, input, name }: Identified): readonly LintFinding[] {
  const reader = new Reader(name);
  if (input.kind === 'json' && format.checks?.lint)
    return findingsOf(() =>
      format.checks?.lint?.(contentOf(input), () => acceptAndRead(format, input, reader).agent),
    );
  const reading = attempt(() => acceptAndRead(format, input, reader));
  const linted = findingsOf(() =>
    format.checks?.lint?.(contentOf(input), () => {
      if (reading instanceof ValidationError) throw reading;
      return { ...reading.agent, origin: reading.origin };
    }),
  );
  if (reading instanceof ValidationError) {
    const errors = linted.filter(({ severity }) => severity === 'error');
    return onePerPlace(errors, asErrors(reading.issues), linted);
  }
  const refused = input.kind === 'folder' ? [] : (format.checks?.errors?.(reading.draft()) ?? []);
  const names = findingsOf(() => {
    if (input.kind !== 'folder') return [];
    return collect(
      'warning',
      refusedNames([
        ...input.tree.usedFiles(),
        ...reading.agent.opaque.flatMap(({ files }) => files?.().map(({ name }) => name) ?? []),
      ]),
    );
  });
  const findings = [
    ...onePerPlace(linted, asErrors(refused), reader.mismatches(), reader.findings),
    ...names,
    ...keysIn(reading),
  ];
  return ['error', 'warning'].flatMap((level) => findings.filter(({ severity }) => severity === level));
}

/** One cause gives one finding, so of a place that one list speaks of, the later lists say nothing. */
function onePerPlace(...lists: (readonly LintFinding[])[]): LintFinding[] {
  const taken = new Set<string>();
  return lists.flatMap((list) => {
    const fresh = list.filter(({ path }) => !taken.has(JSON.stringify(path)));
    for (const { path } of fresh) taken.add(JSON.stringify(path));
    return fresh;
  });
}

function validateMembers(
  formats: readonly FormatDefinition[],
  input: Input,
  group: readonly GroupMember[],
): Validation {
  const members = group.map((member): MemberValidation => {
    const { name, path, problem = 'it is kept elsewhere' } = member;
    if (member.input === undefined) return { name, path, findings: [], skipped: problem };
    const { format, findings } = validate(formats, member.input, member.options);
    const moved = findings.map((finding) => fromRoot(finding, member));
    return { name, path, ...(format && { format }), findings: moved };
  });
  const together = formats.flatMap((format) => {
    const paths = members.flatMap((member) => (member.format === format.id ? member.path : []));
    return input.kind === 'folder' ? findingsOf(() => format.project?.lint?.(input.tree, paths)) : [];
  });
  const byPath = new Map(members.map((member) => [member.path, member.findings]));
  const byName = new Map(
    members.map((member) => [member.name, member.skipped ? undefined : member.findings]),
  );
  const paths = members.flatMap(({ path, skipped }) => (skipped ? [] : path));
  const names: LintFinding[] = input.kind === 'folder' ? collect('warning', refusedNames(paths)) : [];
  const own: PlacedFinding[] = [];
  for (const { member = '', ...finding } of place([...together, ...names], input).map(masked))
    (byName.get(member) || (finding.file && byPath.get(finding.file)) || own).push(finding);
  const format = members.length === 1 ? members[0]?.format : undefined;
  return {
    ...(format && { format }),
    findings: [...own, ...members.flatMap(({ findings }) => findings)],
    members,
  };
}

function fromRoot(finding: PlacedFinding, member: GroupMember): PlacedFinding {
  const { file: inside, line, column, ...unplaced } = finding;
  const file = member.pathOf(inside);
  if (!file) return unplaced;
  const path = [file, ...finding.path.slice(inside === undefined ? 0 : 1)];
  return masked({ ...finding, ...issueAt(finding.code, path, finding.problem), file });
}
