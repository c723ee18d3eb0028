#!/bin/sh
# agentfmt hook adapter, version 1. Arguments: an event, and a command that was written for Claude Code.
cd "$(dirname "$0")/../.." || exit 2
export CLAUDE_PROJECT_DIR="$PWD"
escaped() { tr -d '\000-\010\013-\037' | tr '\t' ' ' | sed 's/[\\"]/\\&/g; s/$/\\n/' | tr -d '\n'; }
errors=$(mktemp) || exit 2
trap 'rm -f "$errors"' EXIT
answer=$(sed '
  s/"tool_name": *"run_shell_command"/"tool_name":"Bash"/g
  s/"tool_name": *"write_file"/"tool_name":"Write"/g
  s/"tool_name": *"replace"/"tool_name":"Edit"/g
  s/"tool_name": *"read_file"/"tool_name":"Read"/g
  s/"tool_name": *"grep_search"/"tool_name":"Grep"/g
  s/"tool_name": *"glob"/"tool_name":"Glob"/g
  s/"tool_name": *"web_fetch"/"tool_name":"WebFetch"/g
  s/"tool_name": *"google_web_search"/"tool_name":"WebSearch"/g
  s/"hook_event_name": *"BeforeTool"/"hook_event_name":"PreToolUse"/g
  s/"hook_event_name": *"AfterTool"/"hook_event_name":"PostToolUse"/g
  s/"hook_event_name": *"BeforeAgent"/"hook_event_name":"UserPromptSubmit"/g
  s/"hook_event_name": *"AfterAgent"/"hook_event_name":"Stop"/g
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
