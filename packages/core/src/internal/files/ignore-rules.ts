import ignore, { type Ignore } from 'ignore';
import { splitLines, textOf } from '../text/index.ts';
import { type Folder, joinPath, parentOf } from './folder.ts';
import { ignoreFilesIn } from './ignore-files.ts';

/**
 * Whether a rule matches the entry at `path` itself, whatever holds for the folders above it. A folder's path ends in a
 * slash. With `blanket`, the rules that match every entry of that folder do not count.
 */
export type RuleCheck = (path: string, blanket?: string) => boolean;

/** No real entry has this name, so only a rule for every entry matches it. */
export const ANY_NAME = '\u0001';

const linesOf = (text: string): string[] => splitLines(textOf(text) ?? '', ['.gitignore']);

export function createRuleCheck(folder: Folder): RuleCheck {
  const filesIn = ignoreFilesIn(folder);
  const compiled = new Map<string, Map<number, Ignore>>();
  const test = (text: string, path: string): ReturnType<Ignore['test']> => {
    const depth = path.replace(/\/$/, '').split('/').length - 1;
    const byDepth = compiled.get(text) ?? new Map<number, Ignore>();
    compiled.set(text, byDepth);
    // The library passes a folder's verdict down, but a nearer file may have overruled that.
    const parents = (): string[] => Array.from({ length: depth }, (_, at) => `!/${'*/'.repeat(at + 1)}`);
    const rules =
      byDepth.get(depth) ?? ignore({ allowRelativePaths: true }).add(linesOf(text)).add(parents());
    byDepth.set(depth, rules);
    return rules.test(path);
  };
  const narrowed = new Map<string, string>();
  const without = (text: string, probe: string): string => {
    const key = `${probe}\n${text}`;
    const rules = (): string[] => linesOf(text).filter((rule) => !test(rule, probe).ignored);
    if (!narrowed.has(key)) narrowed.set(key, test(text, probe).ignored ? rules().join('\n') : text);
    return narrowed.get(key) ?? text;
  };

  return (path, blanket) => {
    const parent = parentOf(path.replace(/\/$/, ''));
    // The nearest file that speaks of it decides.
    for (const { prefix, text } of filesIn(parent)) {
      const own = joinPath(prefix, path.slice(parent ? parent.length + 1 : 0));
      const below = path.length - (blanket ? blanket.length + 1 : 0);
      const reaches = blanket !== undefined && own.length >= below;
      const rules = reaches ? without(text, own.slice(0, own.length - below) + ANY_NAME) : text;
      const { ignored, unignored } = test(rules, own);
      if (ignored || unignored) return ignored;
    }
    return false;
  };
}
