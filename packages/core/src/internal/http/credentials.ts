import { maskSecrets } from '../secrets/index.ts';

const MAX_CAUSES = 5;
const SHORT = 8;

/** The text without the given credentials, or any other that the scan knows. */
export function hideCredentials(text: string, credentials: readonly string[]): string {
  const hide = (rest: string, secret: string): string =>
    rest.replaceAll(secret, (_, at: number) => {
      // A short one, such as a test's "owner", is also part of ordinary words: not_owner.
      const isInWord =
        secret.length < SHORT && /\w/.test((rest[at - 1] ?? '') + (rest[at + secret.length] ?? ''));
      return isInWord ? secret : '[hidden]';
    });
  return maskSecrets(credentials.reduce(hide, text));
}

/** An error and its causes, outermost first. */
export function causesOf(error: unknown): (Error & { code?: unknown })[] {
  const chain: Error[] = [];
  for (let at = error; at instanceof Error && chain.length < MAX_CAUSES; at = at.cause) chain.push(at);
  return chain.length > 0 ? chain : [new Error(String(error))];
}

/**
 * A transport's error may carry the whole request. So where that held credentials, only the name, message and
 * code of each error in the chain are kept.
 */
export function safeCause(error: unknown, credentials: readonly string[]): unknown {
  if (credentials.length === 0) return error;
  return causesOf(error).reduceRight<Error | undefined>((cause, { name, message, code }) => {
    const copy = Object.assign(new Error(hideCredentials(message, credentials), cause && { cause }), {
      name,
    });
    return typeof code === 'string' ? Object.assign(copy, { code }) : copy;
  }, undefined);
}
