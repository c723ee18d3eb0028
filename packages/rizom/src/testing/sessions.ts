import type { Repo, Repos } from './repos.ts';
import { type Routes, refuse } from './xrpc.ts';

interface Token {
  readonly repo: Repo;
  readonly kind: 'access' | 'refresh';
  isExpired: boolean;
}

/** Logging in, and the tokens that it gave. */
export class Sessions {
  readonly #tokens = new Map<string, Token>();

  /** The token's record. Refuses as a PDS does, which answers 400 to a bad token. */
  check(token: string | undefined, kind: Token['kind']): Token {
    const found = this.#tokens.get(token ?? refuse(401, 'AuthMissing', 'The call needs a token'));
    if (found?.kind !== kind) refuse(400, 'InvalidToken', `The token is not a valid ${kind} token`);
    return found.isExpired ? refuse(400, 'ExpiredToken', 'The token has expired') : found;
  }

  expire(refreshToo: boolean): void {
    for (const token of this.#tokens.values()) token.isExpired ||= refreshToo || token.kind === 'access';
  }

  routes(repos: Repos): Routes {
    return {
      'POST server.createSession': ({ input }) => {
        const repo = repos.find(input.identifier);
        if (repo && repo.password === input.password) return this.#open(repo);
        return refuse(401, 'AuthenticationRequired', 'The identifier or the password is wrong');
      },
      'POST server.refreshSession': ({ token }) => this.#open(this.check(token, 'refresh').repo),
      'POST server.deleteSession': ({ token }) => {
        const found = this.#tokens.get(token ?? '');
        // A session that has expired can still be ended.
        (found?.kind === 'refresh' ? found : this.check(token, 'refresh')).isExpired = true;
        return undefined;
      },
    };
  }

  #open(repo: Repo): object {
    const [accessJwt, refreshJwt] = (['access', 'refresh'] as const).map((kind) => {
      const token = crypto.randomUUID();
      this.#tokens.set(token, { repo, kind, isExpired: false });
      return token;
    });
    return { did: repo.did, handle: repo.handle, active: repo.active, accessJwt, refreshJwt };
  }
}
