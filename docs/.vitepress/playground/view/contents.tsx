import { formatInfo, type PlacedFinding } from '@agentfmt/core';
import { computed, defineComponent, shallowRef, type VNode, watch } from 'vue';
import { Editor } from '../editor/editor.tsx';
import { isPrivate } from '../inputs.ts';
import type { Input, Listing, Slot } from '../messages.ts';
import { readText } from '../page/files.ts';
import type { Session } from '../page/session.ts';
import { Choice, counted } from './widgets.tsx';

interface Props {
  readonly session: Session;
  readonly which: Slot;
  readonly label: string;
  readonly place: PlacedFinding | undefined;
}

/** A longer list would slow the page. A finding still leads to any file. */
const LISTED_FILES = 500;

const NONE: readonly PlacedFinding[] = [];

/** A document's text, or one file of its folder, in the editor. */
export function Contents(props: Props): VNode {
  const { session, which, label, place } = props;
  const { input } = session.state.work[which];
  const inspection = session.state.outcome[which];
  if (input.kind === 'folder') return <FolderFiles {...props} folder={input} />;
  if (input.kind === 'file') {
    return (
      <p class="placard">
        <b>{input.name}</b> {counted(input.file.size, 'byte')}. It is not shown here. To edit what a zip
        holds, unpack it and open its folder.
      </p>
    );
  }
  const edit = (text: string, isNew: boolean): void =>
    isNew || input.kind === 'absent'
      ? session.paste(which, text)
      : session.revise(which, { input: { ...input, text } });
  return (
    <Editor
      text={input.kind === 'text' ? input.text : ''}
      label={`${label} text`}
      name={input.name ?? (inspection?.format ? formatInfo(inspection.format).extension : '')}
      findings={inspection?.findings.items ?? NONE}
      place={place}
      edit={edit}
    />
  );
}

const rank = (path: string): number =>
  path.split('/').length + (/\.md$/i.test(path) && !/readme/i.test(path) ? 0 : 100);

/** The files that may be shown, with the likeliest to be the agent's own text first. */
function showable(files: Listing, root: string): string[] {
  return [...files.keys()]
    .filter(
      (path) => (!root || `${path}/`.startsWith(`${root}/`)) && files.get(path) !== null && !isPrivate(path),
    )
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

const FolderFiles = defineComponent(
  (props: Props & { readonly folder: Extract<Input, { kind: 'folder' }> }) => {
    const { session, which } = props;
    const inspection = computed(() => session.state.outcome[which]);
    const root = computed(() => inspection.value?.root ?? '');
    const paths = computed(() => showable(props.folder.files, root.value));
    const path = computed(() => {
      const { file = '' } = session.state.work[which];
      return paths.value.includes(file) ? file : (paths.value[0] ?? '');
    });
    const findings = computed(() =>
      inspection.value?.findings.items.filter(({ file }) => file === path.value),
    );
    const opened = shallowRef<{ readonly path: string; readonly text: string | undefined }>();

    watch(
      [path, () => props.folder.files.get(path.value)],
      async ([path, file], _, onCleanup) => {
        let isCurrent = true;
        onCleanup(() => {
          isCurrent = false;
        });
        const text = file instanceof Blob ? await readText(file).catch(() => undefined) : (file ?? undefined);
        if (isCurrent) opened.value = { path, text };
      },
      { immediate: true },
    );
    function edit(file: string, text: string): void {
      const files = new Map(props.folder.files).set(file, text);
      session.revise(which, { file, input: { ...props.folder, files } });
    }

    return () => {
      const { path: file = '', text } = opened.value ?? {};
      const listed = [...new Set([path.value, ...paths.value.slice(0, LISTED_FILES)])].sort();
      return (
        <div>
          <div class="bar">
            <Choice
              label={`File in ${props.folder.name}`}
              value={path.value}
              options={listed.map((path) => [path, path])}
              choose={(file) => session.revise(which, { file })}
            />
          </div>
          {text === undefined ? (
            <p class="placard">{opened.value && 'There is no text to show.'}</p>
          ) : (
            <Editor
              key={file}
              text={text}
              label={`${props.label} text`}
              name={file}
              findings={findings.value}
              place={props.place?.file === file ? props.place : undefined}
              edit={(text) => edit(file, text)}
            />
          )}
          <p class="bar hint">
            Edits stay on this page. Private files are hidden. A browser gives no file modes, and may leave
            out symbolic links.
          </p>
        </div>
      );
    };
  },
  { props: ['session', 'which', 'label', 'place', 'folder'] },
);
