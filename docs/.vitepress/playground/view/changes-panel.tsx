import type { VNode } from 'vue';
import type { Change } from '../messages.ts';
import type { Session } from '../page/session.ts';
import { Waiting } from './result-panel.tsx';
import { counted, heading, More, sentence } from './widgets.tsx';

const LINE_TONES: Readonly<Record<string, string>> = { '+': 'valid', '-': 'error' };

export function ChangesPanel({ session }: { session: Session }): VNode {
  const { changes } = session.state.outcome;
  if (!changes) return <Waiting session={session} />;
  return (
    <section class="panel differences" aria-label="Differences">
      {heading(
        <span role="status">
          {changes.total > 0 ? counted(changes.total, 'difference') : 'They mean the same'}
        </span>,
        <span class="hint">From the source to the second document</span>,
      )}
      <ul>
        {changes.items.map(row)}
        <More of={changes} />
      </ul>
    </section>
  );
}

function row({ kind, place, privilege, lines }: Change): VNode {
  if (privilege) {
    const isLooser = privilege.change === 'gained';
    return (
      <li class={['group', isLooser ? 'error' : 'valid']}>
        <b>{isLooser ? 'Looser' : 'Tighter'}</b> {sentence(privilege.description)}.
      </li>
    );
  }
  return (
    <li class="group changed">
      <b>{sentence(kind)}</b> <code>{place}</code>
      <ul class="lines">
        {lines.items.map((line) => (
          <li class={LINE_TONES[line.charAt(0)] ?? 'none'}>{line}</li>
        ))}
        <More of={lines} />
      </ul>
    </li>
  );
}
