import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { callerOf, recordTools, watchCalls } from './tools.ts';

const require = createRequire(import.meta.url);

const secret = () => randomBytes(32).toString('hex');
const portOf = (server: Server) => (server.address() as AddressInfo).port;

/** The same token, as the PDS would have signed it hours ago. */
function expired(token: string, jwtSecret: string) {
  const [header, claims = ''] = token.split('.');
  const old = {
    ...JSON.parse(Buffer.from(claims, 'base64url').toString()),
    exp: Math.floor(Date.now() / 1000) - 60,
  };
  const body = `${header}.${Buffer.from(JSON.stringify(old)).toString('base64url')}`;
  return `${body}.${createHmac('sha256', jwtSecret).update(body).digest('base64url')}`;
}

/** The official PDS with a PLC directory of its own. Neither lets us choose an interface, so we listen for them. */
export async function startPds() {
  if (!existsSync(new URL('node_modules/.installed', import.meta.url))) {
    throw new Error('The test PDS is not installed. Run: node test/pds/install.mjs');
  }
  const { PlcServer, Database } = require('@did-plc/server');
  const { PDS, envToCfg, envToSecrets } = require('@atproto/pds');

  const plc = PlcServer.create({ db: Database.mock(), port: 0 });
  plc.app.listen = () => createServer(plc.app).listen(0, '127.0.0.1');
  const plcUrl = `http://127.0.0.1:${portOf(await plc.start())}`;

  // The port goes into DID documents, so it is taken before the PDS is made.
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${portOf(server)}`;
  const directory = mkdtempSync(join(tmpdir(), 'agentfmt-pds-'));
  const env = {
    port: portOf(server),
    hostname: 'localhost',
    devMode: true,
    inviteRequired: false,
    dataDirectory: directory,
    blobstoreDiskLocation: join(directory, 'blobs'),
    serviceHandleDomains: ['.test'],
    didPlcUrl: plcUrl,
    jwtSecret: secret(),
    adminPassword: secret(),
    plcRotationKeyK256PrivateKeyHex: secret(),
  };
  const pds = await PDS.create(envToCfg(env), envToSecrets(env));
  pds.app.listen = () => {
    setImmediate(() => server.emit('listening'));
    return server;
  };
  await pds.start();

  const { arrived, ...watching } = watchCalls();
  let stale: { seen: Set<string>; next: boolean } | undefined;

  /** A client holds no old token to begin with, so we swap its token for an expired one on the way in. */
  function age({ headers }: IncomingMessage) {
    const token = headers.authorization?.replace('Bearer ', '');
    if (!token || !stale) return;
    if (stale.next) stale = { seen: stale.seen.add(token), next: false };
    if (stale.seen.has(token)) headers.authorization = `Bearer ${expired(token, env.jwtSecret)}`;
  }

  server.on('request', async (request, response) => {
    if (!request.headers['x-test']) {
      const method = await arrived(request.url ?? '');
      // Access tokens that are made within one second are identical.
      if (method === 'refreshSession') await delay(1010 - (Date.now() % 1000));
      age(request);
    }
    pds.app(request, response);
  });

  const call = callerOf(url);
  let accounts = 0;
  return {
    plcUrl,
    url,
    ...watching,
    /** From now on, the next token to arrive counts as expired. */
    expireNextToken() {
      stale = { seen: stale?.seen ?? new Set(), next: true };
    },
    /** An account with an app password, and ways to reach its record without the client. */
    async createAccount() {
      const handle = `brain${++accounts}.test`;
      const email = `brain${accounts}@example.com`;
      const { did, accessJwt } = await call('server.createAccount', { handle, email, password: secret() });
      const { password } = await call('server.createAppPassword', { name: 'tests' }, accessJwt);
      return {
        did: did as string,
        handle,
        password: password as string,
        accessJwt: accessJwt as string,
        ...recordTools(url, did, accessJwt),
        deactivate: () => call('server.deactivateAccount', {}, accessJwt),
      };
    },
    async stop() {
      await pds.destroy();
      await plc.destroy();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

export type Pds = Awaited<ReturnType<typeof startPds>>;
