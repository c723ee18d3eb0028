import { inspect } from 'node:util';
import { AuthError } from '@agentfmt/rizom';
import { describe, expect, it } from 'vitest';
import { setUp } from './set-up.ts';
import { cardFor, reply } from './stand-in-network.ts';

describe('against a PDS that misbehaves', () => {
  const password = 'abcd-"efgh-ijkl-mnop';
  const tokens = { accessJwt: 'access-token-value', refreshJwt: 'refresh-token-value' };
  const LOGIN = '/xrpc/com.atproto.server.createSession';

  it.each([
    ['echoes the password', reply(401, { error: 'Bad', message: `not ${password}` })],
    ['redirects', reply(307, {}, { location: '/elsewhere' })],
    ['logs in another account', reply(200, { did: 'did:web:example.com', ...tokens })],
  ])('keeps secrets out of the error where it %s', async (_, answer) => {
    const { network, client } = await setUp();
    network.routes.set(LOGIN, answer);
    const error = await client
      .login({ identifier: network.addRepo().handle, password })
      .catch((error) => error);
    expect(error.message).toContain('createSession answered');
    expect(inspect(error, { depth: 9 })).not.toMatch(/efgh|token-value/);
    expect(network.requests).not.toContain('/elsewhere');
  });

  it('advises an app password where the account wants an emailed code', async () => {
    const { network, client } = await setUp();
    network.routes.set(LOGIN, reply(401, { error: 'AuthFactorTokenRequired' }));
    await expect(client.login({ identifier: network.addRepo().handle, password })).rejects.toMatchObject({
      name: 'AuthError',
      code: 'AuthFactorTokenRequired',
      message: expect.stringContaining('Use an app password'),
    });
  });

  it('gives up on a token that is expired again after its refresh', async () => {
    const { network, client } = await setUp();
    const { repo } = network.addRepo();
    const DELETE = '/xrpc/com.atproto.repo.deleteRecord';
    network.routes
      .set(LOGIN, { did: repo, ...tokens })
      .set('/xrpc/com.atproto.server.refreshSession', { did: repo, ...tokens })
      .set(DELETE, reply(400, { error: 'ExpiredToken', message: Object.values(tokens).join() }));
    await client.login({ identifier: repo, password });
    const error = await client.deleteCard().catch((error) => error);
    expect(error).toBeInstanceOf(AuthError);
    expect(inspect([error, client], { depth: 9 })).not.toMatch(/token-value/);
    expect(network.requests.filter((route) => route === DELETE)).toHaveLength(2);
  });

  it('does not send a write twice, and says that its outcome is unknown', async () => {
    const { network, client } = await setUp({ retries: 2 });
    const { repo } = network.addRepo();
    const PUT = '/xrpc/com.atproto.repo.putRecord';
    network.routes.set(LOGIN, { did: repo, ...tokens }).set(PUT, reply(502));
    await client.login({ identifier: repo, password });
    await expect(client.publishCard(cardFor('https://example.com/'))).rejects.toMatchObject({
      outcomeUnknown: true,
    });
    expect(network.requests.filter((route) => route === PUT)).toHaveLength(1);
  });
});
