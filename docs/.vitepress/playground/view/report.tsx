import type { Impact } from '@agentfmt/core';
import type { VNode } from 'vue';
import type { Excerpt, Fix, Note, Result } from '../messages.ts';
import type { Session } from '../page/session.ts';
import { showParts } from './parts-panel.tsx';
import { Steps } from './steps.tsx';
import { Button, counted, More, sentence } from './widgets.tsx';

const IMPACTS: Readonly<Record<Impact, readonly [noun: string, meaning: string]>> = {
  breaks: ['breaking change', 'The agent will act differently.'],
  setup: ['setup note', 'Why the steps are needed.'],
  loses: ['lost value', 'Gone, or cut to fit.'],
  none: ['harmless change', 'Defaults, respellings and clutter.'],
};

export function Report({ result, session }: { result: Result; session: Session }): VNode {
  const { steps, report, warnings } = result;
  return (
    <div>
      {steps.total > 0 && <Steps steps={steps} session={session} />}
      {report.length === 0 && <p class="group valid">Every value arrived as it was.</p>}
      {report.map(({ impact, count, notes }) => (
        <details
          key={impact}
          class={['group', impact]}
          open={
            impact === 'breaks' || impact === 'loses' || notes.items.some(({ fixes }) => fixes.length > 0)
          }
        >
          <summary>
            <b>{counted(count, IMPACTS[impact][0])}</b> {IMPACTS[impact][1]}
          </summary>
          <Notes notes={notes} session={session} />
        </details>
      ))}
      {warnings.total > 0 && (
        <details class="group lint warning" open>
          <summary>
            <b>{counted(warnings.total, 'warning')}</b> About the output.
          </summary>
          <Notes notes={warnings} session={session} />
        </details>
      )}
    </div>
  );
}

function apply({ answers, skip }: Fix, session: Session): void {
  if (answers) session.answer(answers);
  else if (skip) session.change({ skipped: [...session.state.work.skipped, ...skip] });
  else showParts();
}

export function Notes({ notes, session }: { notes: Excerpt<Note>; session: Session }): VNode {
  return (
    <ul class="notes">
      {notes.items.map(({ reason, places, fixes }) => (
        <li>
          <ul class="places">
            {places.items.map((place) => (
              <li>
                <code>{place}</code>
              </li>
            ))}
            <More of={places} />
          </ul>
          {places.total > 0 ? sentence(reason) : reason}
          <div class="fixes">
            {fixes.map((fix) => (
              <Button label={fix.label} press={() => apply(fix, session)} />
            ))}
          </div>
        </li>
      ))}
      <More of={notes} />
    </ul>
  );
}
