// A run is one call of the library, or one command. It meets the same texts and settings again and again, and the
// machine's settings are taken not to change meanwhile. Nothing is kept afterwards.

/** By the first part of a question, then by the next, and so on. */
type Answers = Map<unknown, unknown>;

let answers: Answers | undefined;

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

/**
 * The answer that this run has had to `question`, which others share and so must not be changed. Outside a run it asks
 * every time. A question starts with the function that asks it, and always has the same number of parts.
 */
export function oncePerRun<Answer>(
  question: readonly [asker: object, ...unknown[]],
  ask: () => Answer,
): Answer {
  if (!answers) return ask();
  let known = answers;
  for (const part of question.slice(0, -1)) {
    if (!known.has(part)) known.set(part, new Map());
    known = known.get(part) as Answers;
  }
  const last = question.at(-1);
  if (!known.has(last)) known.set(last, ask());
  return known.get(last) as Answer;
}
