#!/bin/sh
# agentfmt hook adapter, version 1. Arguments: an event, and a command that was written for Claude Code.
cd "$(dirname "$0")/../.." || exit 2
export CLAUDE_PROJECT_DIR="$PWD"
escaped() { tr -d '\000-\010\013-\037' | tr '\t' ' ' | sed 's/[\\"]/\\&/g; s/$/\\n/' | tr -d '\n'; }
errors=$(mktemp) || exit 2
trap 'rm -f "$errors"' EXIT
answer=$(sed '
  s/\([{,] *\)"path":/\1"file_path":/
  s/\([{,] *\)"file_text":/\1"content":/
  s/\([{,] *\)"old_str":/\1"old_string":/
  s/\([{,] *\)"new_str":/\1"new_string":/
  s|"file_path": *"\([^/]\)|"file_path":"'"$(printf %s "$PWD" | sed 's/[\|&]/\\&/g')"'/\1|
' | "$(command -v bash || echo sh)" -c "$2" 2>"$errors")
status=$?
case $1 in PreToolUse | UserPromptSubmit)
  blocks='"permissionDecision":"(deny|ask|defer)"|"decision":"(block|deny)"|"continue":false'
  if printf %s "$answer" | tr -d ' \t\r\n' | grep -Eq "$blocks"; then status=2; fi
esac
cat "$errors" >&2
if [ "$1:$status" = PreToolUse:2 ]; then
  why=$(printf 'A hook blocked this. %s %s\n' "$(cat "$errors")" "$answer" | escaped)
  printf '{"decision":"deny","reason":"%s","permissionDecision":"deny","permissionDecisionReason":"%s"}' "$why" "$why"
fi
if [ "$status" = 2 ]; then
  printf 'A hook blocked this. %s\n' "$answer" >&2
  exit 2
fi
[ "$status" = 0 ] || exit 0
case $1:$answer in *:'{'* | *:) ;; SessionStart:* | UserPromptSubmit:*)
  text=$(printf '%s\n' "$answer" | escaped)
  answer="{\"additionalContext\":\"$text\",\"hookSpecificOutput\":{\"additionalContext\":\"$text\"}}"
esac
printf %s "$answer"
