// What lies between the members of a list or an object: commas, white space and comments.

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Layout {
  readonly text: string;
  /** One level of indentation. Empty where the document is on one line. */
  readonly unit: string;
  readonly lineEnd: string;
}

export interface Spacing {
  readonly hasComments: boolean;
  readonly isInline: boolean;
  /** The indentation of a member's line. */
  readonly inner: string;
  /** The text in its brackets. `index` is an old member's place. Every comment stays, with its member if that does. */
  join(members: readonly { readonly text: string; readonly index?: number | undefined }[]): string;
}

interface Gap {
  readonly text: string;
  readonly hasComma: boolean;
  /** The comments that end the line of what comes before. */
  readonly tail: string;
  /** The rest, without the comma. */
  readonly lead: string;
  /** The white space that the gap would have without comments. */
  readonly space: string;
}

/** JSON's and TOML's. A gap of valid text holds only its own kind. */
const COMMENT = /(?:\/\/|#)[^\r\n]*|\/\*[\s\S]*?\*\//g;
const TOKEN = new RegExp(`${COMMENT.source}|\\r?\\n|[\\s\\S]`, 'g');

const commentsIn = (text: string): string[] => text.match(COMMENT) ?? [];

function readGap(text: string): Gap {
  const all = text.match(TOKEN) ?? [];
  const tokens = all.filter((token) => token !== ',');
  const lineEnd = tokens.findIndex((token) => /^\r?\n/.test(token));
  const cut = tokens.slice(0, Math.max(lineEnd, 0)).join('').trim() ? lineEnd : 0;
  const lead = tokens.slice(cut).join('');
  const lastLine = tokens.findLastIndex((token) => /^\r?\n/.test(token));
  const space = lead.trim() ? /^\s*/.exec(tokens.slice(Math.max(lastLine, 0)).join(''))?.[0] : lead;
  const tail = tokens.slice(0, cut).join('');
  return { text, hasComma: tokens.length < all.length, tail, lead, space: space ?? '' };
}

export function spacingOf(
  { text, unit, lineEnd }: Layout,
  node: Span,
  old: readonly Span[],
  indent: string,
): Spacing {
  const count = old.length;
  // Gap `n` lies before member `n`, and the last one before the closing bracket.
  const gaps = Array.from({ length: count + 1 }, (_, n) =>
    readGap(text.slice(old[n - 1]?.end ?? node.start + 1, old[n]?.start ?? node.end - 1)),
  );
  const gap = (n: number): Gap => gaps[n] as Gap;
  const isPlain = (n: number): boolean => !gap(n).tail && !gap(n).lead.trim();
  const opening = count > 0 ? gap(0).space : lineEnd + indent + unit;
  const closing = count > 0 ? gap(count).space : lineEnd + indent;
  const space = count > 1 ? gap(1).space : opening || (unit ? ' ' : '');
  const usual = count > 1 && isPlain(1) ? gap(1).text : `,${space}`;
  const isInline = !usual.includes('\n');
  const inner = isInline ? indent : usual.slice(usual.lastIndexOf('\n') + 1).replace(',', ' ');

  const join: Spacing['join'] = (members) => {
    const kept = new Set(members.map(({ index }) => index));
    const gapAt = (place: number): string => {
      const [isFirst, isLast] = [place === 0, place === members.length];
      const previous = isFirst ? -1 : members[place - 1]?.index;
      const next = isLast ? count : members[place]?.index;
      if (previous !== undefined && next === previous + 1) return gap(next).text;

      const orphans: string[] = [];
      for (let gone = (next ?? 0) - 1; gone >= 0 && !kept.has(gone); gone--)
        orphans.unshift(...commentsIn(gap(gone).lead), ...commentsIn(gap(gone + 1).tail));
      const tail = previous === undefined ? '' : gap(previous + 1).tail;
      const notes = tail + orphans.map((comment) => lineEnd + inner + comment).join('');
      const own = next !== undefined && gap(next).lead.trim() ? gap(next).lead : undefined;
      if (!notes && !own && !isFirst && !isLast) return next && isPlain(next) ? gap(next).text : usual;

      const comma = !isFirst && (!isLast || gap(count).hasComma) ? ',' : '';
      const lead = own ?? (isLast ? closing : isFirst ? opening : space);
      // A comment may run to the end of its line.
      const needsLine = notes && !/^[ \t]*\r?\n/.test(lead);
      return comma + notes + (needsLine ? lineEnd + (isLast ? indent : inner) + lead.trimStart() : lead);
    };
    const body = members.map((member, place) => gapAt(place) + member.text).join('');
    return text.charAt(node.start) + body + gapAt(members.length) + text.charAt(node.end - 1);
  };
  return { hasComments: gaps.some((_, n) => !isPlain(n)), isInline, inner, join };
}
