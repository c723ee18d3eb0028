import type { VNode } from 'vue';
import type { Session } from '../page/session.ts';
import { DocumentPanel } from './document-panel.tsx';

const PURPOSES = [
  [undefined, 'None'],
  ['compare', 'Compare with it'],
  ['update', 'Update it (base)'],
] as const;

export function SecondPanel({ session }: { session: Session }): VNode {
  const { purpose } = session.state.work;
  return (
    <div class="column second">
      <div class="chips purposes" role="radiogroup" aria-labelledby="purposes-title">
        <b id="purposes-title">A second document</b>
        {PURPOSES.map(([value, label]) => (
          <label>
            <input
              type="radio"
              name="purpose"
              checked={value === purpose}
              onChange={() => session.change({ purpose: value })}
            />
            {label}
          </label>
        ))}
      </div>
      {purpose && <DocumentPanel session={session} which="second" title="Second document" />}
    </div>
  );
}
