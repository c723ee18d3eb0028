import { cogitaeAgent, lint } from '@agentfmt/cogitae';
import { formatPath } from '@agentfmt/core/validators';
import { expect, it } from 'vitest';

const base = cogitaeAgent('Digest').prompt('Sum up.').onClipboard().allTools();
const timer = (customConditions: Record<string, string>) =>
  base.trigger({ source: 'timer', filter: { customConditions } }).build();
const found = (document: unknown) =>
  lint(document).map(({ severity, code, path }) => `${severity} ${code} ${formatPath(path)}`);

it('warns of a misspelt key, and of what it costs', () => {
  const agent = { ...base.build(), tool: ['read'], limits: { token_budget: 1 } };
  expect(lint(agent).map(({ message }) => message)).toEqual([
    'tool: Cogitae ignores this key, and so grants every tool; did you mean "tools"?',
    'limits.token_budget: Cogitae silently ignores this key; did you mean "tokenBudget"?',
  ]);
});

it.each(['every 2h', 'at 09:00', 'weekdays at 17:00', 'ct:0 9 * * 1', 'ct:0 9 * * mon', 'ct:0 0 29 2 *'])(
  'accepts %j',
  (schedule) => {
    expect(lint(timer({ schedule, other: 'free' }))).toEqual([]);
  },
);

it.each([
  [{}, 'missing-schedule', 'every 2h'],
  [{ Schedule: 'every 2h' }, 'missing-schedule', '"Schedule" a misspelling'],
  [{ schedule: 'now and then' }, 'unreadable-schedule', 'cannot read'],
  [{ schedule: 'at 9:00' }, 'undocumented-schedule', 'write "at 09:00"'],
  [{ schedule: 'every 15m' }, 'undocumented-schedule', 'write "ct:*/15 * * * *"'],
  [{ schedule: 'every 90m' }, 'undocumented-schedule', 'whole hours'],
  [{ schedule: 'ct:0 0 31 4 *' }, 'schedule-never-fires', 'never comes'],
])('warns of the timer %j', (conditions, code, advice) => {
  expect(found(timer(conditions))).toEqual([`warning ${code} trigger.filter.customConditions.schedule`]);
  expect(lint(timer(conditions))[0]?.message).toContain(advice);
});

it('warns of a tool that is both allowed and denied', () => {
  expect(found(base.tools(['read', 'Shell']).disallowedTools(['shell']).build())).toEqual([
    'warning allowed-and-denied tools[1]',
  ]);
});

it('warns of acting silently with every tool', () => {
  const silent = base.actionPolicy('actSilently');
  for (const builder of [silent, silent.disallowedTools(['shell']), silent.tools(['*'])])
    expect(found(builder.build())).toEqual(['warning silent-with-every-tool actionPolicy']);
  expect(found(silent.tools(['read']).build())).toEqual([]);
});

it("warns of values from one person's Mac, but not of folders that every Mac has", () => {
  const agent = base
    .workspaces(['~/Documents', '~/Documents/Taxes', '/Users/me'])
    .trigger({
      source: 'calendar',
      filter: { calendarIds: ['A1'], pathPatterns: ['~/Downloads/*.pdf', '**/*.md', '~/Work/**'] },
    })
    .modelSelection({ policy: { accountNames: ['Work'] } });
  expect(found(agent.build())).toEqual(
    [
      'workspaces[1]',
      'workspaces[2]',
      'trigger.filter.pathPatterns[2]',
      'trigger.filter.calendarIds[0]',
      'modelSelection.policy.accountNames[0]',
    ].map((path) => `warning machine-specific ${path}`),
  );
});

it('gives the issues of an invalid agent as errors, and stops at 100 warnings', () => {
  expect(found({ ...base.build(), trigger: undefined })).toEqual(['error required trigger']);
  expect(lint(base.workspaces(Array(1000).fill('/a')).build())).toHaveLength(101);
});

it('looks past a spec error, and says nothing more of the faulty place', () => {
  expect(
    found({ ...timer({ schedule: 'every 2h' }), trigger: { source: 'timer', filter: 7 }, tool: [] }),
  ).toEqual(['error wrong-type trigger.filter', 'warning unknown-key tool']);
});
