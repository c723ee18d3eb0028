import { defineComponent, ref, shallowRef } from 'vue';
import { Editor } from '../editor/editor.tsx';
import type { Result } from '../messages.ts';
import { Button, Choice, counted, heading } from './widgets.tsx';

export const Output = defineComponent(
  (props: { result: Result }) => {
    const chosen = ref<string>();
    const copied = shallowRef<File>();
    async function copy(file: File): Promise<void> {
      await navigator.clipboard.writeText(await file.text());
      copied.value = file;
    }
    return () => {
      const { download, previews, changes } = props.result;
      const shown = previews.items.find(({ path }) => path === chosen.value) ?? previews.items[0];
      const isOneText = shown?.path === download.name;
      const unlisted = previews.total - previews.items.length;
      return (
        <section class="panel output" aria-label="Output">
          {heading(
            'Output',
            isOneText && (
              <Button label={copied.value === download ? 'Copied' : 'Copy'} press={() => copy(download)} />
            ),
          )}
          {changes && (
            <p class="bar changes">
              The update writes {counted(changes.written.length, 'file')}
              {changes.removed.length > 0 && `, and removes ${changes.removed.join(', ')}`}.
            </p>
          )}
          {shown && !isOneText && (
            <div class="bar">
              <Choice
                label={
                  unlisted > 0
                    ? `The first ${previews.items.length} of ${previews.total} files`
                    : counted(previews.total, 'file')
                }
                value={shown.path}
                options={previews.items.map(({ path }) => [
                  path,
                  changes?.written.includes(path) ? `${path} (written)` : path,
                ])}
                choose={(path) => {
                  chosen.value = path;
                }}
              />
            </div>
          )}
          {shown?.text === undefined ? (
            <p class="placard">There is no text to show.</p>
          ) : (
            <Editor key={shown.path} text={shown.text} label="Output text" name={shown.path} />
          )}
          {shown?.isCut && <p class="bar hint">This is only the start. The download is whole.</p>}
        </section>
      );
    };
  },
  { props: ['result'] },
);
