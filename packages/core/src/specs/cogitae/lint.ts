import { collect, lintWith, unknownKeyIssues } from '../../internal/issues/findings.ts';
import { cogitaeShape, issueAt, quote, suggest, unknownKeys } from '../../internal/issues/index.ts';
import { everFires } from '../../internal/schedule/cron.ts';
import { formatSchedule, scheduleToCron } from '../../internal/schedule/index.ts';
import { lintKeys } from '../../internal/secrets/index.ts';
import { allowsEveryTool, effectiveTools, overlapsAny } from '../../model/permissions/tool-lists.ts';
import {
  type CogitaeAgent,
  type Finding,
  type Issue,
  type Path,
  type SpecCode,
  type Trigger,
  ValidationError,
} from '../../validators/index.ts';
import { cogitaeSpec } from './spec.ts';

/** The codes that Cogitae's `lint` gives. */
export type CogitaeLintCode =
  | SpecCode
  | 'missing-schedule'
  | 'unreadable-schedule'
  | 'undocumented-schedule'
  | 'schedule-never-fires'
  | 'allowed-and-denied'
  | 'silent-with-every-tool'
  | 'machine-specific'
  | 'secret';

/** A folder that every Mac has, or nothing at all, followed by nothing but a glob. */
const ON_EVERY_MAC =
  /^(?:(?:~(?:\/(?:Desktop|Documents|Downloads|Library|Movies|Music|Pictures|Public))?|\/Applications|\/Volumes|\/tmp)(?:\/?$|\/\*)|\*)/i;

function* checkSchedule({ source, filter }: Trigger): Generator<Issue<CogitaeLintCode>> {
  if (source !== 'timer') return;
  const path = ['trigger', 'filter', 'customConditions', 'schedule'];
  const conditions = filter?.customConditions ?? {};
  const { schedule } = conditions;
  if (schedule === undefined) {
    const near = Object.keys(conditions).find((key) => suggest(key, ['schedule']));
    const advice = near ? `is ${quote(near)} a misspelling of "schedule"?` : 'add one such as "every 2h"';
    yield issueAt('missing-schedule', path, `a timer with no schedule may never fire; ${advice}`);
    return;
  }
  try {
    const written = formatSchedule(schedule);
    // Cron's names for days and months have no letter case.
    if (written !== schedule.replace(/(?<=^ct:).*/, (cron) => cron.toUpperCase()))
      yield issueAt(
        'undocumented-schedule',
        path,
        `Cogitae is not known to read ${quote(schedule)}; write ${quote(written)}`,
        { suggestion: written },
      );
    if (written.startsWith('ct:') && !everFires(scheduleToCron(written)))
      yield issueAt('schedule-never-fires', path, `${quote(schedule)} names a day that never comes`);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    for (const { code, message } of error.issues)
      yield issueAt(
        code === 'inexact-schedule' ? 'undocumented-schedule' : 'unreadable-schedule',
        path,
        message,
      );
  }
}

function* checkTools(agent: CogitaeAgent): Generator<Issue<CogitaeLintCode>> {
  if (agent.actionPolicy === 'actSilently' && effectiveTools(agent).kind === 'all')
    yield issueAt(
      'silent-with-every-tool',
      ['actionPolicy'],
      'this agent may use every tool unattended and tell no one; list its tools, or choose "askFirst"',
    );
  const isDenied = overlapsAny(agent.disallowedTools ?? []);
  for (const [index, tool] of (agent.tools ?? []).entries())
    if (!allowsEveryTool([tool]) && isDenied(tool))
      yield issueAt(
        'allowed-and-denied',
        ['tools', index],
        `disallowedTools overlaps ${quote(tool)}, and Cogitae does not say which list wins`,
      );
}

function* checkMachineSpecific({
  workspaces,
  trigger: { filter },
  modelSelection,
}: CogitaeAgent): Generator<Issue<CogitaeLintCode>> {
  const lists: [Path, string[] | undefined, string][] = [
    [['workspaces'], workspaces, 'folder'],
    [['trigger', 'filter', 'pathPatterns'], filter?.pathPatterns, 'folder'],
    [['trigger', 'filter', 'calendarIds'], filter?.calendarIds, 'calendar'],
    [['modelSelection', 'policy', 'accountNames'], modelSelection?.policy?.accountNames, 'account'],
  ];
  for (const [path, values = [], noun] of lists)
    for (const [index, value] of values.entries())
      if (noun !== 'folder' || !ON_EVERY_MAC.test(value))
        yield issueAt(
          'machine-specific',
          [...path, index],
          `another Mac may not have the ${noun} ${quote(value)}${noun === 'account' ? ', and would refuse the import' : ''}`,
        );
}

function* findWarnings(agent: CogitaeAgent): Generator<Issue<CogitaeLintCode>> {
  yield* checkSchedule(agent.trigger);
  yield* unknownKeyIssues(unknownKeys(cogitaeShape, agent), (meant) =>
    meant === 'tools' && !agent.tools
      ? 'Cogitae ignores this key, and so grants every tool'
      : 'Cogitae silently ignores this key',
  );
  yield* checkTools(agent);
  yield* checkMachineSpecific(agent);
  yield* lintKeys(agent, false);
}

/** What Cogitae may ignore or misread, as warnings. The spec's own issues are errors. */
export function lintCogitae(document: unknown): Finding<CogitaeLintCode>[] {
  return lintWith(
    cogitaeSpec,
    cogitaeShape,
    (agent: CogitaeAgent) => collect('warning', findWarnings(agent)),
    document,
  );
}
