import { type Container, type Format, formatInfo, formats } from '@agentfmt/core';
import { groupBy } from '@agentfmt/core/internal/values';
import type { VNode } from 'vue';
import { formatName } from '../../format-name.ts';
import type { Session } from '../page/session.ts';
import { Field } from './field.tsx';
import { fieldValue, heading } from './widgets.tsx';

const GROUPS: Readonly<Record<Container, string>> = {
  json: 'A JSON document',
  folder: 'A whole folder',
  zip: 'A whole folder',
  text: 'One agent’s file for a coding tool',
};

const groupOf = (format: Format): string => GROUPS[formatInfo(format).container];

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
    <section id="target" class="panel target" aria-label="Convert to">
      {heading(baseFormat ? 'Update the second document' : 'Convert to')}
      <div class="formats" role="radiogroup" aria-label="Format">
        {[...groupBy(baseFormat ? [baseFormat] : formats, groupOf)].map(([title, group]) => (
          <div class="chips" key={title}>
            <small>{title}</small>
            {group.map((format) => (
              <label key={format}>
                <input
                  type="radio"
                  name="target"
                  value={format}
                  checked={format === to}
                  onChange={() => session.change({ to: format })}
                />
                {formatName(format)}
              </label>
            ))}
          </div>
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
