import type { HookPlace } from '../../kit/index.ts';

/** Copilot takes hooks in Claude Code's shape, and in one of its own whose input has other keys. */
export const HOOKS: HookPlace = {
  file: '.github/hooks/as-claude.json',
  fields: { version: 1 },
  flatEvents: /^[a-z]/,
  dialects: [
    {
      id: 'copilot-claude',
      cannotBlock: ['UserPromptSubmit'],
      argumentNames: {
        file_path: 'path',
        content: 'file_text',
        old_string: 'old_str',
        new_string: 'new_str',
      },
      // With a GPT model, an edit comes as the text of a patch.
      sameInput: /^(Bash|Read)$/,
      mcp: ['', '-'],
      adapter: { file: '.github/hooks/as-claude.sh', root: '$CLAUDE_PROJECT_DIR', needsJson: true },
    },
    {
      id: 'copilot',
      events: {
        PreToolUse: 'preToolUse',
        PostToolUse: 'postToolUse',
        UserPromptSubmit: 'userPromptSubmitted',
        Stop: 'agentStop',
        SessionStart: 'sessionStart',
        SessionEnd: 'sessionEnd',
        SubagentStop: 'subagentStop',
        errorOccurred: 'errorOccurred',
      },
      cannotBlock: ['UserPromptSubmit'],
      tools: { Bash: 'bash', Write: 'create', Edit: 'edit', Read: 'view' },
      sameInput: /^$/,
      mcp: ['', '-'],
      commandKey: 'bash',
      timeout: ['timeoutSec', 1],
    },
  ],
};
