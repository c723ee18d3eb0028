import type { VNode } from 'vue';
import type { Session } from '../page/session.ts';
import { counted, More } from './widgets.tsx';

/** The source's rules, servers, hooks, permissions and routines. */
export function OtherParts({ session }: { session: Session }): VNode | null {
  const lists = session.state.outcome.source?.otherParts ?? [];
  if (lists.length === 0) return null;
  return (
    <details class="panel other-parts" open>
      <summary>
        <b>It also has</b> {lists.map(({ noun, parts }) => counted(parts.total, noun)).join(', ')}
      </summary>
      {lists.map(({ noun, parts }) => (
        <section>
          <h3>{noun}s</h3>
          <ul>
            {parts.items.map(({ name, detail }) => (
              <li>
                {name} <small>{detail}</small>
              </li>
            ))}
            <More of={parts} />
          </ul>
        </section>
      ))}
    </details>
  );
}
