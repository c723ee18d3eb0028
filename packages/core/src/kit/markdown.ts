import { findCuts } from '../internal/frontmatter/cuts.ts';
import {
  lacksOpeningFence,
  readFrontmatter,
  refuseFrontmatter,
  updateFrontmatter,
  writeFrontmatter,
} from '../internal/frontmatter/index.ts';
import { findLostFrontmatter } from '../internal/frontmatter/lost.ts';
import { quote } from '../internal/issues/index.ts';
import { equal, type Fields, isFields, keysOf, valueAt } from '../internal/values/index.ts';
import { describeRepair } from '../model/skills/skill-file.ts';
import type { Path } from '../validators/index.ts';
import { COMMENT, COMMENT_LINE } from './comment.ts';
import type { FileSyntax, PrintBase } from './format.ts';
import type { Reader } from './reader.ts';

/** How one app spells its frontmatter. */
export interface MarkdownDialect {
  /** The one spelling of a key. */
  keyFor?(written: string, frontmatter: Fields): string;
  /** A value in the form that `write` gives it. */
  read?(key: string, value: unknown, reader: Reader): unknown;
  /** A value as it goes into the file. */
  print?(key: string, value: unknown): unknown;
}

/** Refuses a skill, a command or a subagent of a folder that would lose a restriction for want of that line. */
export function requireOpeningFence(path: Path, text: string): void {
  const lost = lacksOpeningFence(text) ? findLostFrontmatter(text) : undefined;
  if (lost?.restriction) refuseFrontmatter(path, `${quote(lost.restriction)} would be lost: ${lost.cause}`);
}

/** The smallest edit adds to the end of a map. Where that gives another order, which may matter, the map is written anew. */
function updateInOrder(text: string, changes: Fields): string {
  const updated = updateFrontmatter(text, changes);
  const maps = Object.entries(changes).filter(([, value]) => isFields(value));
  const { data = {} } = maps.length > 0 ? readFrontmatter(updated) : {};
  const moved = maps.filter(([key, value]) => JSON.stringify(valueAt(data, [key])) !== JSON.stringify(value));
  if (moved.length === 0) return updated;
  const without = updateFrontmatter(updated, Object.fromEntries(moved.map(([key]) => [key, undefined])));
  return updateFrontmatter(without, Object.fromEntries(moved));
}

/** `parse` and `print` for one Markdown file. Its fields are those of its frontmatter, and `body`. */
export function markdownFile(dialect: MarkdownDialect = {}): Required<Pick<FileSyntax, 'parse' | 'print'>> {
  const keyFor = (written: string, data: Fields): string =>
    written === 'body' ? 'body (frontmatter)' : (dialect.keyFor?.(written, data) ?? written);

  function parse(text: string, reader: Reader): Fields {
    const { data, body, repairs, problem, status } = readFrontmatter(text);
    if (problem) refuseFrontmatter([], `the frontmatter is ${status}: ${problem}`);
    const lost = status === 'missing' ? findLostFrontmatter(text) : undefined;
    if (lost) refuseFrontmatter([], lost.cause);
    for (const key of repairs) reader.repair([keyFor(key, data)], describeRepair([key]));
    for (const cut of findCuts(text))
      reader.warn('unreadable-frontmatter', [keyFor(cut.key, data)], cut.problem);
    const fields = new Map<string, unknown>();
    for (const [written, value] of Object.entries(data)) {
      const key = keyFor(written, data);
      if (fields.has(key)) refuseFrontmatter([written], `${quote(key)} is given twice, in two spellings`);
      const tidy = typeof value === 'string' ? value.trim() : value;
      fields.set(key, dialect.read ? dialect.read(key, tidy, reader) : tidy);
    }
    const comment = COMMENT_LINE.exec(text.slice(0, text.length - body.length))?.[1];
    if (comment) fields.set(COMMENT, comment);
    return Object.fromEntries(fields.set('body', body.replace(/^\n/, '')));
  }

  function print({ [COMMENT]: comment, ...draft }: Fields, base?: PrintBase): string {
    const text = printFields(draft, base);
    if (comment === base?.fields[COMMENT]) return text;
    const bare = base?.fields[COMMENT] ? text.replace(COMMENT_LINE, '') : text;
    return comment
      ? bare.replace(/^---\n/m, (fence) => `${fence}# ${String(comment).replaceAll('\n', ' ')}\n`)
      : bare;
  }

  function printFields(draft: Fields, base?: PrintBase): string {
    const { [COMMENT]: _, ...before } = base?.fields ?? {};
    const old = base && readFrontmatter(base.text);
    const spellings = new Map(Object.keys(old?.data ?? {}).map((key) => [keyFor(key, old?.data ?? {}), key]));
    const changed = keysOf(draft, before).filter((key) => key !== 'body' && !equal(draft[key], before[key]));
    const changes = Object.fromEntries(
      changed.map((key) => [spellings.get(key) ?? key, dialect.print?.(key, draft[key]) ?? draft[key]]),
    );
    if (!base || !old) return writeFrontmatter(changes, draft.body ? `\n${draft.body}` : '');
    const text = base.isUpdate ? base.text : old.text;
    const updated = changed.length > 0 ? updateInOrder(text, changes) : text;
    const gap = old.body.startsWith('\n') || !old.body ? '\n' : '';
    return draft.body === before.body
      ? updated
      : updated.slice(0, updated.length - old.body.length) + gap + (draft.body ?? '');
  }

  return { parse, print };
}
