import { posix, resolve } from 'node:path';
import type { Format } from '../../default-converter.ts';
import { ConversionError } from '../../engine/conversion-error.ts';
import { toFileContent } from '../../engine/write/output.ts';
import type { FileContent, FileMap } from '../../internal/files/folder.ts';
import { zipFolder } from '../../internal/files/zip.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { oncePerRun, valueAt } from '../../internal/values/index.ts';
import type { Refusal } from '../../kit/refusal.ts';
import { type Issue, type ReportEntry, ValidationError, type Verdict } from '../../validators/index.ts';
import { besideEach } from '../beside.ts';
import { currentConverter } from '../converter.ts';
import { inProject } from '../in-project.ts';
import { nameOnDisk } from '../settings/merge.ts';
import { WriteError } from '../write/error.ts';
import { realPath } from '../write/paths.ts';
import { containerAt, type Project } from './config.ts';
import { checkConsent, listIn, withConsent } from './consent.ts';
import { comparable, digestOf, FORMS } from './content.ts';
import { type Input, ifValid, tryReading } from './inputs.ts';
import type { ProjectIssue } from './json-file.ts';
import type { Route } from './route.ts';

/** One target, with all that it is made from. */
export interface Job extends Route {
  readonly input: Input;
  readonly base: Input | undefined;
}

export interface OutputFile {
  /** From the project's folder. */
  readonly path: string;
  /** From the target's folder. Empty where the target is one file. */
  readonly name: string;
  readonly real: string;
  readonly content: FileContent;
  readonly mode: number | undefined;
  readonly comparable: string;
  /** The agent keeps its work in it. Once it has, the file is no longer the target's. */
  readonly isSeed: boolean;
}

export interface Built {
  /** Whether it goes into its source's own folder. */
  readonly isBeside: boolean;
  readonly from: Format;
  readonly files: readonly OutputFile[];
  readonly digest: string;
  readonly verdict: Verdict;
  readonly report: readonly ReportEntry[];
  readonly agreed: readonly string[] | undefined;
}

export interface Failed {
  readonly issues: readonly ProjectIssue[];
  readonly consent?: readonly string[];
}

/** Converts one target in memory. `remembered` is what its consent covered at the last sync. */
export function build(
  project: Project,
  job: Job,
  remembered: readonly string[] | undefined,
  now: Date,
  takenNames?: Set<string>,
): Built | Failed {
  const { to, out, target, input, base, at } = job;
  const { out: _, ...options } = target;
  const container = containerAt(job);
  const folder = resolve(project.folder, out);
  const refused = (issues: readonly Refusal[], agreed: readonly string[] = []): Failed => {
    const { file, line, column } = project.place(issueAt('refused', at, ''));
    const gains = issues.flatMap(({ gain }) => gain?.id ?? []);
    return {
      issues: issues.map((issue) => ({ ...issue, file, line, column }) as ProjectIssue),
      ...(gains.length > 0 && { consent: [...new Set([...agreed, ...gains])].sort() }),
    };
  };
  try {
    const content = input.open();
    const source =
      content instanceof Uint8Array && input.isWhole
        ? inProject(resolve(project.folder, input.path), content)
        : content;
    const isInSource = container === 'folder' && !base && realPath(folder) === input.real;
    const lacking =
      isInSource &&
      !(content instanceof Uint8Array) &&
      oncePerRun([besideEach, input], () => besideEach(folder, content, input.options))(to);
    const { from, output, modes, seeds, verdict, report, names } = withConsent(
      target.dropRestrictions,
      (dropRestrictions) => {
        // It may run twice, and must not then find its own name taken.
        const names = new Set(takenNames);
        const more = { base: base?.open(), inPlace: false, beside: Boolean(lacking), takenNames: names };
        return {
          ...currentConverter().convert(source, {
            ...options,
            ...input.options,
            ...more,
            dropRestrictions,
            now,
          }),
          names,
        };
      },
    );
    for (const name of names) takenNames?.add(name);
    const { refusals, agreed } = checkConsent(target, report, remembered);
    if (refusals.length > 0) return refused(refusals, agreed);

    const packed =
      container === currentConverter().formatInfo(job.to).container
        ? output
        : zipFolder(output as FileMap, modes);
    const contents = container === 'folder' ? (output as FileMap) : { '': toFileContent(packed) };
    const files = Object.entries(lacking ? lacking(contents) : contents).map(
      ([given, content]): OutputFile => {
        const name = nameOnDisk(folder, given);
        const path = posix.join(out, name);
        return {
          path,
          name,
          real: realPath(resolve(project.folder, path)),
          content,
          mode: valueAt(modes, [name]) as number | undefined,
          comparable: comparable({ path, content }, container),
          isSeed: seeds?.includes(name) === true,
        };
      },
    );
    const digest = wholeDigest(files, (file) => file.comparable, now);
    return { isBeside: Boolean(lacking), from, files, digest, verdict, report, agreed };
  } catch (error) {
    if (error instanceof ConversionError) return refused(error.issues, listIn(target.dropRestrictions));
    if (error instanceof ValidationError) return { issues: placeFault(project, job, error.issues) };
    if (error instanceof WriteError && error.code === 'path') return misplaced(project, job, error.message);
    throw error;
  }
}

export const misplaced = (project: Project, { at }: Job, problem: string): Failed => ({
  issues: [project.place(issueAt('path', [...at, 'out'], problem))],
});

function wholeDigest(files: readonly OutputFile[], formOf: (file: OutputFile) => string, now: Date): string {
  const undated = files.map((file) => file.name + digestOf(formOf(file).replaceAll(now.toISOString(), '')));
  return digestOf(undated.sort().join('\n'));
}

/** Whether a target's source still gives the output that the state has a `digest` of. */
export const hasDigest = (job: Job, { files }: Built, digest: string | undefined, now: Date): boolean =>
  FORMS.some((form) => wholeDigest(files, (file) => form(file, containerAt(job)), now) === digest);

/** Puts a fault down to the source, the base or the supply. */
function placeFault(
  project: Project,
  { input, base, at, target }: Job,
  issues: readonly Issue[],
): ProjectIssue[] {
  for (const [faulty, key] of [
    [input, [...at.slice(0, 2), 'source']],
    [base, [...at, 'base']],
  ] as const) {
    if (!faulty) continue;
    const content = ifValid(() => faulty.open());
    if (content && tryReading(content, faulty.options)) continue;
    const findings = content ? currentConverter().validate(content, faulty.options).findings : [];
    const errors = findings.filter(({ severity }) => severity === 'error');
    // Reading also stops at what `validate` lets pass, such as another tool's damaged settings.
    if (errors.length === 0)
      return issues.map(({ code, message }) =>
        project.place(issueAt(code, key, `${faulty.path}: ${message}`)),
      );
    return errors.map(({ severity, file = '', ...issue }) => ({
      ...issue,
      message: issue.message.startsWith(`${file}: `) ? issue.problem : issue.message,
      // A file in a zip has no path on disk.
      file: posix.join(faulty.path, content instanceof Uint8Array ? '' : file),
    }));
  }
  return issues.map((issue) => {
    const { code, path, problem, params } = issue;
    const isSupplied = valueAt(target.supply, path.slice(0, 1)) !== undefined;
    return project.place(
      isSupplied ? issueAt(code, [...at, 'supply', ...path], problem, params) : { ...issue, path: at },
    );
  });
}
