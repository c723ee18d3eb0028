import type { VNode } from 'vue';
import { fitsEditor, textInput } from '../page/inputs.ts';
import type { Session } from '../page/session.ts';
import { fieldValue } from './parts.tsx';

const ID = 'source-text';

/** A plain text box, over its line numbers and a mark on each line that has an issue. */
export function Editor({ text, session }: { text: string; session: Session }): VNode {
  const numbers = text.split('\n').map((_, index) => index + 1);
  const marked = session.state.outcome?.findings.items.filter(({ line }) => line) ?? [];
  return (
    <div class="editor">
      <div class="backdrop" aria-hidden="true">
        {marked.map(({ line, severity }) => (
          <mark class={severity} style={{ '--line': line }} />
        ))}
        <pre>{numbers.join('\n')}</pre>
      </div>
      <textarea
        id={ID}
        aria-label="The agent’s text"
        placeholder={'Paste an agent here,\nor drop a file, a folder\nor a .houstonagent.'}
        wrap="off"
        // A browser's spell checker may send the text to a server.
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text}
        onInput={(event) => session.edit(fieldValue(event))}
        onPaste={(event) => paste(event, session)}
        onScroll={followScroll}
      />
    </div>
  );
}

/** Text that replaces everything is another agent. Text too long for the box never enters it. */
function paste(event: ClipboardEvent, session: Session): void {
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  const pasted = event.clipboardData?.getData('text/plain') ?? '';
  const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
  if (!fitsEditor(text)) {
    event.preventDefault();
    session.load(textInput(text));
  } else if (text === pasted) {
    // This only forgets the name and the answers. The browser does the pasting, so that it can be undone.
    session.load(textInput(value));
  }
}

function followScroll({ target }: Event): void {
  const { parentElement, scrollTop } = target as HTMLTextAreaElement;
  parentElement?.style.setProperty('--scroll', `${scrollTop}px`);
}

/** Selects from a place to the end of its line. Both numbers count from 1. */
export function jumpTo(line: number, column = 1): void {
  const box = document.getElementById(ID) as HTMLTextAreaElement;
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((offset, { length }) => offset + length + 1, 0);
  box.focus();
  box.setSelectionRange(start + column - 1, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (line / lines.length) * box.scrollHeight - box.clientHeight / 2;
}
