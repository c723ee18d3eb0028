export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** The command line itself is wrong, whatever the inputs hold. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
