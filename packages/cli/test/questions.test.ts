import { HoustonClient } from '@agentfmt/houston';
import { StandInStore } from '@agentfmt/houston/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratch } from '../../../test/support/scratch.ts';
import { inTerminal, keys } from '../../../test/support/terminal.ts';
import { agentNamed, collect } from '../../houston/test/store-fixtures.ts';
import { setUp } from '../../rizom/test/set-up.ts';

const ANSWERS: [string, string, number][] = [
  ['y', 'y', 0],
  ['n', 'n', 1],
  ['Enter', keys.enter, 1],
  ['Ctrl-C', keys.ctrlC, 1],
  ['Ctrl-D', keys.ctrlD, 1],
];

describe('houston, on a terminal', () => {
  async function withStore() {
    const { url, close } = await new StandInStore().listen();
    onTestFinished(close);
    const cwd = scratch({
      'a.json': JSON.stringify(agentNamed('A')),
      'b.json': JSON.stringify(agentNamed('B')),
    });
    const client = new HoustonClient({ baseUrl: url, token: 'owner' });
    const options = { cwd, env: { HOUSTON_STORE_URL: url, HOUSTON_TOKEN: 'owner' } };
    return { client, options, count: async () => (await collect(client.myAgents())).length };
  }

  it.each(ANSWERS)('publish takes %s', async (_, typed, code) => {
    const { options, count } = await withStore();
    const run = await inTerminal(['houston', 'publish', 'a.json'], [['Send it?', typed]], options);
    expect([run.code, run.unasked, await count()]).toEqual([code, 0, 1 - code]);
  });

  it('asks once for several agents, and not at all when none has changed', async () => {
    const { options, count } = await withStore();
    const args = ['houston', 'publish', 'a.json', 'b.json'];
    const first = await inTerminal(args, [['Send 2 agents?', 'y']], options);
    expect([first.code, first.unasked, await count()]).toEqual([0, 0, 2]);
    expect(await inTerminal(args, [], options)).toMatchObject({
      code: 0,
      screen: expect.stringContaining('2 unchanged'),
    });
  });

  it.each(ANSWERS)('delete takes %s', async (_, typed, code) => {
    const { client, options, count } = await withStore();
    await client.create(agentNamed('Helper'), { publish: true });
    const run = await inTerminal(['houston', 'delete', 'helper'], [['cannot be undone', typed]], options);
    expect([run.code, run.unasked, await count()]).toEqual([code, 0, code]);
  });
});

describe('rizom, on a terminal', () => {
  const LOGOUT = '/xrpc/com.atproto.server.deleteSession';

  async function withBrain() {
    const { network } = await setUp();
    const { repo, card } = network.addBrain();
    network.routes.set('/xrpc/com.atproto.server.createSession', {
      did: repo,
      accessJwt: 'a',
      refreshJwt: 'r',
    });
    const env = { RIZOM_PLC_URL: network.url, RIZOM_ALLOW_LOCAL: '1', RIZOM_ACCOUNT: repo };
    return { network, options: { cwd: scratch({ 'card.json': JSON.stringify(card) }), env } };
  }

  it.each([
    [['publish', 'card.json'], 'Publish it as'],
    [['delete'], 'Delete the card'],
  ])('%j hides the password, and fails at Ctrl-D after it logs out', async (args, question) => {
    const { network, options } = await withBrain();
    const answers: [string, string][] = [
      ['App password', `open-sesame${keys.enter}`],
      [question, keys.ctrlD],
    ];
    const { code, screen, unasked } = await inTerminal(['rizom', ...args], answers, options);
    expect([code, unasked, screen.includes('sesame')]).toEqual([1, 0, false]);
    expect(network.requests.slice(-2)).toEqual([options.env.RIZOM_ACCOUNT, LOGOUT]);
  });

  it('fails at Ctrl-D in place of a password', async () => {
    const { network, options } = await withBrain();
    const { code, screen } = await inTerminal(['rizom', 'delete'], [['App password', keys.ctrlD]], options);
    expect([code, screen, network.requests]).toEqual([
      1,
      expect.stringContaining('No password was given'),
      [],
    ]);
  });
});
