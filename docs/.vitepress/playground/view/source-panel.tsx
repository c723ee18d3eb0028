import type { VNode } from 'vue';
import { formatNames } from '../format-names.ts';
import type { Input, Outcome } from '../messages.ts';
import { examples } from '../page/examples.ts';
import { pickedFolder } from '../page/folders.ts';
import { fileInput, textInput } from '../page/inputs.ts';
import { isBlank, type Session } from '../page/session.ts';
import { Editor } from './editor.tsx';
import { Findings } from './findings.tsx';
import { InputCard } from './input-card.tsx';
import { counted } from './parts.tsx';

export function SourcePanel({ session }: { session: Session }): VNode {
  const { input, outcome } = session.state;
  const picker = (label: string, isFolder: boolean): VNode => (
    <label class="button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        {...(isFolder && { webkitdirectory: true })}
        onChange={(event) => pick(event.target as HTMLInputElement, session)}
      />
    </label>
  );
  return (
    <section class="panel source" aria-labelledby="source-title">
      <header>
        <h2 id="source-title">Source</h2>
        {picker('Open file', false)}
        {picker('Open folder', true)}
        <button
          type="button"
          class="button"
          disabled={isBlank(input)}
          onClick={() => session.load(textInput(''))}
        >
          Clear
        </button>
      </header>
      <div class="examples">
        <span>Try</span>
        {examples.map(({ title, input, to }) => (
          <button type="button" onClick={() => session.load(input(), to)}>
            {title}
          </button>
        ))}
      </div>
      {input.kind === 'text' ? <Editor text={input.text} session={session} /> : <InputCard input={input} />}
      <p class="verdict" role="status">
        {outcome && verdict(outcome)}
      </p>
      {outcome && <Findings findings={outcome.findings} canJump={input.kind === 'text'} />}
    </section>
  );
}

function pick(picker: HTMLInputElement, session: Session): void {
  const files = [...(picker.files ?? [])];
  const [first] = files;
  // Otherwise the same file, chosen again after an edit, would raise no event.
  picker.value = '';
  if (!first) return;
  const read = async (): Promise<Input> => (picker.webkitdirectory ? pickedFolder(files) : fileInput(first));
  session.load(read());
}

function verdict({ format, findings }: Outcome): VNode {
  const isInvalid = findings.items.some(({ severity }) => severity === 'error');
  return (
    <>
      <strong>{format ? formatNames[format] : 'No format found'}</strong>{' '}
      <span class={isInvalid ? 'error' : findings.total > 0 ? 'warning' : 'valid'}>
        {findings.total > 0 ? counted(findings.total, 'issue') : 'Valid'}
      </span>
    </>
  );
}
