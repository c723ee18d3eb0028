import { RizomClient, type RizomClientOptions } from '@agentfmt/rizom';
import { onTestFinished } from 'vitest';
import { startNetwork } from './stand-in-network.ts';

/** A stand-in network for the running test, and a client that reaches nothing else. */
export async function setUp(options: RizomClientOptions = {}) {
  const network = await startNetwork();
  onTestFinished(network.stop);
  return { network, client: new RizomClient({ ...network.options, ...options }) };
}

export async function take<T>(items: AsyncIterable<T>, count = Number.POSITIVE_INFINITY) {
  const taken: T[] = [];
  for await (const item of items) if (taken.push(item) >= count) break;
  return taken;
}
