import { convert } from '@agentfmt/core';
import { expect, it } from 'vitest';
import { cogitae } from './samples.ts';

it.each([
  [{ customConditions: { schedule: 'every 5h' } }, 'no exact form in cron'],
  [{ schedule: 'every 5h' }, 'no schedule at filter.customConditions.schedule'],
  [undefined, 'no schedule at filter.customConditions.schedule'],
])('a timer with the filter %j is dropped for its true reason', (filter, reason) => {
  const { report } = convert(
    { ...cogitae(), trigger: { source: 'timer', filter } },
    { to: 'houston-folder', dropRestrictions: true },
  );
  expect(report.filter(({ path }) => path[0] === 'trigger')).toMatchObject([
    { impact: 'breaks', message: expect.stringContaining(reason) },
  ]);
});
