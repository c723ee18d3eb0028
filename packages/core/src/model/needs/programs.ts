// The outside programs that a text or a script runs. A name counts on two signs, since one alone is often an example.
import { namesAt } from './find.ts';
import { neededLines } from './shell-lines.ts';
import { signInsOf } from './sign-ins.ts';

/** The shell's words, and what comes with any system. */
const BUILT_IN =
  'alias awk base64 basename bash bc break case cat cd chmod chown cmp comm command continue cp curl cut dash date dd declare df diff dirname do done du echo elif else env esac eval exec exit export false fi file find for function getconf git grep gzip head hostname id if kill less ln local ls lsof mkdir mktemp mv nano netstat nohup open osascript pbcopy pgrep pkill printenv printf ps pwd read readlink readonly realpath return rm rsync run scp sed seq set sh shift sleep sort source ssh stat strings sudo tail tar tee test then time timeout top touch tr trap true type uname uniq unset until unzip uptime vi vim wait wc wget which while xargs xdg-open zip zsh';

/** They install or build the project that the agent works on, which has its own. */
const OF_PROJECTS =
  'apt apt-get black brew bun bundle bunx cargo cmake composer deno dnf dotnet eslint gem go gradle java jest make mvn mypy node npm npx php pip pip3 pipx pnpm poetry prettier pytest python python3 ruby ruff rustup tsc uv vitest winget yarn yum';

/** They stand for any program, in an example. */
const MADE_UP = 'app cli cmd foo my-cli myapp mycli mytool tool';

const ASSUMED = /* @__PURE__ */ (() => new Set(`${BUILT_IN} ${OF_PROJECTS} ${MADE_UP}`.split(' ')))();

