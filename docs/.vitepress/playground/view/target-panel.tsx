import { formats } from '@agentfmt/core';
import type { VNode } from 'vue';
import { formatName } from '../../format-name.ts';
import type { Session } from '../page/session.ts';
import { Field } from './field.tsx';
import { fieldValue, heading } from './widgets.tsx';

export function TargetPanel({ session }: { session: Session }): VNode {
  const { work, outcome } = session.state;
  const baseFormat = work.purpose === 'update' ? outcome.second?.format : undefined;
  const to = baseFormat ?? work.to;
  const { questions = [], otherFields = [] } = outcome.attempt?.to === to ? outcome.attempt : {};
  const answers = work.answers[to] ?? {};

  function addField(event: Event): void {
    session.answer({ [fieldValue(event)]: '' });
    (event.target as HTMLSelectElement).value = '';
  }
  return (
    <section class="panel target" aria-label="Convert to">
      {heading(baseFormat ? 'Update the second document' : 'Convert to')}
      <div class="chips" role="radiogroup" aria-label="Format">
        {(baseFormat ? [baseFormat] : formats).map((format) => (
          <label key={format}>
            <input
              type="radio"
              name="target"
              checked={format === to}
              onChange={() => session.change({ to: format })}
            />
            {formatName(format)}
          </label>
        ))}
      </div>
      <div class="questions">
        {questions.map((question) => (
          <Field
            key={question.id}
            question={question}
            answer={answers[question.id] ?? ''}
            give={(answer) => session.answer({ [question.id]: answer })}
          />
        ))}
        {otherFields.length > 0 && (
          <div class="other-fields">
            <select aria-label="Set a field" onChange={addField}>
              <option value="">Set a field…</option>
              {otherFields.map(({ id, field }) => (
                <option key={id} value={id}>
                  {field}
                </option>
              ))}
            </select>
          </div>
        )}
      </div>
    </section>
  );
}
