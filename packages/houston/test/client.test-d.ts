import {
  type AgentIR,
  type Fetch,
  HoustonClient,
  type Listing,
  NotFoundError,
  type RateLimitedError,
} from '@agentfmt/houston';
import type { StandInStore } from '@agentfmt/houston/testing';
import { expectTypeOf, it } from 'vitest';

declare const client: HoustonClient;

it('types replies and lists', async () => {
  expectTypeOf((await client.getAgent('x')).ir).toEqualTypeOf<AgentIR>();
  expectTypeOf(client.search('tax')).toExtend<AsyncIterable<Listing>>();
});

it('takes the global fetch, the stand-in and an unset variable', () => {
  expectTypeOf(fetch).toExtend<Fetch>();
  expectTypeOf<StandInStore['fetch']>().toExtend<typeof fetch>();
  expectTypeOf(HoustonClient).toBeConstructibleWith({ token: process.env.HOUSTON_TOKEN });
});

it('refuses what the store does not take', () => {
  // @ts-expect-error Only staff make an agent public.
  client.update('id', { visibility: 'public' });
  // @ts-expect-error The slug is not editable.
  client.update('id', { identity: { slug: 'x' } });
  // @ts-expect-error Install targets have underscores.
  client.recordInstall('x', 'copy-paste');
});

it('tells errors apart', () => {
  (error: NotFoundError | RateLimitedError) => {
    if (!(error instanceof NotFoundError)) expectTypeOf(error).toEqualTypeOf<RateLimitedError>();
  };
});
