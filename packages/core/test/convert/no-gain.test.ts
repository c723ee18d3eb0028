import { allows, convert, defineAgent, formatInfo, formats, readAgent } from '@agentfmt/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { agents, convertAnyhow, paths } from './agents.ts';
import { unlessRefused } from './change-laws.ts';

const runs = { seed: Number(process.env.SEED ?? 22), numRuns: Number(process.env.RUNS ?? 120) };
const runnable = formats.filter((id) => !formatInfo(id).isCard);
const sideOf = (from) => ({ from, name: 'a', path: paths[from] });

const CALLS = [
  ...['ls', 'rm -rf x', 'git log', 'git push'].map((command) => ['shell', command]),
  ...['read', 'edit/change', 'edit/create'].flatMap((tool) => [
    [tool, 'src/a'],
    [tool, 'keys/a'],
  ]),
  ...['search/text', 'search/files', 'web/fetch', 'web/search', 'delegate', 'mcp:db/query'].map((tool) => [
    tool,
  ]),
];
const RANKS = { deny: 0, ask: 1, allow: 2 };

const permission = fc
  .tuple(
    fc.oneof(
      fc
        .constantFrom('shell', 'edit', 'web', 'read', 'search', 'delegate', 'mcp:db', '*')
        .map((tool) => ({ tool })),
      fc.constantFrom('rm *', 'git *', 'git push*').map((match) => ({ tool: 'shell', match })),
      fc.constantFrom('read', 'edit').map((tool) => ({ tool, match: 'keys/**' })),
    ),
    fc.constantFrom('deny', 'deny', 'ask', 'allow'),
  )
  .map(([call, effect]) => ({ ...call, effect }));

/** In a format's own spelling: generated as such, or written from permissions as far as it can hold them. */
const limited = (format) =>
  fc.oneof(
    agents[format].map(({ input }) => input),
    fc.array(permission, { maxLength: 3 }).map((permissions) => {
      const agent = defineAgent({ name: 'a', description: 'Helps.', instructions: 'Help.', permissions });
      return convertAnyhow(agent, { to: format }).output;
    }),
  );

const withFormat = (format) => limited(format).map((input) => ({ input, side: sideOf(format) }));
const inCode = fc.array(permission, { maxLength: 4 }).map((permissions) => ({
  input: defineAgent({ name: 'a', description: 'Helps.', instructions: 'Help more.', permissions }),
  side: {},
}));

it.each(runnable)('no %s output allows more than its source or its base did', (to) => {
  let limitsKept = 0;
  const source = fc.oneof(inCode, withFormat(to), fc.constantFrom(...runnable).chain(withFormat));
  const property = fc.property(
    source,
    fc.option(limited(to), { nil: undefined, freq: 2 }),
    ({ input, side }, base) => {
      const result = unlessRefused(() =>
        convertAnyhow(input, { ...side, to, base, dropRestrictions: false }, convert),
      );
      if (!result) return;
      const output = readAgent(result.output, sideOf(to));
      const [from, old] = [readAgent(input, side), base && readAgent(base, sideOf(to))];
      // Any agent gets an empty list in Cogitae. On the way back that is no edit, and the base stays as it is (law 6).
      const isEchoed = (call) =>
        old &&
        side.from === 'cogitae' &&
        to !== 'cogitae' &&
        input.tools?.length === 0 &&
        allows(old, ...call) !== 'deny' &&
        convertAnyhow(base, { ...sideOf(to), to: 'cogitae' }).output.tools?.length === 0;
      // OpenCode needs a rule for the question that these apps ask by themselves.
      const isUsualQuestion = ([tool, subject]) =>
        side.from === 'opencode' &&
        /^(claude|copilot|gemini)/.test(to) &&
        /^(shell|edit|web|mcp)/.test(tool) &&
        [subject, undefined].every((one) => allows(from, tool, one) === 'ask');
      for (const [name, before] of Object.entries({ source: from, base: old }))
        for (const call of before ? CALLS : []) {
          if (name === 'source' && (isEchoed(call) || isUsualQuestion(call))) continue;
          expect(RANKS[allows(output, ...call)], `${call} over the ${name}`).toBeLessThanOrEqual(
            RANKS[allows(before, ...call)],
          );
          limitsKept += allows(before, ...call) !== 'allow';
        }
    },
  );
  fc.assert(property, runs);
  if (formatInfo(to).expresses.some((kind) => kind !== 'switched-off' && kind !== 'hooks'))
    expect(limitsKept).toBeGreaterThan(0);
});
