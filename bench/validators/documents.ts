import { cogitaeLimits } from '@agentfmt/core/validators';
import { Random } from '../harness/random.ts';

export type FormatId = 'houston' | 'rizom' | 'cogitae';
export type Size = 'typical' | 'large';

function houston(r: Random, large: boolean): unknown {
  const skill = (): unknown => ({ slug: r.slug(), body: r.text(500, 4000) });
  const learning = (): unknown => ({
    id: `l-${r.int(1, 1e6)}`,
    text: r.text(40, 300),
    createdAt: r.maybe(r.dateTime()),
  });
  const integration = (): string =>
    r.pick(['GMAIL', 'SLACK', 'GITHUB', 'GOOGLE_CALENDAR', 'NOTION', 'STRIPE']);
  return {
    irVersion: '2.0.0',
    identity: {
      slug: r.slug(),
      name: r.text(8, 40),
      tagline: r.maybe(r.text(30, 140)),
      description: r.text(100, large ? 5000 : 800),
      icon: r.maybe(
        r.pick([
          { kind: 'emoji', value: '🧾' },
          { kind: 'url', url: `${r.url()}/icon.png` },
        ]),
      ),
      color: r.maybe('#3366ff'),
      category: r.slug(),
      tags: r.maybe(r.list(1, 6, () => r.slug())),
      creator: { displayName: r.text(5, 30), url: r.maybe(r.url()) },
    },
    instructions: large ? r.text(10_000, 40_000) : r.text(500, 5000),
    skills: large ? r.list(30, 64, skill) : r.maybe(r.list(1, 8, skill)),
    learnings: large ? r.list(100, 300, learning) : r.maybe(r.list(1, 10, learning)),
    integrations: large ? r.list(10, 30, integration) : r.maybe(r.list(1, 5, integration)),
    provenance: {
      createdVia: r.pick(['houston', 'agent-post']),
      exporter: r.maybe('agentfmt'),
      houstonVersion: r.maybe('1.4.2'),
      anonymized: r.maybe(false),
    },
  };
}

function rizom(r: Random, large: boolean): unknown {
  const skill = (): unknown => ({
    id: r.slug(),
    name: r.text(8, 40),
    description: r.text(40, large ? 1000 : 300),
    tags: r.maybe(r.list(1, large ? 10 : 4, () => r.slug())),
    examples: r.maybe(r.list(1, large ? 5 : 2, () => r.text(20, 80))),
  });
  return {
    $type: 'ai.rizom.brain.card',
    siteUrl: r.url(),
    brain: {
      did: `did:web:${r.slug()}.example.com`,
      name: r.text(5, 30),
      role: r.text(20, 120),
      purpose: r.text(60, large ? 1200 : 400),
      values: r.list(large ? 10 : 0, large ? 50 : 5, () => r.text(5, 60)),
    },
    anchor: {
      did: `did:web:${r.slug()}.example.com:anchor`,
      name: r.text(5, 30),
      category: r.pick(['person', 'team', 'organization']),
      kind: r.slug(),
    },
    skills: large ? r.list(50, 100, skill) : r.list(0, 8, skill),
    model: 'brain-app',
    version: `1.${r.int(0, 20)}.0`,
    createdAt: r.dateTime(),
    updatedAt: r.maybe(r.dateTime()),
  };
}

function cogitae(r: Random, large: boolean): unknown {
  const { trigger, modelSelection, actionPolicy } = cogitaeLimits;
  const names = (): string[] | undefined =>
    large ? r.list(5, 30, () => r.slug()) : r.maybe(r.list(1, 4, () => r.slug()));
  const section = <Value>(value: Value): Value | undefined => (large ? value : r.maybe(value));
  return {
    format: 'cogitae-agent',
    version: 1,
    name: r.text(8, 40),
    description: r.maybe(r.text(40, 200)),
    prompt: large ? r.text(10_000, 40_000) : r.text(200, 3000),
    model: r.maybe(r.slug()),
    tools: names(),
    disallowedTools: r.maybe(names()),
    trigger: {
      source: r.pick(trigger.source.values),
      filter: section({
        pathPatterns: names(),
        contentTypes: r.maybe(names()),
        agentTransitions: r.maybe(r.list(1, 3, () => r.pick(trigger.filter.agentTransitions.items.values))),
        customConditions: r.maybe({ schedule: `every ${r.int(1, 12)}h` }),
      }),
    },
    modelSelection: section({
      taskType: r.maybe(r.pick(modelSelection.taskType.values)),
      minIntelligence: r.maybe(r.int(0, 100)),
      policy: section({
        accountTypes: r.maybe(r.list(1, 3, () => r.pick(modelSelection.policy.accountTypes.items.values))),
        models: names(),
        maxCostPerMillion: r.maybe(r.int(1, 300) / 10),
      }),
    }),
    parameters: section({
      temperature: r.maybe(r.pick([0.2, 0.7, '0.5'])),
      top_p: r.maybe(0.9),
      max_tokens: r.maybe(r.int(256, 8192)),
      stop_sequences: r.maybe(names()),
      verbosity: r.maybe('low'),
    }),
    actionPolicy: r.maybe(r.pick(actionPolicy.values)),
    limits: section({ tokenBudget: r.maybe(r.int(1000, 1e6)), cooldownSeconds: r.maybe(r.int(0, 600)) }),
    activeHours: section({
      startHour: r.int(0, 11),
      endHour: r.int(12, 23),
      daysOfWeek: r.list(0, 7, () => r.int(1, 7)),
    }),
    workspaces: names(),
    author: r.maybe(r.text(5, 30)),
    homepage: r.maybe(r.url()),
  };
}

/** Different valid documents, each fresh from `JSON.parse`. */
export function documents(format: FormatId, size: Size, count = 300): Record<string, unknown>[] {
  const random = new Random(7);
  const write = { houston, rizom, cogitae }[format];
  return Array.from({ length: count }, () => JSON.parse(JSON.stringify(write(random, size === 'large'))));
}
