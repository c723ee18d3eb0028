import { isJsonObject } from '@agentfmt/core/internal/issues';
import { CARD_COLLECTION, CARD_KEY, cardUri } from '@agentfmt/core/internal/rizom';
import type { Repo, Repos } from './repos.ts';
import type { Sessions } from './sessions.ts';
import { type Call, type Routes, refuse } from './xrpc.ts';

const PAGE_SIZE = 500;

const invalid = (message: string): never => refuse(400, 'InvalidRequest', message);

const isCard = ({ collection, rkey }: Call['input']): boolean =>
  collection === CARD_COLLECTION && rkey === CARD_KEY;

const hasFloat = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(hasFloat)
    : typeof value === 'number' && !Number.isInteger(value);

function checkSwap({ record }: Repo, swapRecord: unknown): void {
  if (swapRecord !== undefined && swapRecord !== (record?.cid ?? null))
    refuse(400, 'InvalidSwap', `The record is at ${record?.cid ?? null}`);
}

/** What a PDS, a handle resolver and a relay do with cards. Like a real PDS, it does not check them. */
export function repoRoutes(repos: Repos, sessions: Sessions): Routes {
  function active(name: unknown): Repo {
    const repo = repos.find(name);
    return repo?.active ? repo : invalid(`No active account here is called ${name}`);
  }

  function writable({ input, token }: Call): Repo {
    const { repo } = sessions.check(token, 'access');
    if (repos.find(input.repo) !== repo)
      refuse(401, 'AuthenticationRequired', "The repo is another account's");
    if (!repo.active) refuse(401, 'AccountDeactivated', 'The account is deactivated');
    return isCard(input) ? repo : invalid('The stand-in stores only brain cards');
  }

  return {
    'GET identity.resolveHandle': ({ input }) => ({ did: active(input.handle).did }),

    'GET repo.getRecord': ({ input }) => {
      const { did, record } = active(input.repo);
      if (!record || !isCard(input)) refuse(400, 'RecordNotFound', 'There is no such record');
      return { uri: cardUri(did), ...record };
    },

    'POST repo.putRecord': (call) => {
      const repo = writable(call);
      const { record, swapRecord, validate } = call.input;
      const value = isJsonObject(record)
        ? { $type: CARD_COLLECTION, ...record }
        : invalid('The record is no object');
      if (value.$type !== CARD_COLLECTION) invalid(`The record's $type is not ${CARD_COLLECTION}`);
      if (hasFloat(value)) invalid('The record holds a number that is not whole');
      if (validate === true) invalid(`The server does not know the lexicon ${CARD_COLLECTION}`);
      const cid = repos.cidOf(value);
      // A write that changes nothing does not notice a stale version.
      if (cid !== repo.record?.cid) checkSwap(repo, swapRecord);
      const validationStatus = validate === false ? undefined : 'unknown';
      return { uri: cardUri(repo.did), cid, commit: repos.write(repo, value), validationStatus };
    },

    'POST repo.deleteRecord': (call) => {
      const repo = writable(call);
      if (repo.record) checkSwap(repo, call.input.swapRecord);
      return { commit: repos.write(repo, undefined) };
    },

    'GET sync.listReposByCollection': ({ input }) => {
      const listed = repos.all.filter(({ record }) => record && input.collection === CARD_COLLECTION);
      const start = Number(input.cursor) || 0;
      const end = start + (Number(input.limit) || PAGE_SIZE);
      return {
        repos: listed.slice(start, end).map(({ did }) => ({ did })),
        cursor: end < listed.length ? String(end) : undefined,
      };
    },
  };
}
