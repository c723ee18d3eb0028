// A run is one call of the library, or one command with all its calls. It meets the same texts and settings again and
// again, and the machine's settings are taken not to change meanwhile. Nothing is kept afterwards.

/** By the first part of a question, then by the next, and so on. */
type Answers = Map<unknown, unknown>;

/** It starts with the function that asks it, and always has the same number of parts. */
type Question = readonly [asker: object, ...unknown[]];

let ofCommand: Answers | undefined;
let ofCall: Answers | undefined;

/** Inside a call, `job` is a part of it. */
export function inOneRun<Result>(job: () => Result): Result {
  const outer = ofCall;
  ofCall ??= new Map();
  try {
    return job();
  } finally {
    ofCall = outer;
  }
}

/** For a command, which has its process to itself. */
export async function asOneRun(job: () => Promise<unknown>): Promise<void> {
  ofCommand = new Map();
  try {
    await job();
  } finally {
    ofCommand = undefined;
  }
}

function answerIn<Answer>(answers: Answers | undefined, question: Question, ask: () => Answer): Answer {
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

/** The answer that this run has had to `question`, which others share and so must not be changed. Outside a run it asks every time. */
export const oncePerRun = <Answer>(question: Question, ask: () => Answer): Answer =>
  answerIn(ofCommand ?? ofCall, question, ask);

/** Likewise for a question about one input's own text, which a batch would only hold on to. */
export const oncePerCall = <Answer>(question: Question, ask: () => Answer): Answer =>
  answerIn(ofCall, question, ask);
