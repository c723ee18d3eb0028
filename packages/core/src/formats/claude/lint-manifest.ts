import { joinPath, resolvePath } from '../../internal/files/folder.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { repeats } from '../../internal/issues/findings.ts';
import { quote } from '../../internal/issues/index.ts';
import { type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import type { Fix, LintFinding } from '../../model/format.ts';
import { asText } from '../../model/skill-file.ts';
import type { Path } from '../../validators/index.ts';
import type { IssueCode } from '../../validators/issue-code.ts';
import { textsIn } from '../shared/fix-ids.ts';
import { warning } from '../shared/lint-frontmatter.ts';
import { isMissing } from '../shared/lint-links.ts';
import { MANIFEST, MARKETPLACE } from './layout.ts';

const TEXT_KEYS = ['name', 'displayName', 'version', 'description', 'homepage', 'repository', 'license'];
const PATH_KEYS = ['skills', 'commands', 'agents', 'hooks', 'mcpServers', 'lspServers', 'outputStyles'];

/** As npm spells an author: `Name <address> (site)`. */
const AUTHOR = /^([^<>()@]{1,200}?)(?: ?<([^<>\s]+@[^<>\s]+)>)?(?: ?\((https?:\/\/[^()\s]+)\))?$/;

const UNLOADED = 'It does not load the plugin';

type Refuse = (code: IssueCode, path: Path, what: string, outcome?: string) => LintFinding;

const refusalsIn =
  (file: string): Refuse =>
  (code, path, what, outcome = 'Its plugin check fails') =>
    warning(code, [file, ...path], `Claude Code refuses ${what}. ${outcome}`);

/** What `claude plugin validate` fails. Keys that it does not know are ignored, and so are not listed. */
export function* lintManifest(tree: Tree): Generator<LintFinding> {
  const file = tree.file(MANIFEST);
  const manifest = file && tree.peekJson(file);
  if (!file || !isFields(manifest)) return;
  const refuse = refusalsIn(file);
  const { name, homepage, keywords, author } = manifest;
  yield* lintTexts(manifest, TEXT_KEYS, [], refuse);
  if (name === undefined || name === '') yield refuse('required', ['name'], 'a manifest with no name');
  if (typeof name === 'string' && name.includes(' '))
    yield refuse('pattern', ['name'], 'a name with spaces; join its words with hyphens');
  if (typeof homepage === 'string' && !URL.canParse(homepage))
    yield refuse('format', ['homepage'], 'anything but a URL here');
  if (keywords !== undefined && !Array.isArray(keywords))
    yield refuse('wrong-type', ['keywords'], 'anything but a list of texts here');
  for (const [index, keyword] of Array.isArray(keywords) ? keywords.entries() : [])
    if (typeof keyword !== 'string')
      yield refuse('wrong-type', ['keywords', index], 'anything but a text here');
  if (author !== undefined) yield* lintPerson(author, 'author', refuse);
  yield* lintPaths(tree, manifest, refuse);
}

function* lintPerson(person: unknown, key: string, refuse: Refuse): Generator<LintFinding> {
  const found = typeof person === 'string' ? 'a text' : 'anything but an object';
  if (!isFields(person)) return yield refuse('wrong-type', [key], `${found} here; write { "name": "…" }`);
  if (person.name === undefined) yield refuse('required', [key, 'name'], `an ${key} with no name`);
  yield* lintTexts(person, ['name', 'email', 'url'], [key], refuse);
}

const lintTexts = (fields: Fields, keys: readonly string[], path: Path, refuse: Refuse): LintFinding[] =>
  keys
    .filter((key) => fields[key] !== undefined && typeof fields[key] !== 'string')
    .map((key) => refuse('wrong-type', [...path, key], 'anything but a text here'));

function* lintPaths(tree: Tree, manifest: Fields, refuse: Refuse): Generator<LintFinding> {
  for (const key of PATH_KEYS) {
    const value = manifest[key];
    for (const [index, written] of [value].flat().entries()) {
      if (typeof written !== 'string' || /^https:/.test(written)) continue;
      const at = Array.isArray(value) ? [key, index] : [key];
      const path = resolvePath(written);
      if (path === undefined) yield refuse('path', at, 'a path that leaves the plugin');
      else if (isMissing(tree, path))
        yield refuse('missing-file', at, `a path that leads nowhere: ${quote(written)}`);
      else if (!/^\.(\/|$)/.test(written))
        yield refuse('path', at, 'a path that does not start with ./', UNLOADED);
      else if (key === 'agents' && !written.endsWith('.md'))
        yield refuse('path', at, "a folder here; list each subagent's .md file", UNLOADED);
    }
  }
}

/** The catalogue's own faults. Each of its plugins is checked as an agent. */
export function* lintMarketplace(tree: Tree): Generator<LintFinding> {
  const file = tree.file(MARKETPLACE);
  const marketplace = file && tree.peekJson(file);
  if (!file || !isFields(marketplace)) return;
  const refuse = refusalsIn(file);
  if (!asText(marketplace.name)) yield refuse('required', ['name'], 'a marketplace with no name');
  if (marketplace.owner === undefined) yield refuse('required', ['owner'], 'a marketplace with no owner');
  else yield* lintPerson(marketplace.owner, 'owner', refuse);
  const root = asText(valueAt(marketplace, ['metadata', 'pluginRoot']));
  for (const { path, value } of textsIn(marketplace.plugins, [file, 'plugins'], 'source')) {
    const places = [joinPath(root, value), value].map((source) => resolvePath(source));
    if (places.every((place) => place === undefined || isMissing(tree, place)))
      yield warning(
        'missing-file',
        path,
        `there is no folder ${quote(value)} here, so Claude Code cannot install this plugin`,
      );
  }
  const names = textsIn(marketplace.plugins, ['plugins'], 'name');
  for (const { value, index } of repeats(names.map((name) => name.value)))
    yield refuse('duplicate-name', names[index]?.path ?? [], `a second plugin called ${quote(value)}`);
}

export function fixManifest(tree: Tree): Fix[] {
  const file = tree.file(MANIFEST);
  const author = file && valueAt(tree.peekJson(file), ['author']);
  const [, name, email, url] = (typeof author === 'string' && AUTHOR.exec(author.trim())) || [];
  if (!file || !name) return [];
  return [
    { path: [file, 'author'], value: { name, email, url }, change: 'the text is now an object with a name' },
  ];
}
