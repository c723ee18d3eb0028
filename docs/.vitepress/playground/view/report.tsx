import type { VNode } from 'vue';
import type { ReportGroup } from '../messages.ts';
import { More } from './parts.tsx';

const MEANINGS: Readonly<Record<ReportGroup['kind'], string>> = {
  dropped: 'not in the output',
  shortened: 'cut to fit',
  changed: 'in the output, in another form',
  defaulted: 'needed, and not in the source',
  carried: 'in the output as it was',
};

export function Report({ groups }: { groups: readonly ReportGroup[] }): VNode {
  const filled = groups.filter(({ entries }) => entries.total > 0);
  return (
    <section class="panel report" aria-labelledby="report-title">
      <header>
        <h2 id="report-title">Report</h2>
      </header>
      <div class="tally" role="status">
        {filled.map(({ kind, entries }) => (
          <span class={['fate', kind]}>
            {entries.total.toLocaleString('en')} {kind}
          </span>
        ))}
      </div>
      {filled.map(({ kind, entries }) => (
        <details key={kind} class={kind} open>
          <summary>
            <b>{kind}</b> {MEANINGS[kind]}
          </summary>
          <ul>
            {entries.items.map(({ place, message }) => (
              <li>
                <code>{place}</code> {message}
              </li>
            ))}
            <More of={entries} />
          </ul>
        </details>
      ))}
    </section>
  );
}
