import type { PlacedFinding } from '@agentfmt/core';
import { decodeText, restyle } from '@agentfmt/core/internal/text';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from '@codemirror/view';
import { defineComponent, onMounted, onUnmounted, ref, watch } from 'vue';
import { highlighting, languageOf } from './languages.ts';
import { markFindings, type Place, reveal } from './marks.ts';
import './editor.css';

interface Props {
  /** As it was saved. An edit keeps its line ends and its byte order mark. */
  readonly text: string;
  readonly label: string;
  /** The file's name or ending, or nothing. */
  readonly name: string;
  readonly findings?: readonly PlacedFinding[] | undefined;
  /** Each new one is selected, and scrolled to. */
  readonly place?: Place | undefined;
  /** Without it, the text is read-only. `isNew` says that a paste replaced all of it. */
  readonly edit?: (text: string, isNew: boolean) => void;
}

const HINT = 'Paste an agent here, or drop a file, a folder or a zip anywhere on the page.';

function isWholePaste({ transactions, changes, startState }: ViewUpdate): boolean {
  let replaced = 0;
  changes.iterChangedRanges((from, to) => {
    replaced += to - from;
  });
  return replaced === startState.doc.length && transactions.some((step) => step.isUserEvent('input.paste'));
}

export const Editor = defineComponent(
  (props: Props) => {
    const parent = ref<HTMLElement>();
    const language = new Compartment();
    const view = new EditorView();
    let shown: string | undefined;
    /** The text before any edit. Deleting all of it must not lose its line ends. */
    let saved = '';

    function onUpdate(update: ViewUpdate): void {
      if (!update.docChanged) return;
      const text = update.state.doc.toString();
      shown = text && restyle(saved, text);
      props.edit?.(shown, isWholePaste(update));
    }
    const extensions = (): Extension => [
      lineNumbers(),
      highlighting,
      language.of(languageOf(props.name, props.text)),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': props.label }),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      props.edit
        ? [history(), lintGutter(), placeholder(HINT), EditorView.updateListener.of(onUpdate)]
        : EditorState.readOnly.of(true),
    ];
    function show(text: string): void {
      if (text === shown) return;
      const doc = decodeText(text);
      // An output keeps its scroll position. Another source starts a history of its own.
      if (props.edit || shown === undefined)
        view.setState(EditorState.create({ doc, extensions: extensions() }));
      else view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: doc } });
      shown = text;
      saved = text;
    }

    watch(() => props.text, show, { immediate: true });
    watch(
      () => languageOf(props.name, props.text),
      (next) => view.dispatch({ effects: language.reconfigure(next) }),
    );
    onMounted(() => {
      parent.value?.append(view.dom);
      watch(
        () => props.findings,
        (findings) => findings && markFindings(view, findings),
        { immediate: true },
      );
      watch(
        () => props.place,
        (place) => place && reveal(view, place),
        { immediate: true },
      );
    });
    onUnmounted(() => view.destroy());
    return () => <div class="editor" ref={parent} />;
  },
  { props: ['text', 'label', 'name', 'findings', 'place', 'edit'] },
);
