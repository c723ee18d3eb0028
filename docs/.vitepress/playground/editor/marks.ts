import type { PlacedFinding } from '@agentfmt/core';
import { setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** Both count from 1. */
export type Place = Pick<PlacedFinding, 'line' | 'column'>;

/** A finding says only where it starts. It is shown on the key or the word that stands there. */
const TOKEN = /^"[^"]*"|^[\w.-]+|^./;
const TOKEN_LENGTH = 100;

function rangeAt(doc: Text, { line = 1, column = 1 }: Place): { from: number; to: number } {
  const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(start + column - 1, end);
  const [token = ''] = TOKEN.exec(doc.sliceString(from, Math.min(from + TOKEN_LENGTH, end))) ?? [];
  return { from, to: from + token.length };
}

export function markFindings(view: EditorView, findings: readonly PlacedFinding[]): void {
  const marks = findings
    .filter(({ line }) => line)
    .map((finding) => ({
      ...rangeAt(view.state.doc, finding),
      severity: finding.severity,
      message: finding.message,
    }));
  view.dispatch(setDiagnostics(view.state, marks));
}

export function reveal(view: EditorView, place: Place): void {
  const { from, to } = rangeAt(view.state.doc, place);
  view.dispatch({
    selection: { anchor: from, head: to },
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
  });
  view.focus();
}
