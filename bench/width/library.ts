import { type CogitaeAgent, cogitaeAgent, lint as lintCogitae, nextRuns } from '@agentfmt/cogitae';
import { convert, diff, findAgents, fix, formats, readAgent, validate } from '@agentfmt/core';
import { type AgentIR, houstonAgent, lint as lintHouston, normalize } from '@agentfmt/houston';
import { type BrainCard, brainCard, lint as lintRizom } from '@agentfmt/rizom';
import { race } from '../harness/race.ts';
import { duration, printTable, times } from '../harness/report.ts';
import { everyFormat, optionsFor } from './agents.ts';

type Agents = ReturnType<typeof everyFormat>;

const MAX_GROWTH = 12;
const [usual, tenfold] = [everyFormat(1), everyFormat(10)];

function measure(work: (agents: Agents, scale: number) => unknown): {
  small: number;
  large: number;
  growth: number;
} {
  const best = race(
    { small: () => work(usual, 1), large: () => work(tenfold, 10) },
    { rounds: 12, turnMs: 5 },
  );
  return { ...best, growth: best.large / best.small };
}

const growthOf = ({ growth }: { growth: number }): string => times(growth, growth <= MAX_GROWTH);

const calls: Record<string, (agents: Agents, scale: number) => unknown> = {
  '`houstonAgent`, one call a skill': ({ houston }) =>
    ((houston as AgentIR).skills ?? [])
      .reduce(
        (builder, { body }) => builder.addSkill(body),
        houstonAgent('Bench').description('Runs.').instructions(''),
      )
      .build(),
  '`brainCard` from a card': ({ rizom }) => brainCard(rizom as BrainCard).build(),
  '`cogitaeAgent` from an agent': ({ cogitae }) => cogitaeAgent(cogitae as CogitaeAgent).build(),
  'Houston `lint`': ({ houston }) => lintHouston(houston),
  'Rizom `lint`': ({ rizom }) => lintRizom(rizom),
  'Cogitae `lint`': ({ cogitae }) => lintCogitae(cogitae),
  '`normalize`': ({ houston }) => normalize(houston),
  '`readAgent`': ({ claude }) => readAgent(claude),
  '`findAgents`': ({ claude }) => findAgents(claude),
  '`diff`': ({ claude, houston }) => diff(claude, houston),
  '`fix`': ({ claude }) => fix(claude),
  '`nextRuns`, 10 dates': (_, scale) =>
    nextRuns('weekdays at 17:00', { after: new Date(0), count: 10 * scale, timeZone: 'Europe/Berlin' }),
  ...Object.fromEntries(
    formats.map((format) => [
      `\`validate\`, ${format}`,
      (agents: Agents) => validate(agents[format], { from: format }),
    ]),
  ),
};

printTable(
  `The library, on an agent of 50 KB (target: at most ${MAX_GROWTH}× for ten times the input)`,
  ['Call', 'Usual', 'Ten times larger', 'Growth'],
  Object.entries(calls).map(([name, work]) => {
    const result = measure(work);
    return [name, duration(result.small), duration(result.large), growthOf(result)];
  }),
);

for (const withBase of [false, true]) {
  const rows = formats.map((from) => [
    from,
    ...formats.map((to) => {
      const options = optionsFor(to);
      const result = measure((agents) =>
        convert(agents[from], { ...options, from, name: 'bench', base: withBase ? agents[to] : undefined }),
      );
      return `${duration(result.small)}, ${growthOf(result)}`;
    }),
  ]);
  printTable(
    `\`convert\` ${withBase ? 'with' : 'without'} \`base\`: the usual time, and its growth for ten times the input`,
    ['From, to', ...formats],
    rows,
  );
}
