import { opensWithFrontmatter, peekAtKeys } from '../../../internal/frontmatter/index.ts';
import { type Confidence, type Member, parseTools } from '../../../kit/index.ts';
import { isToolName } from '../tools.ts';
import { LOCAL_KEYS, REMOTE_KEYS } from './fields.ts';
import { findNote } from './placeholders.ts';

export const HOME = '.gemini/agents';

export function detect(text: string, { path }: { readonly path: string }): Confidence | undefined {
  if (!opensWithFrontmatter(text)) return undefined;
  if (/(^|\/)\.gemini\/agents\//i.test(path)) return 'certain';
  if (text.includes('\n<agentfmt-spelling ')) return 'likely';
  const keys = peekAtKeys(text);
  const tools = parseTools(keys.get('tools')?.replace(/(^|\s)#.*/g, '')) ?? [];
  // Capitals are Claude Code's, and a map is OpenCode's.
  if (tools.some((name) => /^[A-Z{]|:$/.test(name))) return undefined;
  // Other apps have `glob` and `*` too.
  if (tools.some((name) => name.includes('_') && isToolName(name))) return 'likely';
  // People also write `max_turns` in other apps' files, so a key counts only where Gemini would take all the rest.
  const known = `${LOCAL_KEYS} ${REMOTE_KEYS}`.split(' ');
  const names = [...keys.keys()];
  const hasOwnKey =
    names.some((key) => key.includes('_')) || /^["']?(local|remote)\b/.test(keys.get('kind') ?? '');
  // Any other reader would leave our spelling of placeholders in the text.
  const hasSign = hasOwnKey || findNote(text) !== undefined;
  return hasSign && names.every((key) => known.includes(key)) && tools.every(isToolName)
    ? 'likely'
    : undefined;
}

/** A file that Gemini passes over is listed, but does not become a working agent in another app unasked. */
export const withoutUnloaded = (members: readonly Member[]): Member[] =>
  members.map((member) => {
    const { path, name } = member;
    if (!/^\.gemini\/agents\/(_|.*\/)/i.test(path)) return member;
    const problem =
      'Gemini loads no file that is in a subfolder or starts with _; to convert it, give the file itself';
    return { path, name, problem };
  });
