import { type AgentIR, findSecrets, HoustonClient } from '@agentfmt/houston';
import { StandInStore } from '@agentfmt/houston/testing';
import { race } from '../harness/race.ts';
import { Random } from '../harness/random.ts';
import { duration, printTable, times } from '../harness/report.ts';

const ROUNDS = 30;
const random = new Random(5);
/** Both sizes repeat these, so that they have the same share of non-ASCII text. */
const texts = random.list(3, 3, () => random.text(4000, 4000));

/** About 12 KB of skills and 12 KB of instructions for each step of `scale`. */
function agentWith(scale: number, name = 'Benchmark'): AgentIR {
  return {
    irVersion: '2.0.0',
    identity: {
      slug: 'benchmark',
      name,
      description: 'Runs.',
      category: 'other',
      creator: { displayName: 'Example' },
    },
    instructions: texts.join('\n').repeat(scale),
    skills: Array.from({ length: 3 * scale }, (_, index) => ({
      slug: `skill-${index}`,
      body: texts[index % 3] ?? '',
    })),
    provenance: { createdVia: 'agent-post' },
  };
}

const row = (name: string, small: number, large: number): string[] => [
  name,
  duration(small),
  duration(large),
  times(large / small),
];

const HEADER = ['Work', 'Small', 'Ten times larger', 'Growth'];

function scanRow(name: string, make: (scale: number) => unknown): string[] {
  const [small, large] = [make(1), make(10)];
  const best = race({ small: () => findSecrets(small), large: () => findSecrets(large) }, { rounds: ROUNDS });
  return row(name, best.small, best.large);
}

printTable('The credential scan', HEADER, [
  scanRow('An agent of 24 KB', (scale) => agentWith(scale)),
  scanRow('10,000 short strings', (scale) =>
    Array.from({ length: 10_000 * scale }, () => random.text(5, 40)),
  ),
  scanRow('100 KB of near misses', (scale) => 'eyJ-task-Bearer_'.repeat(6250 * scale)),
]);

type Call = () => Promise<unknown>;

/** Sets up a store of its own for each size, and takes the best of several calls. */
async function clientRow(
  name: string,
  prepare: (scale: number, client: HoustonClient, store: StandInStore) => Promise<Call>,
): Promise<string[]> {
  async function measure(scale: number): Promise<number> {
    const store = new StandInStore({ maxBodyBytes: Number.POSITIVE_INFINITY });
    const server = await store.listen();
    const call = await prepare(scale, new HoustonClient({ baseUrl: server.url, token: 'owner' }), store);
    let best = Number.POSITIVE_INFINITY;
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      await call();
      best = Math.min(best, performance.now() - start);
    }
    await server.close();
    return best;
  }
  return row(name, await measure(1), await measure(10));
}

printTable("The Houston client on loopback, the stand-in's own work included", HEADER, [
  await clientRow('Upload an agent of 24 KB', async (scale, client) => {
    const agent = agentWith(scale);
    return () => client.upload(agent);
  }),
  await clientRow('Get an agent of 24 KB', async (scale, client) => {
    await client.create(agentWith(scale), { publish: true });
    return () => client.getAgent('benchmark');
  }),
  await clientRow('Page through 48 listings', async (scale, client, store) => {
    for (let index = 0; index < 48 * scale; index++) {
      store.approve((await client.create(agentWith(0, `Agent ${index}`), { publish: true })).agentId);
    }
    return async () => {
      for await (const _ of client.search());
    };
  }),
]);
