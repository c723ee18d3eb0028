import { StreamLanguage, type StringStream } from '@codemirror/language';

interface State {
  part: 'start' | 'frontmatter' | 'body' | 'code';
}

/** The first that fits wins. Those with `true` count only at the start of a line. */
const TOKENS: Readonly<Record<'frontmatter' | 'body', readonly [RegExp, style: string, atStart?: true][]>> = {
  frontmatter: [
    [/^\s*#.*/, 'comment', true],
    [/^\s*(- )?[\w.$-]+(?=:(\s|$))/, 'propertyName', true],
  ],
  body: [
    [/^#{1,6} .*/, 'heading', true],
    [/^\s*([-*+]|\d+\.) /, 'meta', true],
    [/^`[^`]{1,200}`/, 'monospace'],
    [/^\*\*[^*]{1,200}\*\*/, 'strong'],
  ],
};

/** Reads a line that opens or closes the frontmatter or a block of code. */
function readFence(stream: StringStream, state: State): boolean {
  const { part } = state;
  const isRule = (part === 'start' || part === 'frontmatter') && stream.match(/^---\s*$/);
  const isFence = !isRule && part !== 'frontmatter' && stream.match(/^\s*```.*/);
  if (isRule) state.part = part === 'start' ? 'frontmatter' : 'body';
  else if (isFence) state.part = part === 'code' ? 'body' : 'code';
  return Boolean(isRule || isFence);
}

/**
 * Markdown with frontmatter, a line at a time. CodeMirror's full parser goes over a long list again at each key, which
 * took 100 ms in a 500 KB text.
 */
export const markdown = StreamLanguage.define<State>({
  startState: () => ({ part: 'start' }),
  token(stream, state) {
    if (stream.sol() && readFence(stream, state)) return 'meta';
    if (state.part === 'start') state.part = 'body';
    if (state.part === 'code') {
      stream.skipToEnd();
      return 'monospace';
    }
    const found = TOKENS[state.part].find(
      ([pattern, , atStart]) => (!atStart || stream.sol()) && stream.match(pattern),
    );
    if (!found) stream.match(/^.[^`*]*/s);
    return found?.[1] ?? null;
  },
});
