import { defineComponent, ref } from 'vue';
import { droppedInput } from '../page/inputs.ts';
import { useSession } from '../page/session.ts';
import { ResultPanel } from './result-panel.tsx';
import { SourcePanel } from './source-panel.tsx';
import { TargetPanel } from './target-panel.tsx';
import './playground.css';

export const Playground = defineComponent(() => {
  const session = useSession();
  const isDragging = ref(false);

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDragging.value = event.type === 'dragover';
    if (event.type === 'drop') session.load(droppedInput(event.dataTransfer));
  }

  return () => (
    <main
      class={['playground', { dragging: isDragging.value }]}
      aria-busy={session.state.isBusy}
      onDragover={onDrag}
      onDragleave={onDrag}
      onDrop={onDrag}
    >
      <header>
        <h1>Playground</h1>
        <p>Check an agent, convert it, and see what becomes of each field. Nothing leaves your browser.</p>
      </header>
      <SourcePanel session={session} />
      <div class="conversion">
        <TargetPanel session={session} />
        <ResultPanel session={session} />
      </div>
    </main>
  );
});
