import { type AgentIR, type Difference, type Finding, maskDifference, readAgent } from '@agentfmt/core';
import { countLines, countOf } from '@agentfmt/core/internal/text';
import { lint } from '@agentfmt/houston';
import { countDifferences, diffLines } from '../shared/diff-lines.ts';
import { findingLine } from '../shared/failure.ts';
import { labelOf } from '../shared/inputs.ts';
import { masked } from '../shared/issues.ts';
import { type Summary, summaryLines } from '../shared/report.ts';
import { paint, safe, tell } from '../shared/terminal.ts';
import type { PublishFlags } from './flags.ts';
import { findHomePaths } from './home-paths.ts';
import { willAsk } from './listing.ts';
import type { Plan } from './plans.ts';
import { hasToken, nameOf } from './store.ts';

/** A preview as data, for `--json`. */
export interface Preview extends Summary {
  readonly issues: readonly Finding[];
  readonly differences?: readonly Difference[];
}

const sizeOf = (text: string): string =>
  text === ''
    ? 'none'
    : `${countOf(countLines(text.trimEnd()), 'line')}, ${countOf(Buffer.byteLength(text), 'byte')}`;

/** What will be sent. Learnings are shown whole, since they are gathered unseen and are the likeliest to be private. */
function agentLines(agent: AgentIR): string[] {
  const { identity, instructions, skills = [], learnings = [], integrations } = agent;
  const files = readAgent(agent).skills.flatMap(({ id, files }) =>
    files.map(({ path, text = '' }) => `${id}/${path} (${sizeOf(text)})`),
  );
  const { icon, creator } = identity;
  const rows: [label: string, ...values: (string | undefined)[]][] = [
    ['name', identity.name],
    ['tagline', identity.tagline],
    ['description', identity.description],
    ['icon', icon?.kind === 'url' ? icon.url : icon?.value],
    ['creator', creator.displayName, creator.url],
    ['category', identity.category],
    ['tags', identity.tags?.join(', ')],
    ['integrations', integrations?.join(', ')],
    ['instructions', sizeOf(instructions)],
    ['skills', ...skills.map(({ slug, body }) => `${slug} (${sizeOf(body)})`)],
    ['files', ...files],
    ['learnings', ...(learnings.length > 0 ? learnings.map(({ text }) => `- ${text}`) : ['none'])],
  ];
  return rows.flatMap(([label, ...values]) =>
    values.flatMap((value, index) =>
      value ? `  ${paint('dim', (index ? '' : label).padEnd(12))}  ${safe(value)}` : [],
    ),
  );
}

function describePlan({ listing, deleted, isUnchecked }: Plan, { dryRun }: PublishFlags): string {
  if (listing)
    return `An update to ${nameOf(listing)}${listing.state === 'published' ? '' : ', which makes it live,'}`;
  if (deleted) return `A new listing of yours, since ${safe(deleted)} is deleted,`;
  if (!isUnchecked) return 'A new listing of yours';
  return dryRun && hasToken() ? 'The agent, not compared with any listing' : 'An anonymous upload';
}

function liveChangeLines({ listing, differences }: Plan): string[] {
  if (!listing) return [];
  if (!differences) return ['The store does not return the current version, so the changes cannot be shown.'];
  if (differences.length === 0) return ['It differs from the live agent only in order or layout.'];
  return [
    paint('bold', `Changes to the live agent: ${countDifferences(differences)}`),
    ...diffLines(differences),
  ];
}

/** Tells what a plan would send. One that sends nothing needs no preview, except in a dry run, where it is the result. */
export function showPreview(plan: Plan, store: string, flags: PublishFlags): Preview {
  const { action, source, agent, kept, differences } = plan;
  const isKept = (key: unknown): boolean => kept.some((name) => name === key);
  const { verdict, steps } = source;
  const report = source.report.filter(({ kind, path }) => kind !== 'defaulted' || !isKept(path[1]));
  const issues = [...lint(agent), ...findHomePaths(agent)].map(masked);
  const label = safe(labelOf(source.label));
  if (action !== 'unchanged') {
    const lines = [
      ...summaryLines(
        `${label} (${source.from}) → houston`,
        { verdict, steps, report },
        { ...flags, to: 'houston' },
      ),
      '',
      paint('bold', `${describePlan(plan, flags)} at ${store}`),
      ...agentLines(agent),
      ...(kept.length > 0 ? [`Kept from the listing: ${kept.join(', ')}`] : []),
      ...issues.map((issue) => findingLine(source.label, issue)),
      ...liveChangeLines(plan),
    ];
    tell(lines.join('\n'), '');
  } else if (flags.dryRun) tell(`${label} is unchanged: the store already has this agent.`);
  if (willAsk(plan, flags)) tell(`The store's staff are to be asked to list ${label} in search.`);
  return {
    verdict,
    steps,
    report,
    issues,
    ...(differences && { differences: differences.map(maskDifference) }),
  };
}
