! grep -qf "$CLAUDE_PLUGIN_ROOT/lib/words.txt" || exit 2
