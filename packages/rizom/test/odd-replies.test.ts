import { MalformedReplyError, RizomClient } from '@agentfmt/rizom';
import { addressKind } from '@agentfmt/rizom/node';
import { expect, it } from 'vitest';
import { card } from '../../core/test/convert/samples.ts';

const did = `did:plc:${'a'.repeat(24)}`;

/** A client whose every request is answered by `answer`, with no network. */
const clientOf = (answer) =>
  new RizomClient({
    plcUrl: 'https://plc.invalid',
    relayUrl: 'https://relay.invalid',
    fetch: async (url) => Response.json(answer(new URL(url))),
  });

async function listed(client) {
  const dids = [];
  for await (const repo of client.listRepos()) dids.push(repo);
  return dids;
}

it('finds the PDS among services of other forms', async () => {
  const service = [
    { id: 'links', type: 'LinkedDomains', serviceEndpoint: { origins: ['https://example.com'] } },
    { id: '#atproto_pds', type: 'AtprotoPersonalDataServer', serviceEndpoint: 'https://pds.invalid' },
  ];
  const record = { uri: `at://${did}/ai.rizom.brain.card/self`, cid: 'abc', value: card() };
  const client = clientOf(({ host }) => (host === 'plc.invalid' ? { id: did, service } : record));
  expect(await client.getCard(did, { allowUnverified: true })).toMatchObject({ card: card() });
});

it('lists a repo once where pages overlap', async () => {
  const client = clientOf(({ searchParams }) =>
    searchParams.has('cursor')
      ? { repos: [{ did: 'b' }, { did: 'c' }] }
      : { repos: [{ did: 'a' }, { did: 'b' }], cursor: '1' },
  );
  expect(await listed(client)).toEqual(['a', 'b', 'c']);
});

it('gives up on a relay whose empty pages never end', async () => {
  let page = 0;
  await expect(listed(clientOf(() => ({ repos: [], cursor: String(++page) })))).rejects.toThrow(
    MalformedReplyError,
  );
});

it('takes the obsolete IPv4-compatible form for no public address', () => {
  expect(addressKind('::8.8.8.8')).toBe('reserved');
});
