// Codex's rules for commands. Their files are programs, of which only plain calls of `prefix_rule` are understood.
import type { Tree } from '../../internal/files/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { type Agent, guardsAt, type Permission, unasked } from '../../kit/index.ts';

const RULES = '.codex/rules';
export const OUR_RULES = `${RULES}/agentfmt.rules`;

/** As tried on Codex itself. */
const ONLY_PLAIN =
  'Codex gets this rule, but skips it for a command that has a wildcard, a redirect or a variable';

const TEXT = /"(?:[^"\\\n]|\\.)*"|'[^'\\\n]*'/.source;
const COMMENT = new RegExp(`(${TEXT})|#.*`, 'g');
const CALL = new RegExp(`\\bprefix_rule\\s*\\(((?:${TEXT}|[^()"'])*)\\)`, 'g');
const TOKEN = new RegExp(`${TEXT}|\\w+\\s*=|[^\\s,]`, 'g');

/** More alternatives than this are no rule that a person wrote. */
const MOST_PATTERNS = 200;

/** The commands that a call's `pattern` starts with, and its `decision`. Undefined where it has anything but texts and lists. */
function parseCall(call: string): { prefixes: string[]; decision: string } | undefined {
  const words: string[][] = [];
  let [key, depth, decision] = ['', 0, 'allow'];
  for (const token of call.match(TOKEN) ?? []) {
    const text = token.slice(1, -1);
    if (token.endsWith('=') && depth === 0) key = token.slice(0, -1).trim();
    else if (token === '[' && ++depth === 2 && key === 'pattern') words.push([]);
    else if (token === ']') depth--;
    else if (token === '[') continue;
    else if (!/^["']./.test(token)) return undefined;
    else if (!/^(pattern|decision|justification|(not_)?match)$/.test(key)) return undefined;
    else if (key === 'decision') decision = text;
    else if (key === 'pattern' && /[\\*?]/.test(text)) return undefined;
    else if (key === 'pattern' && !(depth === 2 && words.at(-1)?.push(text))) words.push([text]);
  }
  if (!/^(allow|prompt|forbidden)$/.test(decision)) return undefined;
  if (words.length === 0 || words.reduce((count, some) => count * some.length, 1) > MOST_PATTERNS)
    return undefined;
  const prefixes = words.reduce(
    (starts, some) => starts.flatMap((start) => some.map((word) => `${start}${word} `)),
    [''],
  );
  return { prefixes, decision };
}

/** A file that is not understood counts as a guard. */
export function readRules(tree: Tree): Pick<Agent, 'restrictions' | 'approvals'> & {
  readonly understood: { file: string; explains: boolean }[];
} {
  const files = tree.walk(RULES).flatMap(({ path }) => (/\.rules$/i.test(path) ? path : []));
  const all = files.map((file) => {
    const text = tree.peekText(file)?.replace(COMMENT, (_, kept) => kept ?? '') ?? '?';
    const calls = Array.from(text.matchAll(CALL), ([, call = '']) => parseCall(call));
    if (text.replace(CALL, '').trim() || calls.includes(undefined))
      return { restrictions: guardsAt(tree, [file]) };
    const matchesFor = (wanted: (decision: string) => boolean): string[] =>
      calls.flatMap((call) =>
        call && wanted(call.decision) ? call.prefixes.map((prefix) => `${prefix}*`) : [],
      );
    const place = { path: [file], ...(tree.find(file)?.ignored && ({ staysHome: true } as const)) };
    const restrictions = (['deny', 'ask'] as const).flatMap((effect): Agent['restrictions'] => {
      const matches = matchesFor(
        (decision) => decision !== 'allow' && (decision === 'prompt') === (effect === 'ask'),
      );
      const could = `run ${listWords(matches)}${effect === 'ask' ? ' without asking' : ', which the project forbids'}`;
      const permissions = matches.map((match): Permission => ({ tool: 'shell', match, effect }));
      return matches.length > 0
        ? [{ ...place, value: { kind: 'rules', could, setting: matches, permissions }, idle: ONLY_PLAIN }]
        : [];
    });
    const permissions = unasked(
      matchesFor((decision) => decision === 'allow').map((match) => ({ tool: 'shell', match })),
    );
    const approval = {
      ...place,
      value: { could: 'run some commands without asking', permissions },
      impact: 'none',
    } as const;
    return {
      file,
      explains: /\bjustification\s*=/.test(text),
      restrictions,
      approvals: permissions.length > 0 ? [approval] : [],
    };
  });
  return {
    restrictions: all.flatMap(({ restrictions }) => restrictions),
    approvals: all.flatMap(({ approvals = [] }) => approvals),
    understood: all.flatMap(({ file, explains }) => (file ? { file, explains } : [])),
  };
}

/** Undefined for a pattern that is not some words and then anything. */
export function printRule({ match = '', effect, except }: Permission): string | undefined {
  const words = match.replace(/ \*$/, '').split(/\s+/);
  if (except?.length || words.some((word) => !/^[\w./:=@+,-]+$/.test(word))) return undefined;
  const pattern = words.map((word) => `"${word}"`).join(', ');
  return `prefix_rule(pattern=[${pattern}], decision="${effect === 'ask' ? 'prompt' : 'forbidden'}")\n`;
}
