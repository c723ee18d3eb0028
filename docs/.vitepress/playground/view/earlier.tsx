import type { VNode } from 'vue';
import type { Slot } from '../messages.ts';
import type { Session } from '../page/session.ts';
import { Button } from './widgets.tsx';

/** The way back to each document that was in a slot before. */
export function EarlierDocuments({ session, which }: { session: Session; which: Slot }): VNode | null {
  const earlier = session.state.earlier.filter(({ slot }) => slot === which);
  if (earlier.length === 0) return null;
  return (
    <div class="bar earlier">
      {earlier.map((one) => (
        <Button label={`Back to ${one.title}`} press={() => session.goBack(one)} />
      ))}
      <button type="button" class="link" onClick={() => session.forgetEarlier(which)}>
        {earlier.length > 1 ? 'Forget them' : 'Forget it'}
      </button>
    </div>
  );
}
