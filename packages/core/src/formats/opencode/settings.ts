import { type ParseError, parse } from 'jsonc-parser';
import { countKeys, IGNORED_NOTE, parentOf, resolvePath, type Tree } from '../../internal/files/index.ts';
import { findLostFrontmatter, readFrontmatter, writeFrontmatter } from '../../internal/frontmatter/index.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { textOf } from '../../internal/text/index.ts';
import { type Fields, isFields, oncePerRun, valueAt } from '../../internal/values/index.ts';
import type { Member } from '../../kit/index.ts';
import { ValidationError } from '../../validators/index.ts';
import { joinRules, type Rule, rulesOf, toRules } from './rules.ts';

export const SETTINGS = 'opencode.json';

export const SETTINGS_FILES = [
  SETTINGS,
  'opencode.jsonc',
  '.opencode/opencode.json',
  '.opencode/opencode.jsonc',
];

export const AGENT_FILE = /(?:^|\/)\.?opencode\/agents?\/(.+)\.md$/i;

/** OpenCode allows comments and trailing commas. Undefined for anything but a JSON object. */
export function parseSettings(text: string): Fields | undefined {
  const errors: ParseError[] = [];
  try {
    const settings: unknown = /^\s*[{/]/.test(text) && parse(text, errors, { allowTrailingComma: true });
    countKeys(settings);
    return errors.length === 0 && isFields(settings) ? settings : undefined;
  } catch (error) {
    // The parser runs out of stack on a text that is nested too deeply.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A project's settings, by file. One that cannot be read is refused, since it may hold restrictions. */
export function settingsIn(tree: Tree): [file: string, settings: Fields][] {
  return SETTINGS_FILES.flatMap((name) => tree.find(name)?.path ?? []).map((file) => {
    const settings = parseSettings((tree.peekText(file) ?? 'null').trim() || '{}');
    if (settings) return [file, settings];
    throw new ValidationError([
      issueAt('syntax', [file], 'it is not a JSON object, and it may hold restrictions'),
    ]);
  });
}

function agentsIn({ agent }: Fields): [string, Fields][] {
  return Object.entries(isFields(agent) ? agent : {}).flatMap(([name, entry]) =>
    isFields(entry) ? [[name, entry]] : [],
  );
}

const restricts = (rules: readonly Rule[]): boolean =>
  rules.some(([, setting]) => toRules(setting).some(([, action]) => action !== 'allow'));

/** The Markdown file of an agent, with the rules that hold for it from elsewhere written into it. */
function agentFile(fields: Fields, prompt: string, inherited: readonly Rule[]): string {
  const permission = Object.fromEntries(joinRules(inherited, rulesOf(fields)));
  const tools = isFields(fields.tools) ? undefined : fields.tools;
  return writeFrontmatter(restricts(inherited) ? { ...fields, tools, permission } : fields, `\n${prompt}`);
}

function memberFor(
  name: string,
  entry: Fields,
  inherited: readonly Rule[],
  read?: (path: string) => string | undefined,
): Member {
  const { prompt = '', ...fields } = entry;
  const text = String(prompt).replace(
    /\{file:([^{}\n]{1,200})\}/g,
    (whole, path) => read?.(path)?.trim() ?? whole,
  );
  // With its mode written out, the text is known as OpenCode's wherever it goes.
  return {
    path: '',
    name: `${name}.md`,
    input: agentFile({ name, mode: 'all', ...fields }, text, inherited),
  };
}

/** The agents of an `opencode.json`. */
export function settingsMembers(text: string): Member[] | undefined {
  const settings = parseSettings(text);
  return settings && agentsIn(settings).map(([name, entry]) => memberFor(name, entry, rulesOf(settings)));
}

/** Puts a project's rules on its agents' files, and adds the agents that only its settings have. */
export function withSettings(members: readonly Member[], tree: Tree): readonly Member[] {
  // A batch asks once for each of its files.
  const all = oncePerRun([settingsIn, tree], () => settingsIn(tree));
  const inherited = all.reduce<Rule[]>((rules, [, settings]) => joinRules(rules, rulesOf(settings)), []);
  const entries = new Map(
    all.flatMap(([file, settings]) =>
      agentsIn(settings).map(([name, entry]) => [name, { file, entry }] as const),
    ),
  );
  const files = members.map((member): Member => {
    const stem = AGENT_FILE.exec(member.path)?.[1] ?? /^agents?\/(.+)\.md$/i.exec(member.path)?.[1];
    if (all.length === 0 || stem === undefined || member.input === undefined) return member;
    const text = textOf(tree.content(member.path)) ?? '';
    const { data, body, problem, status } = readFrontmatter(text);
    const name = typeof data.name === 'string' ? data.name : stem;
    const { prompt: _, ...entry } = entries.get(name)?.entry ?? {};
    entries.delete(name);
    if (problem || (status === 'missing' && findLostFrontmatter(text))) return member;
    if (Object.keys(entry).length === 0 && !restricts(inherited)) return member;
    const merged = (key: string): unknown =>
      isFields(entry[key]) && isFields(data[key])
        ? { ...entry[key], ...data[key] }
        : (data[key] ?? valueAt(entry, [key]));
    const fields = { ...entry, ...data, tools: merged('tools'), permission: merged('permission') };
    return { ...member, input: agentFile(fields, body.replace(/^\n/, ''), inherited) };
  });
  const others = [...entries].map(([name, { file, entry }]) =>
    tree.find(file)?.ignored
      ? { path: file, name, problem: IGNORED_NOTE }
      : memberFor(name, entry, inherited, (written) => {
          const path = tree.file(resolvePath(written, parentOf(file)) ?? '');
          return path && textOf(tree.content(path));
        }),
  );
  return [...files, ...others];
}
