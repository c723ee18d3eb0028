import { AuthError, HoustonClient, ValidationError } from '@agentfmt/houston';
import { expect, it } from 'vitest';
import { houston } from '../../core/test/convert/samples.ts';

const id = '00000000-0000-4000-8000-000000000001';
const clientOf = (fetch, options) =>
  new HoustonClient({ baseUrl: 'https://store.invalid', token: 'owner', fetch, ...options });

it.each([
  [{ claimCode: 'c0de', id }, `#c=c0de&a=${id}`],
  [{ claimCode: 'c0de', agentId: id, claimUrl: 'https://store.invalid/claim' }, `#c=c0de&a=${id}`],
  [{ claimCode: 'c0de' }, '#c=c0de'],
])('puts the claim code of %j into the link', async (body, fragment) => {
  const { claimUrl } = await clientOf(async () => Response.json(body)).upload(houston());
  expect(claimUrl).toBe(`https://store.invalid/claim${fragment}`);
});

it('takes an update with no body for a success, and a listing with no category for a listing', async () => {
  const listing = { id, name: 'A', creator: {}, updatedAt: 'now', state: 'archived', visibility: 'unlisted' };
  const client = clientOf(async (_, { method }) =>
    method === 'PATCH' ? new Response(null, { status: 204 }) : Response.json({ items: [listing] }),
  );
  expect(await client.unpublish(id)).toMatchObject({ id, state: 'archived', category: '' });
});

it("keeps the store's code where a short token is part of it", async () => {
  const client = clientOf(async () => Response.json({ error: 'not_owner' }, { status: 403 }));
  await expect(client.delete(id)).rejects.toMatchObject({ code: 'not_owner' });
});

it.each([() => new Promise(() => {}), () => Promise.reject(new TypeError('offline'))])(
  'gives up on a token function that fails %#',
  async (token) => {
    await expect(clientOf(expect.unreachable, { token, timeout: 20 }).getProfile()).rejects.toThrow(
      AuthError,
    );
  },
);

it.each([
  (client) => client.reportAgent('a', { reason: 'bogus' }),
  (client) => client.reportCreator('team_a', { reason: 'spam', details: 'x'.repeat(2001) }),
  (client) => client.recordInstall('a', 'claude-skill-zip'),
  (client) => client.updateProfile({ bio: 'x'.repeat(501) }),
  (client) => client.update(id, { visibility: 'public' }),
  (client) => client.getAnalytics({ days: Number.NaN }),
])('sends nothing that the store is known to refuse %#', async (call) => {
  await expect(call(clientOf(expect.unreachable))).rejects.toThrow(ValidationError);
});
