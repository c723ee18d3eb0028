import type { Format, Remedy, Supplies } from '@agentfmt/core';
import { listWords } from '@agentfmt/core/internal/text';
import type { ProjectIssue, SyncTarget } from '@agentfmt/core/node';
import { currentConverter } from '@agentfmt/core/node';
import { findingLine } from '../shared/failure.ts';
import { restrictedIn } from '../shared/remedies.ts';
import { paint, safe } from '../shared/terminal.ts';

const LISTED_ISSUES = 20;

/** Several targets may share their source's folder, and then only the format tells them apart. */
export const routeOf = ({ source, to, out }: SyncTarget): string =>
  safe(`${source} → ${out === source ? to : out}`);

export function issueLines(issues: readonly ProjectIssue[]): string[] {
  const more = issues.length - LISTED_ISSUES;
  return [
    ...issues.slice(0, LISTED_ISSUES).map((issue) => findingLine('.', { ...issue, severity: 'error' })),
    ...(more > 0 ? [`  and ${more} more; --json lists them all`] : []),
  ];
}

/** Why each failed target cannot be made. A fault in a source is told once, however many targets it has. */
export function failedLines(targets: readonly SyncTarget[]): string[] {
  const failures = targets.flatMap((target) => {
    const { status, issues } = target;
    if (status !== 'failed') return [];
    const options = optionLines('To go ahead', target, issues);
    const route = options.length > 0 ? [`${paint('bold', routeOf(target))}: ${paint('red', 'refused')}`] : [];
    return [...route, ...issueLines(issues), ...options].join('\n');
  });
  return [...new Set(failures)];
}

/** The options that would settle some entries or refusals, as text for `agentfmt.json`. */
export function optionLines(
  lead: string,
  { to, consent }: SyncTarget,
  entries: readonly { readonly remedy?: Remedy | undefined }[],
): string[] {
  const options: Record<string, unknown> = {};
  const parts = restrictedIn(entries);
  const hints = new Set(
    parts.length > 0 ? [`Or leave out the restricted parts: "skip": ${JSON.stringify(parts)}`] : [],
  );
  for (const { remedy } of entries) {
    if (!remedy) continue;
    options[remedy.option] =
      (remedy.option === 'dropRestrictions' && consent) || withRemedy(to, remedy, options[remedy.option]);
    if (remedy.or && remedy.option !== 'dropRestrictions')
      hints.add(`Or use "${remedy.or.option}"${choicesOf(remedy.or)}.`);
    if (!remedy.option.endsWith('Map') && choicesOf(remedy))
      hints.add(
        `Choose ${remedy.option === 'supply' ? remedy.field : `"${remedy.option}"`}${choicesOf(remedy)}.`,
      );
  }
  if (Object.keys(options).length === 0) return [];
  const hasValues = Object.keys(options).some(
    (key) => !['dropRestrictions', 'accept'].includes(key) && options[key] !== true,
  );
  return [
    `${lead}, add to this target in agentfmt.json${hasValues ? ', with values of your own' : ''}:`,
    ...JSON.stringify(options, null, 2)
      .split('\n')
      .slice(1, -1)
      .map((line) => paint('bold', safe(line))),
    ...[...hints].map(safe),
  ];
}

const choicesOf = (remedy: Remedy): string =>
  'choices' in remedy && remedy.choices?.length ? `, from ${listWords(remedy.choices)}` : '';

/** An option's value, with one more remedy added to it. */
function withRemedy(to: Format, remedy: Remedy, value: unknown): unknown {
  switch (remedy.option) {
    case 'supply':
      return currentConverter().assign(
        to,
        (value ?? {}) as Supplies[Format],
        remedy.field,
        remedy.example ?? remedy.choices?.[0] ?? 'NAME',
      );
    case 'accept':
      return [...new Set([...((value ?? []) as string[]), remedy.path])];
    case 'toolMap':
    case 'modelMap':
      return { ...(value as object), ...Object.fromEntries(remedy.choices.map((name) => [name, 'NAME'])) };
    case 'routine':
      return 'NAME';
    case 'skills':
    case 'skip':
      return ['NAME'];
    default:
      return true;
  }
}
