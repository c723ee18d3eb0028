import type { VNode } from 'vue';
import type { Session } from '../page/session.ts';
import { Button, counted } from './widgets.tsx';

const ID = 'parts';

export function showParts(): void {
  const panel = document.getElementById(ID) as HTMLDetailsElement;
  panel.open = true;
  panel.querySelector('input')?.focus();
}

/** The skills, commands and subagents to take along. */
export function PartsPanel({ session }: { session: Session }): VNode | null {
  const { work, outcome } = session.state;
  const parts = outcome.source?.parts ?? [];
  if (parts.length === 0) return null;
  const skipped = new Set(work.skipped);
  const chosen = parts.filter(({ id }) => !skipped.has(id));
  const size = chosen.reduce((sum, { size }) => sum + size, 0);
  const skip = (ids: readonly string[]): void => session.change({ skipped: ids });
  const toggle = (id: string): void =>
    skip(skipped.has(id) ? work.skipped.filter((other) => other !== id) : [...work.skipped, id]);
  return (
    <details id={ID} class="panel parts" open>
      <summary>
        <b>Choose parts</b> {chosen.length} of {parts.length} ticked, {counted(size, 'character')}
      </summary>
      <div class="bar">
        <Button label="Tick all" press={() => skip([])} />
        <Button label="Untick all" press={() => skip(parts.map(({ id }) => id))} />
      </div>
      <ul>
        {parts.map(({ id, kind, description, size }) => (
          <li>
            <label title={description}>
              <input type="checkbox" aria-label={id} checked={!skipped.has(id)} onChange={() => toggle(id)} />
              <span>{id}</span>
              <small>
                {kind}, {size.toLocaleString('en')}
              </small>
            </label>
          </li>
        ))}
      </ul>
    </details>
  );
}
