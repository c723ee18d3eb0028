import type { Impact } from '../../validators/index.ts';
import type { Difference } from '../diff/difference.ts';

/**
 * What a piece of a line stands for. `same` is a line around a change, `place` its line number, `remark` stands in for
 * lines that cannot be shown, and `more` counts the steps that a brief report leaves out.
 */
export type Tone = Impact | Difference['kind'] | 'looser' | 'tighter' | 'same' | 'place' | 'remark' | 'more';

export interface LineOptions {
  /** Dresses a piece of a line, as with a terminal's colours. By default the text is plain. */
  readonly style?: ((tone: Tone, text: string) => string) | undefined;
}

export type Style = NonNullable<LineOptions['style']>;

export const plain: Style = (_, text) => text;
