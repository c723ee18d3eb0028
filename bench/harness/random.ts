const LATIN =
  'the of and to review invoice weekly summary customer draft report before sending check each account'.split(
    ' ',
  );
const OTHER = ['café', 'señal', 'Größe', '—', 'отчёт', '請求書', '確認', 'تقرير', '✅', '🚀'];

/** Seeded, so that every run sees the same inputs. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Both ends are included. */
  int(min: number, max: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return min + Math.floor((this.#state / 2 ** 32) * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)] as Item;
  }

  /** The value, or half of the time `undefined`. */
  maybe<Value>(value: Value): Value | undefined {
    return this.int(0, 1) ? value : undefined;
  }

  list<Item>(min: number, max: number, item: () => Item): Item[] {
    return Array.from({ length: this.int(min, max) }, item);
  }

  slug(): string {
    return this.list(1, 3, () => this.pick(LATIN)).join('-');
  }

  /** About that many characters. In one text of three, a tenth of the words are not ASCII. */
  text(min: number, max: number): string {
    const length = this.int(min, max);
    const mixed = this.int(0, 2) === 0;
    const word = (): string => this.pick(mixed && this.int(0, 9) === 0 ? OTHER : LATIN);
    let text = word();
    while (text.length < length) text += ` ${word()}`;
    return text;
  }

  /** One in ten has an offset, and the rest are as `toISOString` writes them. */
  dateTime(): string {
    const text = new Date(this.int(1.6e9, 1.8e9) * 1000 + this.int(0, 999)).toISOString();
    return this.int(0, 9) === 0 ? text.replace('Z', '+02:00') : text;
  }

  url(): string {
    return `https://${this.slug()}.example.com${this.maybe(`/${this.slug()}`) ?? ''}`;
  }
}
