import { createConverter, defineFormat, toolRestrictions } from '@agentfmt/core';
import { builtInFormats } from '@agentfmt/core/formats';
import { expect, it } from 'vitest';
import { houston, skillWith, subagent, thrown } from './samples.ts';

/** Converts into a format whose author has not read the laws. */
function convertWith(definition, input, options = {}) {
  const format = defineFormat({ id: 'careless', label: 'a careless file', read: () => ({}), ...definition });
  return createConverter([...builtInFormats, format]).convert(input, { to: 'careless', ...options });
}

const runnable = (...expresses) => ({ kind: 'runnable', expresses });
const textOf = (agent, out) => out.carry(agent.instructions, ['text']);
const readTools = (source) => ({ restrictions: toolRestrictions(source.list('tools')) });

it('a card that writes all it can see holds nothing private', () => {
  const write = (agent, out) => ({ all: JSON.stringify([agent, out.base]) });
  const { output, report } = convertWith({ role: { kind: 'card' }, write }, houston());
  expect(output.all).toContain('Does close.');
  expect(output.all).not.toMatch(/never post|Steps of|VAT/);
  expect(report).toContainEqual(expect.objectContaining({ kind: 'dropped', path: ['instructions'] }));
});

it.each([
  [
    'does not know of restrictions',
    { role: runnable(), write: (agent, out) => ({ text: textOf(agent, out) }) },
  ],
  [
    'claims to hold them, and forgets',
    { role: runnable('tools'), write: (agent, out) => ({ text: textOf(agent, out) }) },
  ],
  [
    'asks for them, and writes none',
    {
      role: runnable('tools'),
      read: readTools,
      write: (agent, out) => ({
        text: textOf(agent, out),
        n: out.carry(agent.restrictions[0], ['tools']).kind,
      }),
    },
  ],
  [
    'adds a tool',
    {
      role: runnable('tools'),
      read: readTools,
      write: (agent, out) => ({
        text: textOf(agent, out),
        tools: [...out.carry(agent.restrictions[0], ['tools']).tools, 'Bash'],
      }),
    },
  ],
])('a format that %s cannot loosen an agent', (_, definition) => {
  expect(thrown(() => convertWith(definition, subagent('tools: Read'))).code).toBe('restrictions');
});

it('one that holds them needs no consent', () => {
  const write = (agent, out) => ({
    text: textOf(agent, out),
    tools: out.carry(agent.restrictions[0], ['tools']).tools,
  });
  expect(
    convertWith({ role: runnable('tools'), read: readTools, write }, subagent('tools: Read')).output.tools,
  ).toEqual(['Read']);
});

it('a manual-only skill cannot be taken behind the back of the report', () => {
  const write = (agent, out) => ({
    text: textOf(agent, out),
    more: agent.skills.map(({ text }) => text.value),
  });
  const agent = houston({
    skills: [{ slug: 'ship', body: skillWith('ship', 'disable-model-invocation: true') }],
  });
  expect(thrown(() => convertWith({ role: runnable(), write }, agent)).code).toBe('restrictions');
});

it('a reader that skips a restriction does not lose it', () => {
  const definition = {
    role: runnable(),
    read: (source) => ({ name: source.text('title'), instructions: source.text('text') }),
    write: () => ({}),
  };
  const input = { title: 'A', text: 'Go.', denyList: ['shell'] };
  expect(thrown(() => convertWith(definition, input, { from: 'careless', to: 'houston' })).code).toBe(
    'restrictions',
  );
});

it('a format cannot write an empty agent, or out of its folder', () => {
  expect(thrown(() => convertWith({ role: runnable(), write: () => ({}) }, houston())).code).toBe('empty');
  const write = (agent, out) => ({ '../x.md': textOf(agent, out) });
  expect(() => convertWith({ role: runnable(), container: 'folder', write }, houston())).toThrow(
    'not a safe path',
  );
});
