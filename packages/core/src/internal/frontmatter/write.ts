import { stringify } from 'yaml';
import { ValidationError } from '../../validators/index.ts';
import { issueAt } from '../issues/index.ts';
import { splitEntries } from './entries.ts';
import { plainKey } from './keys.ts';
import { joinFrontmatter, readFrontmatter, splitFrontmatter } from './read.ts';

type Data = Readonly<Record<string, unknown>>;

/** Each value on one line, quoted wherever a reader of YAML 1.1 or 1.2 could take it for anything but itself. */
function toYaml(data: Data): string {
  if (Object.values(data).every((value) => value === undefined)) return '';
  return stringify(data, {
    compat: 'yaml-1.1',
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
  }).slice(0, -1);
}

/** A Markdown file with `data` as its frontmatter. Keys whose value is `undefined` are left out. */
export function writeFrontmatter(data: Data, body: string): string {
  return joinFrontmatter(toYaml(data), body);
}

/**
 * Sets keys in a Markdown file's frontmatter, or removes those set to `undefined`. Other lines stay as they are.
 * @throws ValidationError where the frontmatter is unreadable.
 */
export function updateFrontmatter(text: string, changes: Data): string {
  const { text: clean, problem } = readFrontmatter(text);
  if (problem)
    throw new ValidationError([issueAt('frontmatter', [], `the frontmatter is unreadable: ${problem}`)]);
  const { header = '', body } = splitFrontmatter(clean) ?? { body: clean };
  const pending = new Map(
    Object.entries(changes).map(([key, value]) => [plainKey(key), toYaml({ [key]: value })]),
  );
  const kept = (header ? splitEntries(header) : []).flatMap(({ key = '', lines }) => {
    const replacement = pending.get(plainKey(key));
    pending.delete(plainKey(key));
    return replacement === undefined ? lines : replacement || [];
  });
  return joinFrontmatter([...kept, ...[...pending.values()].filter(Boolean)].join('\n'), body);
}
