import ipaddr from 'ipaddr.js';
import { BlockedAddressError } from './errors.ts';
import { isLocalhost } from './localhost.ts';

/** `local` is loopback or a private network. `reserved` is all else that is not public, link-local included. */
export type AddressKind = 'public' | 'local' | 'reserved';

export interface AddressPolicy {
  /** Also connect to `local` addresses, with or without TLS. Default: `false`. */
  allowLocal?: boolean | undefined;
}

const LOCAL_RANGES = ['loopback', 'private', 'uniqueLocal'];
const OPT_IN = 'For local development, set allowLocal (--allow-local).';

/** What kind of IP address this is. An IPv4-mapped one counts as its IPv4 address; a non-address is `reserved`. */
export function addressKind(address: string): AddressKind {
  // The library takes the obsolete form ::a.b.c.d for a mapped address.
  if (!ipaddr.isValid(address) || /^::\d+\./.test(address)) return 'reserved';
  const ip = ipaddr.process(address);
  const range = ip.range();
  if (LOCAL_RANGES.includes(range)) return 'local';
  const assigned = ip.kind() === 'ipv4' || ip.match(ipaddr.parseCIDR('2000::/3'));
  return assigned && range === 'unicast' ? 'public' : 'reserved';
}

export const isEncrypted = (url: URL): boolean => url.protocol === 'https:' || url.protocol === 'wss:';

function refuse(host: string, reason: string): never {
  throw new BlockedAddressError(`Refused to connect to ${host}: ${reason}`);
}

/** Throws unless the policy allows a connection to `address`, which `host` stands for. */
export function checkAddress(host: string, address: string, encrypted: boolean, policy: AddressPolicy): void {
  const kind = addressKind(address);
  if (kind === 'reserved') refuse(host, `${address} is not a public address.`);
  if (kind === 'local' && !policy.allowLocal) refuse(host, `${address} is a local address. ${OPT_IN}`);
  if (kind === 'public' && !encrypted) refuse(host, 'a public address needs https.');
}

/** Throws where the URL alone shows that the policy forbids it. A name is judged when it is looked up. */
export function checkUrl(url: URL, policy: AddressPolicy): void {
  if (!/^(?:http|ws)s?:$/.test(url.protocol)) refuse(`a ${url.protocol} URL`, 'only https is allowed.');
  if (url.username || url.password) refuse(url.host, 'the URL contains a user name or password.');
  const address = isLocalhost(url.hostname) ? '127.0.0.1' : url.hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(address)) checkAddress(url.host, address, isEncrypted(url), policy);
  else if (!isEncrypted(url) && !policy.allowLocal) refuse(url.host, `only https is allowed. ${OPT_IN}`);
}
