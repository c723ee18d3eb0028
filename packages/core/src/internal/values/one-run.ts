// A run is one call of the library, or one command. It meets the same texts and settings again and again, and the
// machine's settings are taken not to change meanwhile. Nothing is kept afterwards.

let answers: Map<object, Map<string, unknown>> | undefined;

/** Inside a run, `job` is a part of it. */
export function inOneRun<Result>(job: () => Result): Result {
  const outer = answers;
  answers ??= new Map();
  try {
    return job();
  } finally {
    answers = outer;
  }
}

/** For a command, which has its process to itself. */
export async function asOneRun(job: () => Promise<unknown>): Promise<void> {
  answers = new Map();
  try {
    await job();
  } finally {
    answers = undefined;
  }
}

/** What `ask` gave for this `key` earlier in the run, so it must not be changed. Outside a run it asks every time. */
export function oncePerRun<Args extends readonly unknown[], Answer>(
  key: string,
  ask: (...args: Args) => Answer,
  ...args: Args
): Answer {
  if (!answers) return ask(...args);
  const known = answers.get(ask) ?? new Map<string, unknown>();
  if (!known.has(key)) answers.set(ask, known.set(key, ask(...args)));
  return known.get(key) as Answer;
}
