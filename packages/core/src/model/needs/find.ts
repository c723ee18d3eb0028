// What a text needs from its app. Each is a guess from its words, so each errs toward saying so.
import type { Ability } from './offers.ts';
import { shellLines } from './shell-lines.ts';

/** A command whose output its app puts into a skill before the model sees it. */
export const INLINE_SHELL = /!(?:(?<!\S!)`[^`\n]{1,500}`|(?<=^[ \t]{0,8}```!))/m;

const distinct = (found: Iterable<string> | null): string[] => [...new Set(found)];

/** The first group of each match. */
export const namesAt = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, name = '']) => name);

const withoutBlocks = (text: string): string =>
  text
    .split(/^[ \t]{0,8}```/m)
    .filter((_, index) => index % 2 === 0)
    .join('');

/** The commands of a text that shows no script, function or awk program, each of which has arguments of its own. */
const looseCommands = (text: string): string[] =>
  /#!\/|\(\) ?\{|\b(function|awk)\b/.test(text) ? [] : shellLines(text);

/**
 * `$0` and the like, in order. Before a digit or a unit they are a price. In a code block they count only where the text
 * `isHinted` to take some.
 */
export const numberedArguments = (text: string, isHinted: boolean): string[] =>
  distinct(
    [withoutBlocks(text), ...(isHinted ? looseCommands(text) : [])]
      .join('\n')
      .match(/\$ARGUMENTS\[\d\]|(?<![\w$\\])\$\d(?![\w%+/-]|[.,]\d| (?:per|a|million|billion)\b)/g),
  ).sort();

/** Whether it names a file with `@`, which its app then puts into the text. */
export const includesFiles = (text: string): boolean =>
  /(?<!\S)@(\$[A\d]|[\w./-]{1,200}\.(md|json|ya?ml|toml|txt|[jt]sx?|py)\b)/.test(withoutBlocks(text));

/** Whether it names a document by a path that climbs out of its own folder. */
export const climbsOut = (text: string): boolean =>
  text.includes('../') && /(\]\(|`|#file:)\.\.\/[^\s`()]{1,200}\.md\b/.test(withoutBlocks(text));

/** Whether it sends its model to a document of the project in which it lay. */
export const namesProjectFiles = (text: string): boolean =>
  climbsOut(text) ||
  (text.includes('.instructions.md') && /\b(read|follow)\b[^\n]{0,80}[\w-]\.instructions\.md\b/i.test(text));

/** A text has one or two. The limit keeps the search for them all short. */
const MAX_ALIASES = 8;

/** The variables that a text sets to the value of another, as in `ROOT="${CLAUDE_PLUGIN_ROOT}"`. */
const aliasesOf = (variable: string, text: string): string[] =>
  distinct(
    namesAt(
      text,
      new RegExp(`\\b(\\w{1,60})="?\\$\\{?${variable}(?::-[^}\\n]{0,200})?\\}?"?(?![^\\s;\`])`, 'g'),
    ),
  ).slice(0, MAX_ALIASES);

/** The paths after a variable such as `${CLAUDE_PLUGIN_ROOT}`, by any of its names. One that stands alone gives an empty path. */
export function pathsAfter(variable: string, text: string): string[] {
  if (!text.includes(variable)) return [];
  const names = [variable, ...aliasesOf(variable, text)].join('|');
  return distinct(
    namesAt(text, new RegExp(`\\$\\{?(?:${names})\\b\\}?["']?(?:/([\\w./-]{0,200}[\\w-]))?`, 'g')),
  );
}

/** In a guide to writing plugins, variables and the names of tools are examples. */
export const teachesPlugins = (text: string): boolean =>
  /\b(plugin|hooks|marketplace)\.json\b|\.mcp\.json\b.{0,200}\bplugin\b/.test(text);

const TOOL_NAMES: Readonly<Record<Ability, RegExp>> = {
  'web-search': /\bWebSearch\b/g,
  'web-fetch': /\bWebFetch\b/g,
  ask: /\bAskUserQuestion\b/g,
  todo: /\b(TodoWrite|TaskCreate|TaskUpdate)\b/g,
  delegate: /\b(Task|Agent)(?=[`*]{0,2} tool\b)|\bsubagent_type\b|\b[Ss]ub-?agents?\b/g,
  skill: /\b(Skill|SlashCommand)(?=[`*]{0,2} tool\b|\()/g,
  notebook: /\bNotebookEdit\b/g,
  home: /(?<![\w/])(~|\$HOME)\/(?!\.\w{1,20}\/(skills|plugins)\b)(?=[\w.])/g,
};

/** The first name by which a text asks for each of `abilities`. */
export const toolsNamed = (text: string, abilities: readonly Ability[]): [Ability, string][] =>
  abilities.flatMap((ability): [Ability, string][] => {
    const [name] = text.match(TOOL_NAMES[ability]) ?? [];
    return name ? [[ability, name]] : [];
  });

/** Whether it starts subagents on several models, as for a second opinion. */
export const asksOtherModels = (text: string): boolean =>
  text.includes('subagent_type') &&
  distinct(namesAt(text, /\bmodel"? ?[=:] ?["'](opus|sonnet|haiku)\b/g)).length > 1;

/** Whether a line only gives an example, or says that what it names may be missing. */
export const isOptional = (line: string): boolean =>
  /\b((un)?available|installed|connected|configured|optional(ly)?|example|(not|never) (load|invoke|call|use))\b|\be\.g\./i.test(
    line,
  );

/** The servers whose tools a text names, other than to forbid them. A plugin's own have `plugin_NAME_` before them. */
export const serversNamed = (text: string): string[] =>
  distinct(
    Array.from(
      text.matchAll(
        /\bmcp__(?<!(?:not|n't|never)\*{0,2} (?:use|call) (?:the )?`?mcp__)(?:plugin_[a-z\d-]{1,60}_)?([\w-]{1,80}?)__[\w*]/gi,
      ),
      ([, id = '']) => id,
    ),
  ).filter((id) => !/^(my|your|example|server|name|xxx)/i.test(id));

/** The servers that a text orders its model to use in plain words, as in "use the Tides MCP server" or "`get_tide` (Tides MCP)". */
export const serversInWords = (text: string): string[] =>
  distinct(
    text
      .split('\n')
      .filter((line) => line.includes(' MCP') && !isOptional(line))
      .flatMap((line) =>
        namesAt(
          line,
          /(?:\b(?:[Uu]s(?:es?|ing)|[Cc]all|[Qq]uery|[Rr]equires|[Vv]ia|[Tt]hrough) (?:the )?(?:official )?|\w` \()\*{0,2}([A-Z][A-Za-z\d]{2,30})(?:'s)? MCP\b(?! (?:SDK|[Ii]nspector))/g,
        ),
      )
      .map((name) => name.toLowerCase()),
  );

/** Within one line, and so within a bounded stretch. */
const verbOn = (verbs: string, things: string): RegExp =>
  new RegExp(
    `\\b(${verbs})\\b[^\\n]{0,60}?(\\b(${things})\\b|\\w\\.(md|json|ya?ml|csv|txt|html|[jt]s|py)\\b)`,
    'i',
  );

const THINGS =
  'files?|folders?|director(y|ies)|code(base)?|repo(sitory)?|diff|tests?|project|documents?|spreadsheets?';

/** Whoever works on code reads and changes files, whether or not the text says so. */
const ON_CODE = /\b(code(base)?s?|coding|repositor(y|ies)|git|refactor\w*)\b/i;

/** Whoever is told how to edit has files to edit. */
const ON_FILES = /\b(before editing|(owned|assigned|changed) files|files changed|revert edits)\b/i;

/** What is published is looked up on the web, whether or not the text says so. */
const ON_SOURCES =
  /\b((official|primary|authoritative)[ -](sources?|doc(s|umentation)|records)|fact-check\w*|look\w{0,3} up online)\b|\b(fetch|visit|browse)\b[^\n]{0,60}(https?:|\b(URL|website|web page)s?\b)/i;

const KINDS = /* @__PURE__ */ (() => ({
  read: [
    ON_CODE,
    ON_FILES,
    /\b(Read|Grep|Glob)[`*]{0,2} tool/,
    verbOn('read|review|analy[sz]e|search|scan|open|load|inspect|examine|check|sort', THINGS),
  ],
  edit: [
    ON_CODE,
    ON_FILES,
    /\b(Write|Edit)[`*]{0,2} tool/,
    verbOn('write|edit|create|save|update|fix|modify|refactor|implement|append|move', THINGS),
  ],
  shell: [
    /^[ \t]{0,8}```(bash|sh|shell|zsh|console)\b|\bBash\b|\b(run|execute)\b[^\n]{0,30}(`|scripts?\b|tests\b)/im,
    INLINE_SHELL,
    /\b(git|commits?|npm|pnpm|pytest|linter|linting)\b/i,
  ],
  web: [/\bWeb(Search|Fetch)\b|\b(web search|search the web|search online)\b/i, ON_SOURCES],
}))();

export type ToolKind = keyof typeof KINDS;

/** The kinds of tool that any of the texts has its model use. */
export const kindsUsed = (texts: readonly string[]): ToolKind[] =>
  (Object.keys(KINDS) as ToolKind[]).filter((kind) =>
    KINDS[kind].some((sign) => texts.some((text) => sign.test(text))),
  );
