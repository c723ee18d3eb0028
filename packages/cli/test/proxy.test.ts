import { StandInStore } from '@agentfmt/houston/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { agentfmt } from '../../../test/support/command.ts';
import { startProxy } from '../../../test/support/proxy.ts';
import { setUp } from '../../rizom/test/set-up.ts';
import { commit, startJetstream } from '../../rizom/test/stand-in-jetstream.ts';
import { plcDid } from '../../rizom/test/stand-in-network.ts';

describe('houston behind a proxy', () => {
  async function behindProxy() {
    const [proxy, store] = await Promise.all([startProxy(), new StandInStore().listen()]);
    onTestFinished(store.close);
    const host = await proxy.secure(store.url);
    const list = (env = {}, url = `https://${host}`) =>
      agentfmt(['houston', 'list', '--store', url], {
        env: { HOUSTON_TOKEN: 'owner', ...proxy.env, ...env },
      });
    return { proxy, store, host, list };
  }

  it('tunnels, with the password in a URL that has no scheme', async () => {
    const { proxy, host, list } = await behindProxy();
    expect(
      (await list({ https_proxy: '', HTTPS_PROXY: proxy.url.replace('http://', 'me:p%40ss@') })).code,
    ).toBe(0);
    expect([proxy.tunnels, proxy.credentials]).toEqual([[host], [`Basic ${btoa('me:p@ss')}`]]);
  });

  it('goes direct for NO_PROXY, and for a token over plain http', async () => {
    const { proxy, store, list } = await behindProxy();
    expect((await list({ NO_PROXY: 'example.com, 127.0.0.1' })).code).toBe(0);
    expect((await list({ HTTP_PROXY: proxy.url }, store.url)).code).toBe(0);
    expect(proxy.tunnels).toEqual([]);
  });

  it('names a proxy that refuses, and a variable that is not a URL', async () => {
    const { store, list } = await behindProxy();
    expect(await list({}, store.url.replace('http', 'https'))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/proxy.+403/i),
    });
    const { code, stderr } = await list({ HTTPS_PROXY: 'http://me:secret@' });
    expect([code, stderr.includes('HTTPS_PROXY'), stderr.includes('secret')]).toEqual([2, true, false]);
  });
});

describe('rizom behind a proxy', () => {
  async function behindProxy() {
    const [proxy, { network }, jetstream] = await Promise.all([startProxy(), setUp(), startJetstream()]);
    const [host, stream] = [await proxy.secure(network.url), await proxy.secure(jetstream.url)];
    const env = {
      RIZOM_PLC_URL: `https://${host}`,
      RIZOM_HANDLE_RESOLVER_URL: `https://${host}`,
      RIZOM_RELAY_URL: `https://${host}`,
      RIZOM_JETSTREAM_URL: `wss://${stream}`,
      ...proxy.env,
    };
    const rizom = (args: string[], more = {}) => agentfmt(['rizom', ...args], { env: { ...env, ...more } });
    return { proxy, network, jetstream, host, stream, rizom };
  }

  it('reads a card, through the proxy unless NO_PROXY names the host', async () => {
    const { proxy, network, host, rizom } = await behindProxy();
    const { repo, card } = network.addBrain();
    expect((await rizom(['get', repo, '--allow-local'], { NO_PROXY: host })).code).toBe(0);
    expect(proxy.tunnels).toEqual([]);
    expect(JSON.parse((await rizom(['get', repo, '--allow-local'])).stdout)).toEqual(card);
    expect(proxy.tunnels).toEqual([host]);
  });

  it('follows Jetstream', async () => {
    const { proxy, jetstream, stream, rizom } = await behindProxy();
    jetstream.emit(commit(plcDid(1), 'delete'));
    const args = ['watch', '--allow-local', '--all-accounts', '--limit', '1', '--cursor', jetstream.start];
    expect(await rizom(args)).toMatchObject({ code: 0, stdout: `deleted      ${plcDid(1)}\n` });
    expect(proxy.tunnels).toEqual([stream]);
  });

  it('still refuses a local address', async () => {
    const { proxy, network, rizom } = await behindProxy();
    expect((await rizom(['get', network.addBrain().repo])).stderr).toContain('is a local address');
    expect(proxy.tunnels).toEqual([]);
  });
});
