import type { VNode } from 'vue';
import type { Question } from '../messages.ts';
import { fieldValue, sentence } from './widgets.tsx';

interface Props {
  readonly question: Question;
  readonly answer: string;
  readonly give: (answer: string | undefined) => void;
}

export function Field(props: Props): VNode {
  const { id, label, kind, field, problem, help, choices } = props.question;
  if (kind === 'tick') {
    return (
      <label class="question tick">
        <input
          type="checkbox"
          checked={props.answer !== ''}
          onChange={() => props.give(props.answer ? undefined : 'yes')}
        />
        {label}
      </label>
    );
  }
  return (
    <div class={['question', { wanted: kind === 'needed' && !props.answer.trim() }]}>
      <label for={`answer-${id}`}>{field ? <code>{label}</code> : label}</label>
      {kind === 'added' && (
        <button type="button" class="link" onClick={() => props.give(undefined)}>
          Remove
        </button>
      )}
      {control(props)}
      <p id={`help-${id}`} class={{ error: problem }}>
        {sentence(problem ?? (choices && props.answer ? '' : help) ?? '')}
      </p>
    </div>
  );
}

function control({ question: { id, kind, choices, example, problem }, answer, give }: Props): VNode {
  const shared = {
    id: `answer-${id}`,
    value: answer,
    required: kind === 'needed',
    'aria-describedby': `help-${id}`,
    'aria-invalid': Boolean(problem),
    onInput: (event: Event) => give(fieldValue(event)),
  };
  // A browser's spell checker may send the text to a server.
  if (!choices)
    return <input {...shared} type="text" spellcheck={false} autocapitalize="off" placeholder={example} />;
  return (
    <select {...shared}>
      <option value="">{kind === 'needed' ? 'Choose…' : 'Not chosen'}</option>
      {choices.map((choice) => (
        <option value={choice}>{choice}</option>
      ))}
    </select>
  );
}
