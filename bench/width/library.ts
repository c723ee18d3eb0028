import { type CogitaeAgent, cogitaeAgent, lint as lintCogitae, nextRuns } from '@agentfmt/cogitae';
import { convert, diff, type Format, findAgents, fix, formats, readAgent, validate } from '@agentfmt/core';
import { type AgentIR, houstonAgent, lint as lintHouston, normalize } from '@agentfmt/houston';
import { type BrainCard, brainCard, lint as lintRizom } from '@agentfmt/rizom';
import { printGrowth, type Work } from '../harness/growth.ts';
import { everyFormat, optionsFor } from './agents.ts';

type Agents = ReturnType<typeof everyFormat>;

const [usual, tenfold] = [everyFormat(1), everyFormat(10)];

type Call = (agents: Agents, scale: number) => unknown;

const calls: Record<string, Call> = {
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

const converting =
  (from: Format, to: Format, withBase: boolean): Call =>
  (agents) =>
    convert(agents[from], {
      ...optionsFor(to),
      from,
      name: 'bench',
      base: withBase ? agents[to] : undefined,
    });

// Every reader and every writer is in some direction to or from Houston.
for (const withBase of [false, true]) {
  for (const format of formats) {
    const suffix = withBase ? ', with `base`' : '';
    calls[`\`convert\`, ${format} to houston${suffix}`] = converting(format, 'houston', withBase);
    calls[`\`convert\`, houston to ${format}${suffix}`] = converting('houston', format, withBase);
  }
}

const workOf =
  (call: Call): Work =>
  (scale) =>
  () =>
    call(scale === 1 ? usual : tenfold, scale);

printGrowth(
  'An agent of 50 KB',
  Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, workOf(call)])),
);
