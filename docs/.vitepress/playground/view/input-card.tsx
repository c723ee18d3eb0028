import type { VNode } from 'vue';
import { excerpt } from '../excerpt.ts';
import type { Input } from '../messages.ts';
import { counted, More } from './parts.tsx';

/** Stands in the editor's place for what cannot be edited: a folder, a package or a very long text. */
export function InputCard({ input }: { input: Exclude<Input, { kind: 'text' }> }): VNode {
  if (input.kind === 'file') {
    return (
      <div class="input-card">
        <h3>{input.name ?? 'Pasted text'}</h3>
        <p>{counted(input.file.size, 'byte')}. Only short texts can be edited here.</p>
      </div>
    );
  }
  const paths = excerpt([...input.files.keys()].sort());
  return (
    <div class="input-card">
      <h3>{input.name}/</h3>
      <ul>
        {paths.items.map((path) => (
          <li>
            {path} {!input.files.get(path) && <em>never opened</em>}
          </li>
        ))}
        <More of={paths} />
      </ul>
      <p>Browsers may leave out symbolic links. For a folder that has them, use the command.</p>
    </div>
  );
}
