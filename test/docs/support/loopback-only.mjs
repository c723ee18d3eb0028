// Loaded into every Node process that an example starts. The library's clients read no variables, so an
// example that lacks its `check-only` mark would otherwise reach a default host.
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';

function refuse() {
  console.error('This example needs the network. Mark its block check-only.');
  process.exit(70);
}

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [options, host = options?.host] = args
    .flat()
    .filter((arg) => arg !== null && typeof arg !== 'function');
  if (host !== '127.0.0.1') refuse();
  return connect.apply(this, args);
};

for (const api of [dns, dns.promises]) {
  const { lookup } = api;
  api.lookup = (host, ...rest) => (host === '127.0.0.1' ? lookup(host, ...rest) : refuse());
  api.resolveTxt = refuse;
  api.Resolver.prototype.resolveTxt = refuse;
}
syncBuiltinESMExports();
