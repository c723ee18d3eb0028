import { cogitaeAgent, limits, ValidationError } from '@agentfmt/cogitae';
import { expect, it } from 'vitest';

const untooled = cogitaeAgent('Digest').prompt('Sum up.').onClipboard();
const base = untooled.tools(['read']);

it('writes only what it was given', () => {
  expect(base.build()).toStrictEqual({
    format: 'cogitae-agent',
    version: 1,
    name: 'Digest',
    prompt: 'Sum up.',
    tools: ['read'],
    trigger: { source: 'clipboard' },
  });
});

it('sets every field of the spec', () => {
  const agent = base
    .name('Daily')
    .description('Sums up.')
    .author('Example')
    .homepage('https://example.com')
    .model('some-model')
    .disallowedTools(['shell'])
    .actionPolicy('notifyOnly')
    .activeHours({ startHour: 9, endHour: 17, days: ['saturday', 'sunday', 'weekends', 'monday'] })
    .modelSelection({ taskType: 'agentic', policy: { accountTypes: ['MLX'] } })
    .parameters({ temperature: 0.2, top_k: 5 })
    .parameters({ top_k: undefined, verbosity: 'low' })
    .limits({ tokenBudget: 1000 })
    .workspaces(['~/Documents'])
    .build();
  expect(agent).toStrictEqual({
    ...base.build(),
    name: 'Daily',
    description: 'Sums up.',
    author: 'Example',
    homepage: 'https://example.com',
    model: 'some-model',
    disallowedTools: ['shell'],
    actionPolicy: 'notifyOnly',
    activeHours: { startHour: 9, endHour: 17, daysOfWeek: [1, 2, 7] },
    modelSelection: { taskType: 'agentic', policy: { accountTypes: ['MLX'] } },
    parameters: { temperature: 0.2, verbosity: 'low' },
    limits: { tokenBudget: 1000 },
    workspaces: ['~/Documents'],
  });
});

it('has a method for each source, and the last trigger wins whole', () => {
  const triggers = [
    base.onTimer('Weekdays at 5pm'),
    base.onFileSystem({ pathPatterns: ['~/Downloads'] }),
    base.onTimer('every 2h').onClipboard(),
    base.onCalendar(),
    base.onNetwork(),
    base.onAppLifecycle(),
    base.onWorkspace(),
    base.onAgentLifecycle(),
    base.onCustom(),
  ].map((builder) => builder.build().trigger);
  expect(triggers.map(({ source }) => source)).toEqual(limits.trigger.source.values);
  expect(triggers.slice(0, 3).map(({ filter }) => filter)).toEqual([
    { customConditions: { schedule: 'weekdays at 17:00' } },
    { pathPatterns: ['~/Downloads'] },
    undefined,
  ]);
});

it('grants every tool only when asked, even to a caller without types', () => {
  expect(base.allTools().build()).not.toHaveProperty('tools');
  expect(untooled.tools([]).build().tools).toEqual([]);
  // @ts-expect-error
  expect(() => untooled.build()).toThrow('tools: list them with tools()');
  // @ts-expect-error
  expect(() => base.tools(undefined).build()).toThrow('tools: list them with tools()');
});

it('keeps the unknown fields of the agent that it starts from', () => {
  const text = JSON.stringify({
    ...base.allTools().build(),
    ...JSON.parse('{"__proto__":{"a":1},"limits":{"later":[1]}}'),
  });
  const builder = cogitaeAgent(JSON.parse(text) as ReturnType<typeof base.build>);
  expect(JSON.stringify(builder.build())).toBe(text);
  expect(JSON.stringify(builder.limits({ tokenBudget: 1 }).build())).toBe(
    text.replace('[1]', '[1],"tokenBudget":1'),
  );
});

it('refuses an unknown field that nests without end', () => {
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(() => cogitaeAgent(Object.assign(base.build(), { deep }))).toThrow(ValidationError);
});

it('copies the lists that it is given', () => {
  const tools = ['read'];
  const builder = untooled.tools(tools);
  tools.push('shell');
  builder.build().tools?.push('shell');
  expect(builder.build().tools).toEqual(['read']);
});

it('refuses what Cogitae would not read', () => {
  expect(() => base.onTimer('every 90m')).toThrow(ValidationError);
  expect(() => base.limits({ tokenBudget: 0 }).build()).toThrow('limits.tokenBudget: ');
  expect(() => base.activeHours({ startHour: 9, endHour: 24 }).build()).toThrow('activeHours.endHour: ');
  // @ts-expect-error
  expect(() => base.activeHours({ startHour: 9, endHour: 17, days: [1] })).toThrow('expected a day');
});

it('keeps the choice of tools, or the lack of one, through a saved draft', () => {
  const reopen = (builder) => cogitaeAgent(JSON.parse(JSON.stringify(builder.toDraft())));
  const unchosen = { success: false, issues: [{ code: 'required', path: ['tools'] }] };
  expect(reopen(untooled).safeBuild()).toMatchObject(unchosen);
  const everyTool = reopen(cogitaeAgent('Digest').allTools()).prompt('Sum up.').onClipboard();
  expect(everyTool.safeBuild()).toStrictEqual({ success: true, output: base.allTools().build() });
  const fromForm = cogitaeAgent({ name: 'Digest', prompt: 'Sum up.', trigger: { source: 'clipboard' } });
  expect(fromForm.safeBuild()).toMatchObject(unchosen);
  expect(fromForm.tools(['read']).build()).toStrictEqual(base.build());
});
