import { defineComponent, ref, shallowRef } from 'vue';
import { Editor } from '../editor/editor.tsx';
import type { Result } from '../messages.ts';
import { Button, Choice, counted, heading } from './widgets.tsx';

export const Output = defineComponent(
  (props: { result: Result }) => {
    const chosen = ref<string>();
    const copied = shallowRef<File>();
    const refused = shallowRef<File>();
    async function copy(file: File): Promise<void> {
      try {
        await navigator.clipboard.writeText(await file.text());
        [copied.value, refused.value] = [file, undefined];
      } catch {
        // The visitor has refused it, or the page is not served securely and has no clipboard.
        [copied.value, refused.value] = [undefined, file];
      }
    }
    return () => {
      const { download, previews, changes, scriptCount } = props.result;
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
          {refused.value === download && (
            <p class="notice error" role="alert">
              The browser did not allow the copy. Download the file instead.
            </p>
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
          {scriptCount > 0 && (
            <p class="bar hint scripts">
              The zip marks {counted(scriptCount, 'file')} as executable, going by a first line with #!, since
              the source gave no modes. Any other file that must run needs chmod +x.
            </p>
          )}
          {shown?.isCut && <p class="bar hint">This is only the start. The download is whole.</p>}
        </section>
      );
    };
  },
  { props: ['result'] },
);
