// Runs a hook that was made for Claude Code in another app. Its text is a stored format: a folder is read by it.
import { eventsOf, type HookDialect } from './hook-dialect.ts';

/** Gemini fills variables into a command's text, whatever quotes they are in. Empty quotes after the `$` hide them. */
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''").replace(/\$(?=[\w{])/g, "$$''")}'`;

const unquoted = (word: string): string =>
  word
    .slice(1, -1)
    .replace(/\$''(?=[\w{])/g, '$$')
    .replaceAll("'\\''", "'");

/** Without braces, Gemini would paste in a path that has quotes of its own. */
const braced = (root: string): string => root.replace(/^\$(\w+)$/, (_, name) => `\${${name}}`);

const DECIDES = `case $1 in PreToolUse | UserPromptSubmit)
  blocks='"permissionDecision":"(deny|ask|defer)"|"decision":"(block|deny)"|"continue":false'
  if printf %s "$answer" | tr -d ' \\t\\r\\n' | grep -Eq "$blocks"; then status=2; fi
esac`;

/** Of all the ways to block, only status 2 with a plain sentence works in every app, so each other way becomes that. */
const BLOCKS = `if [ "$status" = 2 ]; then
  printf 'A hook blocked this. %s\\n' "$answer" >&2
  exit 2
fi`;

const JSON_HELPERS = `escaped() { tr -d '\\000-\\010\\013-\\037' | tr '\\t' ' ' | sed 's/[\\\\"]/\\\\&/g; s/$/\\\\n/' | tr -d '\\n'; }
errors=$(mktemp) || exit 2
trap 'rm -f "$errors"' EXIT`;

/** Copilot tells its model why a tool was blocked only from JSON, and Gemini obeys JSON over the status. */
const JSON_REASON = `cat "$errors" >&2
if [ "$1:$status" = PreToolUse:2 ]; then
  why=$(printf 'A hook blocked this. %s %s\\n' "$(cat "$errors")" "$answer" | escaped)
  printf '{"decision":"deny","reason":"%s","permissionDecision":"deny","permissionDecisionReason":"%s"}' "$why" "$why"
fi`;

/** Claude Code gives the model what these hooks print, even where it is not JSON. */
const PLAIN_TEXT = `case $1:$answer in *:'{'* | *:) ;; SessionStart:* | UserPromptSubmit:*)
  text=$(printf '%s\\n' "$answer" | escaped)
  answer="{\\"additionalContext\\":\\"$text\\",\\"hookSpecificOutput\\":{\\"additionalContext\\":\\"$text\\"}}"
esac`;

/** Claude Code gives a hook the whole path of a file. */
const WHOLE_PATH = `s|"file_path": *"\\([^/]\\)|"file_path":"'"$(printf %s "$PWD" | sed 's/[\\|&]/\\\\&/g')"'/\\1|`;

export function adapterText(dialect: HookDialect): string {
  const { tools = {}, argumentNames = {}, adapter } = dialect;
  if (adapter && 'text' in adapter) return adapter.text;
  const values = (key: string, names: Readonly<Record<string, string>>): string[] =>
    Object.entries(names).flatMap(([usual, own]) =>
      own === usual ? [] : `s/"${key}": *"${own}"/"${key}":"${usual}"/g`,
    );
  const edits = [
    ...values('tool_name', tools),
    ...values('hook_event_name', eventsOf(dialect)),
    ...Object.entries(argumentNames).map(([usual, own]) => `s/\\([{,] *\\)"${own}":/\\1"${usual}":/`),
  ];
  const input = edits.length > 0 ? `sed '\n  ${[...edits, WHOLE_PATH].join('\n  ')}\n' | ` : '';
  const forJson = (text: string, end = '\n'): string => (adapter?.needsJson ? text + end : '');
  return `#!/bin/sh
# agentfmt hook adapter, version 1. Arguments: an event, and a command that was written for Claude Code.
cd "$(dirname "$0")/../.." || exit 2
export CLAUDE_PROJECT_DIR="$PWD"
${forJson(JSON_HELPERS)}answer=$(${input}"$(command -v bash || echo sh)" -c "$2"${forJson(' 2>"$errors"', '')})
status=$?
${DECIDES}
${forJson(JSON_REASON)}${BLOCKS}
[ "$status" = 0 ] || exit 0
${forJson(PLAIN_TEXT)}printf %s "$answer"
`;
}

/** What comes before the command that is handed to the script. Empty where there is no script. */
const startOf = ({ adapter }: HookDialect, event: string): string =>
  adapter && 'root' in adapter ? `sh "${braced(adapter.root)}/${adapter.file}" ${event} ` : '';

export const wrap = (dialect: HookDialect, event: string, command: string): string =>
  startOf(dialect, event) ? startOf(dialect, event) + quoted(command) : command;

/** The command that `wrap` was given, if it made this one. */
export function unwrap(dialect: HookDialect, event: string, command: string): string | undefined {
  const { length } = startOf(dialect, event);
  const inner = length > 0 ? unquoted(command.slice(length)) : command;
  return dialect.adapter && wrap(dialect, event, inner) === command ? inner : undefined;
}
