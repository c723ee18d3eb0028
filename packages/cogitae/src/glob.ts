import picomatch from 'picomatch';

/** For each place in the path, its end included: whether the glob so far can match all that comes before it. */
type Reach = readonly boolean[];

const GLOBSTAR = /\/\*\*$|(?<=^|[/{,])\*\*(?!\*)\/?/;
/** `[a-z]`, `[![:digit:]]` or `{1..5}`. Each stands for one character. */
const CHOICE = /\[[!^]?\]?(?:\[:\w+:\]|[^\]/])*\]|\{\w\.\.\w\}/;

/** The indexes of the tokens that make up each `{a,b}`. Any other brace or comma is plain text. */
function findAlternatives(tokens: readonly string[]): Set<number> {
  const found = new Set<number>();
  const open: number[][] = [];
  for (const [index, token] of tokens.entries()) {
    if (token === '{') open.push([index]);
    else if (token === ',') open.at(-1)?.push(index);
    else if (token === '}') {
      const marks = open.pop() ?? [];
      if (marks.length > 1) for (const mark of [...marks, index]) found.add(mark);
    }
  }
  return found;
}

const either = (left: Reach, right: Reach): Reach => left.map((is, place) => is || right[place] === true);

function advance(reach: Reach, token: string, path: readonly string[]): Reach {
  const one = (from: Reach, takes: (char: string) => boolean): Reach => [
    false,
    ...path.map((char, place) => from[place] === true && takes(char)),
  ];
  const many = (from: Reach, takes: (char: string) => boolean): Reach => {
    const next = [...from];
    for (const [place, char] of path.entries()) next[place + 1] ||= next[place] === true && takes(char);
    return next;
  };
  const literal = (from: Reach, text: string): Reach =>
    [...text].reduce((next, wanted) => one(next, (char) => char === wanted), from);
  const any = (): boolean => true;
  const inName = (char: string): boolean => char !== '/';

  if (token === '/**') return either(reach, many(literal(reach, '/'), any));
  if (token === '**/') return either(reach, literal(many(reach, any), '/'));
  if (token === '**') return many(reach, any);
  if (token === '*') return many(reach, inName);
  if (token === '?') return one(reach, inName);
  if (!/^[[{]./.test(token)) return literal(reach, token.replace(/^\\(?=.)/s, ''));
  // `posix` makes the ! of [!a] a negation. The _ keeps picomatch from reading a lone dot as a folder.
  const isChosen = picomatch(`_${token}`, { posix: true, windows: false });
  // A folder may really be called `[2026] Tax`.
  return either(
    one(reach, (char) => inName(char) && isChosen(`_${char}`)),
    literal(reach, token),
  );
}

/**
 * Whether `glob` matches the whole of `path`. Glob libraries build a regular expression, which takes minutes on
 * `*a*a*a*a*a*a*a*b`. This follows every way to match at once, so each token costs one pass over the path.
 */
export function matchesGlob(glob: string, path: string): boolean {
  const tokens = glob.match(new RegExp(`${GLOBSTAR.source}|${CHOICE.source}|\\\\?.`, 'gsu')) ?? [];
  const alternatives = findAlternatives(tokens);
  const chars = [...path];
  const groups: { start: Reach; ends: Reach[] }[] = [];
  let reach: Reach = [true, ...chars.map(() => false)];
  for (const [index, token] of tokens.entries()) {
    const group = groups.at(-1);
    if (!alternatives.has(index)) reach = advance(reach, token, chars);
    else if (token === '{' || !group) groups.push({ start: reach, ends: [] });
    else if (token === ',') {
      group.ends.push(reach);
      reach = group.start;
    } else {
      reach = group.ends.reduce(either, reach);
      groups.pop();
    }
  }
  return reach.at(-1) === true;
}
