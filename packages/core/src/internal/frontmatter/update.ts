import { ValidationError } from '../../validators/index.ts';
import { issueAt } from '../issues/index.ts';
import { decodeText } from '../text/decode.ts';
import { restyle } from '../text/restyle.ts';
import { equal } from '../values/index.ts';
import { editMap } from './edit.ts';
import { splitFrontmatter } from './fences.ts';
import { plainKey } from './keys.ts';
import { readFrontmatter } from './read.ts';
import { type Data, writeFrontmatter } from './write.ts';

/**
 * Sets keys in a Markdown file's frontmatter, or removes those set to `undefined`, by the smallest edit.
 * A key keeps the file's spelling of it. Other lines stay as they are, even those that need repair.
 * @throws ValidationError where the frontmatter is unreadable.
 */
export function updateFrontmatter(text: string, changes: Data): string {
  const plain = decodeText(text);
  const { status, data, body, problem, repairs, text: repaired } = readFrontmatter(plain);
  if (status === 'unreadable')
    throw new ValidationError([issueAt('frontmatter', [], `the frontmatter is unreadable: ${problem}`)]);

  const spellings = new Map(Object.keys(data).map((key) => [plainKey(key), key]));
  const spell = (key: string): string =>
    Object.hasOwn(data, key) ? key : (spellings.get(plainKey(key)) ?? key);
  const after = {
    ...data,
    ...Object.fromEntries(Object.entries(changes).map(([key, value]) => [spell(key), value])),
  };
  if (equal(data, after)) return text;

  // An edit can change how its neighbours read, as when it removes an anchor. Then a wider one is taken.
  const attempts = [() => edit(plain, data, after, repairs), () => edit(repaired, data, after, [])];
  for (const attempt of status === 'missing' ? [] : attempts) {
    const edited = attempt();
    if (equal(readFrontmatter(edited).data, after)) return restyle(text, edited);
  }
  return restyle(text, writeFrontmatter(after, splitFrontmatter(repaired)?.body ?? body));
}

function edit(text: string, before: Data, after: Data, repairs: readonly string[]): string {
  const { opening = '', header = '', closing = '', body = '' } = splitFrontmatter(text) ?? {};
  const lines = editMap(header ? header.split('\n') : [], before, after, new Set(repairs));
  return [opening, ...lines].join('\n') + closing + body;
}
