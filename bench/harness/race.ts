export interface RaceOptions {
  readonly rounds?: number;
  /** How long one contestant runs in one round, at least. */
  readonly turnMs?: number;
}

/**
 * The best of several turns for each contestant, which returns what one turn cost.
 * They take turns, so a busy spell on the machine hits all alike, and the best turn is the least disturbed.
 */
export function bestOf<Name extends string>(
  turns: Record<Name, () => number>,
  rounds: number,
): Record<Name, number> {
  const best = {} as Record<Name, number>;
  for (let round = 0; round < rounds; round++) {
    for (const name in turns) best[name] = Math.min(best[name] ?? Number.POSITIVE_INFINITY, turns[name]());
  }
  return best;
}

function timeTurn(work: () => unknown, turnMs: number): number {
  // Untimed, so that it makes no difference what the last contestant left in the processor's caches.
  work();
  const start = performance.now();
  let calls = 0;
  let elapsed: number;
  do {
    work();
    calls++;
    elapsed = performance.now() - start;
  } while (elapsed < turnMs);
  return elapsed / calls;
}

/** Milliseconds for one call of each contestant. The early rounds serve as the warm-up. */
export function race<Name extends string>(
  contestants: Record<Name, () => unknown>,
  { rounds = 40, turnMs = 10 }: RaceOptions = {},
): Record<Name, number> {
  const turns = {} as Record<Name, () => number>;
  for (const name in contestants) turns[name] = () => timeTurn(contestants[name], turnMs);
  return bestOf(turns, rounds);
}
