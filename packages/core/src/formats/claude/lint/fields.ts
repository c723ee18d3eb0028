import { parseUrl } from '../../../internal/text/index.ts';
import { type Fields, isFields, valueAt } from '../../../internal/values/index.ts';
import { wordsOf } from '../../../kit/index.ts';
import type { Path } from '../../../validators/index.ts';
import { type Cost, type Fault, fault } from './faults.ts';

/** As npm spells an author: `Name <address> (site)`. */
const AUTHOR = /^([^<>()@]{1,200}?)(?: ?<([^<>\s]+@[^<>\s]+)>)?(?: ?\((https?:\/\/[^()\s]+)\))?$/;

/** Where npm takes an object for a text, the key that holds the text. */
const NPM_OBJECTS: Readonly<Record<string, string>> = { repository: 'url', license: 'type' };

const OPTION_TYPES = ['string', 'number', 'boolean', 'directory', 'file'];
const OPTION_KEYS = /^(type|title|description|required|default|multiple|sensitive|min|max|options)$/;

export function* checkTexts(fields: Fields, keys: string, at: Path, cost: Cost): Generator<Fault> {
  for (const key of keys.split(' ')) {
    if (fields[key] === undefined || typeof fields[key] === 'string') continue;
    const value = NPM_OBJECTS[key] && valueAt(fields[key], [NPM_OBJECTS[key]]);
    const mend = typeof value === 'string' ? { value, change: 'the object is now its text' } : undefined;
    yield fault('wrong-type', [...at, key], 'anything but a text here', cost, mend);
  }
}

export function* checkWords(words: unknown, at: Path, cost: Cost): Generator<Fault> {
  if (words === undefined) return;
  if (!Array.isArray(words)) {
    const mend =
      typeof words === 'string' ? { value: wordsOf(words), change: 'the text is now a list' } : undefined;
    return yield fault('wrong-type', at, 'anything but a list of texts here', cost, mend);
  }
  for (const [index, word] of words.entries())
    if (typeof word !== 'string') yield fault('wrong-type', [...at, index], 'anything but a text here', cost);
}

export function* checkName(fields: Fields, noun: string, at: Path, cost: Cost): Generator<Fault> {
  const { name } = fields;
  if (name === undefined || name === '')
    yield fault('required', [...at, 'name'], `${noun} with no name`, cost);
  if (typeof name === 'string' && name.includes(' '))
    yield fault('pattern', [...at, 'name'], 'a name with spaces; join its words with hyphens', cost);
  yield* checkTexts(fields, 'name', at, cost);
}

export function* checkPerson(person: unknown, at: Path, cost: Cost): Generator<Fault> {
  if (isFields(person)) {
    if (person.name === undefined || person.name === '')
      yield fault('required', [...at, 'name'], `an ${at.at(-1)} with no name`, cost);
    return yield* checkTexts(person, 'name email url', at, cost);
  }
  const [, name, email, url] = (typeof person === 'string' && AUTHOR.exec(person.trim())) || [];
  const mend = { value: { name, email, url }, change: 'the text is now an object with a name' };
  const found = typeof person === 'string' ? 'a text' : 'anything but an object';
  yield fault('wrong-type', at, `${found} here; write { "name": "…" }`, cost, name ? mend : undefined);
}

/** The fields that only describe a plugin. */
export function* checkDetails(manifest: Fields, at: Path, cost: Cost): Generator<Fault> {
  const { homepage, keywords, author } = manifest;
  yield* checkTexts(manifest, 'displayName description homepage repository license', at, cost);
  if (typeof homepage === 'string' && !parseUrl(homepage))
    yield fault('format', [...at, 'homepage'], 'anything but a URL here', cost);
  yield* checkWords(keywords, [...at, 'keywords'], cost);
  if (author !== undefined) yield* checkPerson(author, [...at, 'author'], cost);
}

/** The options that a plugin asks its user for. */
export function* checkOptions(options: unknown, at: Path): Generator<Fault> {
  if (options === undefined) return;
  if (!isFields(options)) return yield fault('wrong-type', at, 'anything but an object here', 'plugin');
  for (const [name, value] of Object.entries(options)) {
    const option = isFields(value) ? value : {};
    if (!OPTION_TYPES.includes(String(option.type))) {
      const what = `an option whose type is none of ${OPTION_TYPES.join(', ')}`;
      yield fault('wrong-value', [...at, name, 'type'], what, 'plugin');
    }
    for (const key of ['title', 'description'].filter((one) => typeof option[one] !== 'string'))
      yield fault('required', [...at, name, key], `an option with no ${key}`, 'plugin');
    for (const key of Object.keys(option).filter((one) => !OPTION_KEYS.test(one)))
      yield fault('unknown-key', [...at, name, key], 'this key in an option', 'plugin');
  }
}