/** Helpers that are never a project's own, nor on every system. One call is enough. */
const WELL_KNOWN =
  /(?:^|\$\(|&& |\| |-exec )(jq|yq|rg|ffmpeg|ffprobe|pandoc|magick|pdftotext|yt-dlp|sqlite3) /g;

/** A tool that is fetched as it is run, and so is not the project's either. */
const FETCHED = {
  node: /^npx (-y |--yes |\S+@(latest|\d))/,
  uv: /^(uvx |uv run .{0,200}(--with|--script|CLAUDE_))/,
};

const INTERPRETERS: Readonly<Record<string, string>> = {
  py: 'python3',
  js: 'node',
  mjs: 'node',
  cjs: 'node',
  rb: 'ruby',
  php: 'php',
  ps1: 'pwsh',
};

/** A name at the start of a command. */
const COMMAND = /(?:^|\$\(|&& |\| )([a-z][a-z\d-]{1,30})(?: (?![=:(|{])|$)/g;

/** An order in prose to run it as it is. */
const ORDERED = /\b[Rr]un `([a-z][a-z\d-]{1,30})`/g;

/** One that a text looks for and also speaks of counts, though no block runs it. */
const LOOKED_FOR = /\bcommand -v ([a-z][a-z\d-]{1,30})(?![\w./-])/g;
/** A look at a program that a block stops without, or that a text is told to start with. Git runs `git-name` as `git name`. */
const CHECKED =
  /^if ! command -v ([a-z][a-z\d-]{1,30}) .{0,200}\bexit [1-9]|^(git [a-z][a-z-]{1,30}|[a-z][a-z\d-]{1,30}) --version\b/;
const RUN_IN_PROSE = /\b[Rr]un `([^`\n]{1,60} --version)`/g;
const QUOTED = /`([a-z][a-z\d-]{1,30})`/g;

/** A look at whether a program is there, or leave to run it. */
const EXPECTED = /(?:\b(?:command -v|which) |\bBash\()([a-z][a-z\d-]{1,30})(?![\w./-])/g;

const FUNCTION = /^[ \t]{0,8}(?:function )?([\w-]{1,40}) ?(?:\(\)|\{$)/gm;

/** A call with an option, whose output a script goes on to use. */
const CAPTURED = /="?\$\(([a-z][a-z\d-]{1,30})(?: [a-z]{1,20}){0,2} --?[a-z]/g;

const REPORTED =
  /\b(?:FAIL|ERROR|[Ee]rror):? +['`]?([a-z][\w-]{1,30})['`]? (?:not found|is not installed|is required)/g;

/** So many different commands make a program what the text is about. */
const MANY = 3;

/** The language of a code block. */
const LANGUAGE = /^[ \t]{0,20}`{3,9}(\w{1,30})/gm;
const SHELL = /^((ba|z)?sh|shell)$/i;

/** What a command prints, or what the model is to write. */
const OUTPUT = /^(json|text|txt|markdown|md|mermaid|dot)$/i;

/** A text whose blocks are mostly other code teaches by example, and its commands are examples too. */
function isGuide(text: string): boolean {
  const languages = namesAt(text, LANGUAGE).filter((name) => !OUTPUT.test(name));
  return languages.filter((name) => SHELL.test(name)).length * 3 <= languages.length && languages.length > 2;
}

/** The words of a text's frontmatter, which says what it is about. */
const topicsOf = (text: string): Set<string> =>
  new Set(
    text
      .slice(0, text.startsWith('---') ? Math.max(text.indexOf('\n---'), 0) : 0)
      .toLowerCase()
      .match(/[a-z\d]+/g),
  );

/** The programs that some lines of shell call often, or that the text around them expects. */
function programsIn(lines: readonly string[], text: string): string[] {
  const calls = new Map<string, number>();
  for (const line of new Set(lines))
    for (const [, name = ''] of line.matchAll(COMMAND))
      if (!ASSUMED.has(name)) calls.set(name, (calls.get(name) ?? 0) + 1);
  if (calls.size === 0) return [];
  const [expected, functions] = [
    new Set([...namesAt(text, EXPECTED), ...namesAt(text, ORDERED)]),
    new Set(namesAt(text, FUNCTION)),
  ];
  const topics = isGuide(text) ? topicsOf(text) : undefined;
  const isMeant = (name: string): boolean => !topics || name.split('-').every((word) => topics.has(word));
  return [...calls].flatMap(([name, count]) =>
    ((count >= MANY && isMeant(name)) || expected.has(name)) && !functions.has(name) ? name : [],
  );
}

export function programsOfText(text: string): string[] {
  const lines = neededLines(text);
  // In prose, a command counts only beside a block that runs the same program.
  const started = new Set(lines.map((line) => line.split(' ', 1)[0]));
  const inProse = Array.from(lines.length > 0 ? text.matchAll(/`([a-z][^`\n]{3,200})`/g) : [])
    .map(([, line = '']) => line)
    .filter((line) => started.has(line.split(' ', 1)[0]));
  const plain = isGuide(text) ? [] : lines;
  const looked = namesAt(text, LOOKED_FOR).filter((name) => !ASSUMED.has(name));
  const quoted = new Set(looked.length > 0 ? namesAt(text, QUOTED) : []);
  return [
    ...programsIn([...lines, ...inProse], text),
    ...plain.flatMap((line) => namesAt(line, WELL_KNOWN)),
    ...Object.entries(FETCHED).flatMap(([name, call]) => (plain.some((line) => call.test(line)) ? name : [])),
    ...looked.filter((name) => quoted.has(name)),
    ...[...plain, ...namesAt(text, RUN_IN_PROSE)].flatMap((line) => {
      const [, one, other] = CHECKED.exec(line) ?? [];
      const name = one ?? other?.replace(' ', '-');
      return name && !ASSUMED.has(name) ? name : [];
    }),
  ];
}

/** The programs that a text runs on someone's account. One command is enough, since none works without. */
export function accountsOfText(text: string): string[] {
  const commands = [...neededLines(text), ...(text.match(/`[a-z][^`\n]{3,200}`/g) ?? [])];
  const names = signInsOf(commands.join('\n'));
  return names.length > 0 && isGuide(text) ? names.filter((name) => topicsOf(text).has(name)) : names;
}

/** What runs a script, and for a shell script, the programs that it cannot do without. */
export function programsOfScript(name: string, text: string): string[] {
  const ending = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  if (Object.hasOwn(INTERPRETERS, ending)) return [INTERPRETERS[ending] ?? ''];
  const checks = text.matchAll(
    /\bif ! command -v ([a-z][\w-]{1,30})[^\n|]{0,40}\n(?:(?![ \t]{0,20}fi\b)[^\n]{0,200}\n){0,4}?[ \t]{0,20}exit [1-9]|\bcommand -v ([a-z][\w-]{1,30})[^\n|]{0,30}\|\| (?:\{\n(?:[^\n}]{0,200}\n){0,4}?)?[^\n]{0,160}?\b(?:exit [1-9]|return [1-9]\d|die\b)/g,
  );
  // A script that checks several reports each, and stops at its end.
  const reported = namesAt(text, REPORTED).filter((one) => text.includes(`command -v ${one}`));
  // One that it looks for first, or defines, may be missing.
  const spared = new Set([...namesAt(text, EXPECTED), ...namesAt(text, FUNCTION)]);
  const code = /^(ba|z)?sh$/.test(ending) ? text.replace(/^[ \t]{0,20}#.*/gm, '') : '';
  const captured = [...namesAt(code, CAPTURED), ...namesAt(code, WELL_KNOWN)].filter(
    (one) => !spared.has(one),
  );
  return [...Array.from(checks, ([, one, other]) => one ?? other ?? ''), ...reported, ...captured].filter(
    (one) => !ASSUMED.has(one),
  );
}
