#!/bin/sh
# agentfmt hook adapter, version 1. Arguments: an event, and a command that was written for Claude Code.
cd "$(dirname "$0")/../.." || exit 2
export CLAUDE_PROJECT_DIR="$PWD"
answer=$("$(command -v bash || echo sh)" -c "$2")
status=$?
case $1 in PreToolUse | UserPromptSubmit)
  blocks='"permissionDecision":"(deny|ask|defer)"|"decision":"(block|deny)"|"continue":false'
  if printf %s "$answer" | tr -d ' \t\r\n' | grep -Eq "$blocks"; then status=2; fi
esac
if [ "$status" = 2 ]; then
  printf 'A hook blocked this. %s\n' "$answer" >&2
  exit 2
fi
[ "$status" = 0 ] || exit 0
printf %s "$answer"
