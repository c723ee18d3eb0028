import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { type AddressPolicy, checkAddress } from '../client/address.ts';
import { isLocalhost } from '../client/localhost.ts';
import type { RizomClientOptions } from '../client/options.ts';

export interface SafeTransportOptions extends AddressPolicy, Pick<RizomClientOptions, 'proxy'> {
  /** The IP addresses of a host name. Default: the system's resolver. */
  resolve?: ((hostname: string) => Promise<string[]>) | undefined;
}

async function resolveBySystem(hostname: string): Promise<string[]> {
  if (isLocalhost(hostname)) return ['127.0.0.1', '::1'];
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

/**
 * Throws where a name has an address that is not allowed. A name that we cannot look up passes, since behind many
 * proxies no outside name can be; the host must still show a certificate for it.
 */
export async function checkName(hostname: string, options: SafeTransportOptions): Promise<void> {
  const { resolve = resolveBySystem } = options;
  for (const address of await resolve(hostname).catch(() => []))
    checkAddress(hostname, address, true, options);
}

/** A socket connects to what its `lookup` returns, so a name cannot change its answer after this check. */
export function checkedLookup(encrypted: boolean, options: SafeTransportOptions): LookupFunction {
  const { resolve = resolveBySystem } = options;

  async function allowedAddresses(hostname: string): Promise<[LookupAddress, ...LookupAddress[]]> {
    const addresses = await resolve(hostname);
    for (const address of addresses) checkAddress(hostname, address, encrypted, options);
    const [first, ...rest] = addresses.map((address) => ({ address, family: isIP(address) }));
    if (!first) throw Object.assign(new Error(`${hostname} has no address`), { code: 'ENOTFOUND' });
    return [first, ...rest];
  }

  return (hostname, { all }, callback) => {
    allowedAddresses(hostname).then(
      (found) => (all ? callback(null, found) : callback(null, found[0].address, found[0].family)),
      (error) => callback(error, ''),
    );
  };
}
