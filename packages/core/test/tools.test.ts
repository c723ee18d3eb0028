import { effectiveTools } from '@agentfmt/cogitae';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const withoutDenied = (tools, disallowedTools) => effectiveTools({ tools, disallowedTools }).tools;

const overlapping = [
  ['Bash', ' bash '],
  ['Bash', 'Bash(rm *)'],
  ['Bash(git:*)', 'Bash(git push)'],
  ['Bash(git *)', 'Bash(git  push *)'],
  ['Bash(* --force)', 'Bash(git *)'],
  ['mcp__x', 'mcp__x__*'],
  ['mcp__x', 'mcp__x__y'],
  ['mcp__x__*', 'MCP__x__y'],
  ['mcp__*', 'mcp__x'],
  ['Task', 'Agent'],
  ['Task(b)', 'Agent(a, b)'],
  ['Read(./src/**)', 'Read(src/.env)'],
];
const apart = [
  ['Bash', 'BashOutput'],
  ['Bash(git *)', 'Bash(rm *)'],
  ['Bash(ls)', 'Bash(ls -a)'],
  ['mcp__x', 'mcp__xy__z'],
  ['mcp__x__y', 'mcp__x__yz'],
  ['Task', 'TaskList'],
  ['Agent(a, b)', 'Agent(c)'],
  ['Read', ''],
];

it.each(overlapping)('%j and %j overlap, whichever is denied', (one, other) => {
  expect([withoutDenied([one], [other]), withoutDenied([other], [one])]).toEqual([[], []]);
});

it('denies every tool with *', () => {
  expect(withoutDenied(['Read'], ['*'])).toEqual([]);
});

it.each(apart)('%j and %j do not', (one, other) => {
  expect([withoutDenied([one], [other]), withoutDenied([other], [one])]).toEqual([[one], [other]]);
});

it('denies by a list just what its entries deny one at a time', () => {
  const list = fc.array(fc.constantFrom(...overlapping.flat(), ...apart.flat()));
  const law = fc.property(list, list, (allowed, denied) => {
    expect(withoutDenied(allowed, denied)).toEqual(
      denied.reduce((left, entry) => withoutDenied(left, [entry]), allowed),
    );
  });
  fc.assert(law, { seed: 7, numRuns: 500 });
});

it.each([
  [{}, { kind: 'all', except: [] }],
  [
    { tools: ['*'], disallowedTools: ['shell'] },
    { kind: 'all', except: ['shell'] },
  ],
  [{ disallowedTools: ['*'] }, { kind: 'only', tools: [] }],
  [{ tools: [] }, { kind: 'only', tools: [] }],
  [
    { tools: ['read', 'shell'], disallowedTools: ['shell'] },
    { kind: 'only', tools: ['read'] },
  ],
])('the tools in effect for %j', (agent, tools) => {
  expect(effectiveTools(agent)).toEqual(tools);
});
