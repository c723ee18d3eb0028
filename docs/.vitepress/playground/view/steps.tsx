import type { Step } from '@agentfmt/core';
import type { VNode } from 'vue';
import { stepId } from '../answers.ts';
import type { Excerpt } from '../messages.ts';
import type { Session } from '../page/session.ts';
import { counted, More } from './widgets.tsx';

/** What a person must do before the agent works, as a checklist. */
export function Steps({ steps, session }: { steps: Excerpt<Step>; session: Session }): VNode {
  const { work, outcome } = session.state;
  const isDone = (step: Step): boolean => !!work.answers[outcome.attempt?.to ?? work.to]?.[stepId(step)];
  const done = steps.items.filter(isDone).length;
  return (
    <fieldset class="group setup steps">
      <legend>
        <b>{counted(steps.total, 'step')}</b> to take before it works{done > 0 && `, ${done} done`}
      </legend>
      <ul class="notes">
        {steps.items.map((step) => (
          <li key={stepId(step)}>
            <label>
              <input
                type="checkbox"
                checked={isDone(step)}
                onChange={() => session.answer({ [stepId(step)]: isDone(step) ? undefined : 'yes' })}
              />{' '}
              {step.text}
            </label>
          </li>
        ))}
        <More of={steps} />
      </ul>
    </fieldset>
  );
}
