import { formats } from '@agentfmt/core';
import type { VNode } from 'vue';
import { formatNames } from '../format-names.ts';
import type { Question } from '../messages.ts';
import type { Session } from '../page/session.ts';
import { fieldValue } from './parts.tsx';

export function TargetPanel({ session }: { session: Session }): VNode {
  const { to, outcome } = session.state;
  return (
    <section class="panel" aria-labelledby="target-title">
      <header>
        <h2 id="target-title">Convert to</h2>
      </header>
      <div class="targets" role="radiogroup" aria-labelledby="target-title">
        {formats.map((format) => (
          <label>
            <input
              type="radio"
              name="target"
              value={format}
              checked={format === to}
              onChange={() => session.choose(format)}
            />
            {formatNames[format]}
          </label>
        ))}
      </div>
      <div class="questions">{outcome?.questions.map((question) => field(question, session))}</div>
    </section>
  );
}

function field(question: Question, session: Session): VNode {
  const { id, label, help, problem, consent, isOptional } = question;
  const answer = session.state.answers[id] ?? '';
  const isWanted = !isOptional && (consent ? answer !== consent : !answer.trim());
  return (
    <div key={id} class={['question', { consent, wanted: isWanted }]}>
      <label for={`answer-${id}`}>{label}</label>
      {control(question, answer, (value) => session.answer(id, value))}
      <p id={`help-${id}`} class={{ error: problem }}>
        {problem ?? help}
      </p>
    </div>
  );
}

function control(question: Question, answer: string, give: (value: string) => void): VNode {
  const { id, consent, choices, placeholder, isOptional, problem } = question;
  const shared = {
    id: `answer-${id}`,
    required: !isOptional,
    'aria-describedby': `help-${id}`,
    'aria-invalid': Boolean(problem),
  };
  if (consent) {
    const isTicked = answer === consent;
    return (
      <input {...shared} type="checkbox" checked={isTicked} onChange={() => give(isTicked ? '' : consent)} />
    );
  }
  const onInput = (event: Event): void => give(fieldValue(event));
  if (!choices) {
    return (
      <input
        {...shared}
        type="text"
        spellcheck={false}
        autocapitalize="off"
        placeholder={placeholder}
        value={answer}
        onInput={onInput}
      />
    );
  }
  return (
    <select {...shared} value={answer} onInput={onInput}>
      <option value="">{isOptional ? 'Not chosen' : 'Choose…'}</option>
      {choices.map(({ value, label }) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}
