import { listenOnLoopback } from '@agentfmt/core/internal/loopback';
import { StandInNetwork } from '@agentfmt/rizom/testing';
import type { Pds } from './start.ts';
import { callerOf, recordTools, watchCalls } from './tools.ts';

/** The users' stand-in, with the controls of `startPds`. */
export async function startStandInPds(): Promise<Pds> {
  const network = new StandInNetwork();
  const { arrived, ...watching } = watchCalls();
  let expiresNext = false;
  const { url, close } = await listenOnLoopback(async (request) => {
    if (request.url.includes('/xrpc/') && !request.headers.has('x-test')) {
      const method = await arrived(request.url);
      if (expiresNext && request.headers.has('authorization')) {
        expiresNext = false;
        network.expireTokens({ refresh: method === 'refreshSession' });
      }
    }
    return network.fetch(request);
  }, 0);

  return {
    plcUrl: url,
    url,
    ...watching,
    expireNextToken() {
      expiresNext = true;
    },
    async createAccount() {
      const account = network.createAccount();
      const { did, password } = account;
      const { accessJwt } = await callerOf(url)('server.createSession', { identifier: did, password });
      const deactivate = async () => network.setActive(did, false);
      return { ...account, accessJwt, ...recordTools(url, did, accessJwt), deactivate };
    },
    stop: close,
  };
}
