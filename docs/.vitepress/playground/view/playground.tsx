import { defineComponent, onMounted, onUnmounted, ref, type VNode } from 'vue';
import type { Slot } from '../messages.ts';
import { examples } from '../page/examples.ts';
import { droppedInput } from '../page/files.ts';
import { type Session, startSession } from '../page/session.ts';
import { ChangesPanel } from './changes-panel.tsx';
import { DocumentPanel } from './document-panel.tsx';
import { OtherParts } from './other-parts.tsx';
import { PartsPanel } from './parts-panel.tsx';
import { ResultPanel } from './result-panel.tsx';
import { SecondPanel } from './second-panel.tsx';
import { TargetPanel } from './target-panel.tsx';
import './playground.css';

const DRAG_EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** It outlives the component, so that the work is still there after a visit to another page of the site. */
let lasting: Session | undefined;

export const Playground = defineComponent(() => {
  lasting ??= startSession();
  const session = lasting;
  const dropTarget = ref<Slot>();

  /** A browser would leave the page for a file that is dropped beside a panel, so the whole window takes it. */
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // The editor would insert the file's text.
    event.stopPropagation();
    const slot = event.target instanceof Element && event.target.closest('.second') ? 'second' : 'source';
    dropTarget.value = event.type === 'dragover' ? slot : undefined;
    if (event.type !== 'drop') return;
    if (slot === 'second') session.change({ purpose: session.state.work.purpose ?? 'compare' });
    session.load(slot, droppedInput(event.dataTransfer));
  }
  const leaving = new AbortController();
  onMounted(() => {
    for (const type of DRAG_EVENTS) addEventListener(type, onDrag, { capture: true, signal: leaving.signal });
  });
  onUnmounted(() => leaving.abort());

  return () => (
    <main class="playground" data-drop={dropTarget.value} aria-busy={session.state.isBusy}>
      <header>
        <h1>Playground</h1>
        <p>Check an agent, convert it, and see whether it will still work. Nothing leaves your browser.</p>
        <Examples session={session} />
        {session.state.outcome.attempt && (
          <a class="link to-result" href="#target">
            Go to the result
          </a>
        )}
      </header>
      <div class="column">
        <DocumentPanel session={session} which="source" title="Source" />
        <SecondPanel session={session} />
        {session.state.work.purpose !== 'compare' && <PartsPanel session={session} />}
        <OtherParts session={session} />
      </div>
      <div class="column">
        {session.state.work.purpose === 'compare' ? (
          <ChangesPanel session={session} />
        ) : (
          <>
            <TargetPanel session={session} />
            <ResultPanel session={session} />
          </>
        )}
      </div>
    </main>
  );
});

function Examples({ session }: { session: Session }): VNode {
  return (
    <div class="examples">
      <span>Try</span>
      {examples.map(({ title, input, to }) => (
        <button type="button" onClick={() => session.load('source', input, to)}>
          {title}
        </button>
      ))}
    </div>
  );
}
