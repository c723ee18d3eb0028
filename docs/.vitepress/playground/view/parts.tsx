import type { VNode } from 'vue';
import type { Excerpt } from '../messages.ts';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const fieldValue = (event: Event): string => (event.target as HTMLInputElement).value;

/** The last row of a list that is not shown whole. */
export function More({ of }: { of: Excerpt<unknown> }): VNode | null {
  const rest = of.total - of.items.length;
  return rest > 0 ? <li class="more">and {rest.toLocaleString('en')} more</li> : null;
}

export function Notices({ kind, of }: { kind: 'error' | 'warning'; of: Excerpt<string> }): VNode | null {
  if (of.total === 0) return null;
  return (
    <ul class="notices">
      {of.items.map((message) => (
        <li class={kind}>
          <b>{kind}</b> <span>{message}</span>
        </li>
      ))}
      <More of={of} />
    </ul>
  );
}
