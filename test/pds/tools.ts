// What the tests do to the official PDS and to the stand-in alike.
const CARD = { collection: 'ai.rizom.brain.card', rkey: 'self' };

/** A call of the test's own, which is not counted as a client's. */
export async function callXrpc(url: string, method: string, body?: object, token?: string) {
  const response = await fetch(`${url}/xrpc/com.atproto.${method}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      'x-test': '1',
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body ? JSON.stringify(body) : null,
  });
  return { status: response.status, json: JSON.parse((await response.text()) || '{}') };
}

export const callerOf = (url: string) => async (method: string, body?: object, token?: string) => {
  const { status, json } = await callXrpc(url, method, body, token);
  if (status === 200 || json.error === 'RecordNotFound') return json;
  throw new Error(`${method}: ${JSON.stringify(json)}`);
};

export const recordTools = (url: string, repo: string, token: string) => ({
  get: () => callerOf(url)(`repo.getRecord?${new URLSearchParams({ repo, ...CARD })}`),
  put: (record: object) => callerOf(url)('repo.putRecord', { repo, ...CARD, record }, token),
});

export function watchCalls() {
  const calls: string[] = [];
  const hooks = new Map<string, () => unknown>();
  return {
    /** The last part of each method that a client has called, such as `putRecord`. */
    calls,
    /** Runs `hook` once, when the next call of `method` has arrived and the PDS has not yet seen it. */
    before: (method: string, hook: () => unknown) => void hooks.set(method, hook),
    async arrived(url: string) {
      const method = /\.(\w+)(?:\?|$)/.exec(url)?.[1] ?? '';
      calls.push(method);
      const hook = hooks.get(method);
      hooks.delete(method);
      await hook?.();
      return method;
    },
  };
}
