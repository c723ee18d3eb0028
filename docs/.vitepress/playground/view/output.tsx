import { defineComponent, ref } from 'vue';
import type { Result } from '../messages.ts';
import { counted, fieldValue, Notices } from './parts.tsx';

/** Milliseconds for which a browser may still be reading a download. */
const DOWNLOAD_TIME = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

export const Output = defineComponent(
  (props: { result: Result; isStale: boolean }) => {
    const chosen = ref('CLAUDE.md');
    return () => {
      const { download, previews, warnings } = props.result;
      const shown = previews.items.find(({ path }) => path === chosen.value) ?? previews.items[0];
      const unlisted = previews.total - previews.items.length;
      return (
        <section class="panel output" aria-labelledby="output-title">
          <header>
            <h2 id="output-title">Output</h2>
            <button
              type="button"
              class="button primary"
              disabled={props.isStale}
              onClick={() => save(download)}
            >
              Download {download.name}
            </button>
          </header>
          {shown?.path !== download.name && (
            <select
              aria-label="File to show"
              value={shown?.path}
              onInput={(event) => {
                chosen.value = fieldValue(event);
              }}
            >
              {previews.items.map(({ path }) => (
                <option value={path}>{path}</option>
              ))}
              {unlisted > 0 && <option disabled>and {counted(unlisted, 'more file')}</option>}
            </select>
          )}
          <Notices kind="warning" of={warnings} />
          <pre tabindex={0} class={{ json: shown?.path.endsWith('.json') }}>
            {shown?.text ?? 'This file is not text.'}
          </pre>
          {shown?.isCut && <p class="more">This is only the start. The download is whole.</p>}
        </section>
      );
    };
  },
  { props: ['result', 'isStale'] },
);
