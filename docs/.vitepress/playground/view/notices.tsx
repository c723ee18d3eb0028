import type { VNode } from 'vue';
import type { Inspection, Slot } from '../messages.ts';
import { isTooLong } from '../packing.ts';
import type { Session } from '../page/session.ts';
import { isAwaited, type State } from '../page/state.ts';

const REASONS: Readonly<Record<NonNullable<Inspection['unkept']>, string>> = {
  private: 'it has private files',
  large: 'it is large',
  unreadable: 'it cannot be read',
};

function aboutReloading(state: State, slot: Slot): string | undefined {
  const { input } = state.work[slot];
  const unkept = state.outcome[slot]?.unkept;
  if (isTooLong(input)) return 'This text is too long to be kept, so a reload would lose it.';
  return (
    unkept &&
    `After a reload you will have to open ${input.name} again, since ${REASONS[unkept]}. Your edits and choices are kept.`
  );
}

/** Says why a document was not opened, and what a reload has taken or would take of it. */
export function Notices({ session: { state }, which }: { session: Session; which: Slot }): VNode {
  const warning = aboutReloading(state, which);
  return (
    <div>
      <div role="alert">
        {state.refused?.slot === which && <p class="notice error">{state.refused.message}</p>}
        {isAwaited(state, which) && (
          <p class="notice warning">
            Open {state.work[which].input.name} again to go on: not all of it could be kept across the reload.
            Your choices and the edits in a folder will come back.
          </p>
        )}
      </div>
      {warning && <p class="notice none unkept">{warning}</p>}
    </div>
  );
}
