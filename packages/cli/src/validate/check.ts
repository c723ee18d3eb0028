import { basename, join, resolve } from 'node:path';
import type { AppliedFix, Fixed, PlacedFinding, Validation } from '@agentfmt/core';
import { currentConverter, readBase, type WriteTarget } from '@agentfmt/core/node';
import { diskPathOf, loadInput } from '../shared/inputs.ts';
import { issuesOf } from '../shared/issues.ts';
import type { Sources } from '../shared/sources.ts';
import { safe } from '../shared/terminal.ts';
import type { ValidateFlags } from './flags.ts';

/** One agent's result, as `--json` gives it. Each `file` starts from the path that was given. */
export interface Result {
  readonly input: string;
  readonly ok: boolean;
  readonly format: string | undefined;
  readonly issues: readonly PlacedFinding<string>[];
  readonly fixes?: readonly AppliedFix[];
}

/** What came of one path on the command line. */
export interface Checked {
  readonly path: string;
  readonly results: readonly Result[];
  readonly isGroup: boolean;
  readonly elsewhere: Sources['elsewhere'];
  /** What `--fix` has to write. */
  readonly target?: WriteTarget | undefined;
  readonly note?: string | undefined;
}

/** A fault of the disk has a code of the command's own. */
type Findings = Omit<Validation, 'findings'> & { readonly findings: readonly PlacedFinding<string>[] };

type Outcome = Findings & Partial<Omit<Fixed, 'findings'>> & Pick<Checked, 'target' | 'note'>;

export async function check(path: string, flags: ValidateFlags): Promise<Checked> {
  const { format, findings, members, fixes = [], target, note } = await run(path, flags);
  const unclaimed = byMember(fixes, members ?? []);
  const claim = (folder: string): AppliedFix[] => unclaimed.get(folder)?.splice(0) ?? [];
  const resultFor = (input: string, own: Findings, folder = ''): Result => ({
    input,
    ok: !own.findings.some(({ severity }) => severity === 'error' || flags.strict),
    format: own.format,
    issues: own.findings,
    ...(flags.fix && { fixes: claim(folder) }),
  });
  if (!members) {
    const results = [resultFor(path, { findings, ...(format && { format }) })];
    return { path, results, isGroup: false, elsewhere: [], target, note };
  }

  // Several plugins may share the root.
  const labelFor = (member: { path: string; name: string }): string =>
    member.path ? join(path, member.path) : `${path} (${member.name})`;
  const ofMembers = new Set<object>(members.flatMap((member) => member.findings));
  const own = findings.filter((finding) => !ofMembers.has(finding));
  const results = members.flatMap((member) =>
    member.skipped ? [] : resultFor(labelFor(member), member, member.path),
  );
  const hasOwn = own.length > 0 || Boolean(unclaimed.get('')?.length);
  return {
    path,
    results: hasOwn ? [resultFor(path, { findings: own }), ...results] : results,
    isGroup: true,
    elsewhere: members.flatMap(({ name, skipped }) =>
      skipped ? { input: path, name, problem: skipped } : [],
    ),
    target,
    note,
  };
}

/** Fixes by the path of the nearest member that holds their file. The root's is `''`. */
function byMember(
  fixes: readonly AppliedFix[],
  members: readonly { path: string }[],
): Map<string, AppliedFix[]> {
  const groups = new Map<string, AppliedFix[]>([{ path: '' }, ...members].map(({ path }) => [path, []]));
  for (const one of fixes) {
    let path = one.file ?? '';
    while (!groups.has(path)) path = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    groups.get(path)?.push(one);
  }
  return groups;
}

async function run(path: string, { from, fix: isFixing }: ValidateFlags): Promise<Outcome> {
  try {
    if (isFixing) return fixInPlace(path, from);
    const { content, ...where } = await loadInput(path);
    return currentConverter().validate(content, { from, ...where });
  } catch (error) {
    return {
      findings: issuesOf(error).map((issue): PlacedFinding<string> => ({ ...issue, severity: 'error' })),
    };
  }
}

function fixInPlace(path: string, from: ValidateFlags['from']): Outcome {
  const base = readBase(path);
  const place = resolve(diskPathOf(path));
  const fixed = currentConverter().fix(base.content, { from, name: basename(place), path: place });
  const { output, files, fixes, findings } = fixed;
  if (typeof output === 'string') return { ...fixed, target: { writes: [{ path, content: output }], base } };
  const writes = Object.entries(files).map(([file, content]) => ({ path: file, content }));
  if (fixes.length > 0) return { ...fixed, target: { folder: diskPathOf(path), writes, base } };
  const isZip = base.content instanceof Uint8Array && findings.some(({ file }) => file);
  return {
    ...fixed,
    note: isZip ? `${safe(path)} is a zip, which --fix does not edit; unpack it first.` : undefined,
  };
}
