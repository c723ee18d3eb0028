// Discovers 10,000 stand-in repos on loopback, one in twenty of them broken or slow, and watches the heap.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { RizomClient, type RizomClientOptions } from '@agentfmt/rizom';
import {
  flood,
  hang,
  hangUp,
  plcDid,
  reply,
  type StandInNetwork,
  startNetwork,
} from '../packages/rizom/test/stand-in-network.ts';
import { duration, printTable } from './harness/report.ts';

const REPOS = 10_000;
const FAULT_EVERY = 20;
const SAMPLE_EVERY = 1000;
/** Shorter than the default of 10 s, so that the run is not mostly a wait for stalled hosts. */
const TIMEOUT = 2000;
/** Heap growth that still counts as flat: 250 bytes a repo. */
const MAX_GROWTH = 2_000_000;
/** Long enough for idle sockets to close. Their number follows the machine's speed, and would blur a leak. */
const REST = 2500;
const DID_JSON = '.well-known/did.json';

type Brain = ReturnType<StandInNetwork['addBrain']>;

const faults: Record<string, (brain: Brain, network: StandInNetwork) => void> = {
  'invalid card': ({ store }) => store({ skills: 'none' }),
  'forged card': ({ vouchFor }) => vouchFor(plcDid(REPOS)),
  'no DID document': ({ serve }) => serve(DID_JSON, reply(404)),
  'endless reply': ({ serve }) => serve(DID_JSON, flood),
  'stalled site': ({ serve }) => serve(DID_JSON, hang),
  'dropped connection': ({ serve }) => serve(DID_JSON, hangUp),
  'failing PDS': ({ repo }, { routes }) => routes.set(repo, reply(503)),
  'slow but sound': ({ repo }, { routes }) => {
    const answer = reply(200, routes.get(repo) as object);
    routes.set(repo, (request, response) => setTimeout(answer, TIMEOUT / 4, request, response));
  },
};

function faultAt(index: number): string | undefined {
  const names = Object.keys(faults);
  return index % FAULT_EVERY === 0 ? names[(index / FAULT_EVERY) % names.length] : undefined;
}

/** In a process of its own, so that its memory is not counted. */
async function serve(): Promise<void> {
  const network = await startNetwork();
  for (let index = 0; index < REPOS; index++) {
    const brain = network.addBrain();
    faults[faultAt(index) ?? '']?.(brain, network);
  }
  process.on('disconnect', network.stop).send?.(network.options);
}

async function measure(options: RizomClientOptions): Promise<void> {
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  const indexes = new Map(Array.from({ length: REPOS }, (_, index) => [plcDid(index), index]));
  const outcomes: string[] = Array(REPOS).fill('missing');
  const samples: { working: number; resting: number; rss: number }[] = [];
  const client = new RizomClient({ ...options, timeout: TIMEOUT, retries: undefined });

  const start = performance.now();
  let seen = 0;
  for await (const { type, repo } of client.discover({ signal: AbortSignal.timeout(300_000) })) {
    const index = Number(indexes.get(repo));
    outcomes[index] = outcomes[index] === 'missing' ? type : 'doubled';
    if (++seen % SAMPLE_EVERY > 0) continue;
    collectGarbage();
    const { heapUsed: working, rss } = process.memoryUsage();
    await delay(REST);
    collectGarbage();
    samples.push({ working, resting: process.memoryUsage().heapUsed, rss });
  }
  const elapsed = performance.now() - start - samples.length * REST;

  const rows = [undefined, ...Object.keys(faults)].map((fault) => {
    const expected = fault === undefined || fault === 'slow but sound' ? 'found' : 'failed';
    const group = outcomes.filter((_, index) => faultAt(index) === fault);
    const right = group.filter((outcome) => outcome === expected).length;
    if (right < group.length) process.exitCode = 1;
    return [
      fault ?? 'sound',
      `${group.length}`,
      `${right} ${expected}${right < group.length ? ' **missed**' : ''}`,
    ];
  });
  printTable(`Discovery of ${REPOS} repos in ${duration(elapsed)}`, ['Kind', 'Repos', 'Result'], rows);

  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  printTable(
    'Memory after a collection, in MB',
    ['Repos done', ...samples.map((_, index) => `${(index + 1) * SAMPLE_EVERY}`)],
    [
      ['Heap at work', ...samples.map(({ working }) => megabytes(working))],
      ['Heap at rest', ...samples.map(({ resting }) => megabytes(resting))],
      ['Resident', ...samples.map(({ rss }) => megabytes(rss))],
    ],
  );
  // At the first sample, the code is still being compiled.
  const growth = Number(samples.at(-1)?.resting) - Number(samples[1]?.resting);
  if (!(growth < MAX_GROWTH)) process.exitCode = 1;
  console.log(
    `Growth of the heap at rest, from the second sample to the last: ${megabytes(growth)} MB${growth < MAX_GROWTH ? '' : ' **missed**'}\n`,
  );
}

if (process.argv[2] === 'serve') await serve();
else {
  const server = fork(fileURLToPath(import.meta.url), ['serve']);
  const [options] = await once(server, 'message');
  await measure(options).finally(() => server.disconnect());
}
