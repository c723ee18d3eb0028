import type { VNode, VNodeChild } from 'vue';
import type { Excerpt } from '../messages.ts';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const fieldValue = (event: Event): string => (event.target as HTMLInputElement).value;

/** The last row of a list that is not shown whole. */
export function More({ of }: { of: Excerpt<unknown> }): VNode | null {
  const rest = of.total - of.items.length;
  return rest > 0 ? <li class="more">and {rest.toLocaleString('en')} more</li> : null;
}

interface ButtonProps {
  readonly label: string;
  readonly press: () => void;
  readonly isPrimary?: boolean;
  readonly isDisabled?: boolean;
}

export function Button({ label, press, isPrimary, isDisabled = false }: ButtonProps): VNode {
  return (
    <button type="button" class={['button', { primary: isPrimary }]} disabled={isDisabled} onClick={press}>
      {label}
    </button>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly choose: (value: string) => void;
}

export function Choice({ label, value, options, choose }: ChoiceProps): VNode {
  return (
    <label class="choice">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => choose(fieldValue(event))}>
        {options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function heading(title: VNodeChild, ...controls: VNodeChild[]): VNode {
  return (
    <header>
      <h2>{title}</h2>
      {controls}
    </header>
  );
}
