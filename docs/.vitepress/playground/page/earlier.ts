import { isEmpty, UNNAMED } from '../inputs.ts';
import type { Slot } from '../messages.ts';
import { examples } from './examples.ts';
import type { Earlier, State } from './state.ts';

const MAX_EARLIER = 6;

/** The earlier documents, with the one in a slot added. An example that is as it came has its own button. */
export function setAside({ work, outcome, packed, earlier }: State, slot: Slot): readonly Earlier[] {
  const { to, answers, skipped, [slot]: given } = work;
  const hasChoices = skipped.length + Object.keys(answers).length > 0;
  if (isEmpty(given.input) || (!hasChoices && examples.some(({ input }) => input === given.input)))
    return earlier;
  const title = given.input.name ?? outcome[slot]?.name ?? UNNAMED;
  const choices = slot === 'source' ? { to, answers, skipped } : undefined;
  return [{ slot, title, given, packed: packed[slot], choices }, ...earlier].slice(0, MAX_EARLIER);
}
