import { HoustonClient } from '@agentfmt/houston';
import { StandInStore } from '@agentfmt/houston/testing';
import { expect, it, vi } from 'vitest';
import { tokenExpiringAt } from './store-fixtures.ts';

const [expired, fresh] = [-60, 3600].map((seconds) => tokenExpiringAt(Date.now() / 1000 + seconds));

function clientWith(token) {
  const store = new StandInStore();
  return {
    store,
    client: new HoustonClient({ baseUrl: 'https://store.example.com', fetch: store.fetch, token }),
  };
}

it.each([expired, () => expired])('sends no expired token', async (token) => {
  const { store, client } = clientWith(token);
  await expect(client.getProfile()).rejects.toMatchObject({ name: 'AuthError', code: 'token_expired' });
  expect(store.requests).toEqual([]);
});

it('asks a function to refresh an expired token', async () => {
  const token = vi.fn(({ refresh }) => (refresh ? fresh : expired));
  const { store, client } = clientWith(token);
  expect(await client.getProfile()).toBeNull();
  expect([token.mock.calls.length, store.requests.length]).toEqual([2, 1]);
});
