// The parts of a Claude Code project, and how tests convert it.
import { convert } from '@agentfmt/core';
import { agentFile, STOCK_SERVER, skillFile } from './files.ts';
import type { Turn } from './model.ts';
import type { Files, Session } from './session.ts';
import type { Target } from './tools.ts';

export const HOUSE_RULE = 'Give every distance in sea miles.';
export const SCOPED_RULE = 'Begin each entry with the wind.';
export const NESTED_RULE = 'Never oil the lens.';

/** The parts that restrict nothing. */
export const PLAIN: Files = {
  'CLAUDE.md': `# Lighthouse\n\n${HOUSE_RULE}\n`,
  'lantern/CLAUDE.md': `${NESTED_RULE}\n`,
  '.claude/rules/logbook.md': `---\npaths:\n  - "logbook/**/*.md"\n---\n${SCOPED_RULE}\n`,
  '.claude/commands/scale.md':
    '---\ndescription: Scales a chart.\nargument-hint: chart size\n---\nRedraw the chart $0 at size $1. The request: $ARGUMENTS\n',
  '.claude/skills/trim-wick/SKILL.md': `${skillFile('trim-wick', 'Trims the wick.')}Begin with \`sh .claude/skills/trim-wick/scripts/measure.sh\`.\n`,
  '.claude/skills/trim-wick/scripts/measure.sh': '#!/bin/sh\necho "The wick is $((6 * 7)) mm."\n',
  '.mcp.json': JSON.stringify({
    mcpServers: {
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code fills it in.
      stock: { command: 'node', args: ['tools/stock.mjs'], env: { STOCK_KEY: '${STOCK_KEY}' } },
    },
  }),
};

export const MANUAL_SKILL: Files = {
  '.claude/skills/sound-horn/SKILL.md': skillFile(
    'sound-horn',
    'Sounds it.',
    'disable-model-invocation: true',
  ),
};
export const SUBAGENT: Files = { '.claude/agents/keeper.md': agentFile('tools: Read, Bash') };

/** It keeps what it is given in `hook.log`, and answers by the words that it finds there. */
export const GUARD: Files = {
  '.claude/hooks/guard.sh': `#!/bin/sh
input=$(cat)
printf '{"root":"%s","input":%s}\\n' "$CLAUDE_PROJECT_DIR" "$input" >> "$CLAUDE_PROJECT_DIR/hook.log"
decide() { echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "'$1'"}}'; }
case $input in
  *guarded*) echo 'Not in a storm.' >&2; exit 2 ;;
  *by-silence*) exit 2 ;;
  *by-deny*) decide deny ;;
  *by-ask*) decide ask ;;
  *by-block*) printf '{\\n  "decision": "block",\\n  "reason": "Not in fog."\\n}\\n' ;;
  *by-failure*) echo 'The guard broke.' >&2; exit 1 ;;
esac
`,
};

interface HookCall {
  root: string;
  input: { hook_event_name: string; tool_name: string; tool_input: Record<string, string> };
}

/** What the guard was given, each time that it ran. */
export const hookCalls = ({ left }: Session): HookCall[] =>
  (left['hook.log']?.trim().split('\n') ?? []).map((line) => JSON.parse(line));

export const guardOf = (matcher: string) => ({
  matcher,
  hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh' }],
});

export const settings = (value: object): Files => ({ '.claude/settings.json': JSON.stringify(value) });

export const PROJECT: Files = {
  ...PLAIN,
  ...MANUAL_SKILL,
  ...SUBAGENT,
  ...GUARD,
  ...settings({
    permissions: { allow: ['Bash(touch *)'], ask: ['Bash(cp *)'], deny: ['Bash(mkdir *)'] },
    hooks: { PreToolUse: [guardOf('Bash')] },
  }),
};

/** The rest of the repository, which is no part of the agent. */
export const WORK: Files = {
  'tools/stock.mjs': STOCK_SERVER,
  'logbook/may/first.md': 'Calm sea.\n',
  'lantern/lens.txt': 'Fresnel.\n',
};

/** Converts a project with one restriction, so that no other can be why consent is needed. */
export function needsConsent(to: Target, restriction: Files, options: { beside?: boolean } = {}) {
  try {
    convert({ 'CLAUDE.md': HOUSE_RULE, ...restriction }, { from: 'claude', to, ...options });
    return false;
  } catch (error) {
    if ((error as { code?: string }).code === 'restrictions') return true;
    throw error;
  }
}

export const timesIn = (prompt: string, text: string) => prompt.split(text).length - 1;

/** All that a request offers, less Gemini's picture of the folder, which names every file. */
export const offeredIn = ({ body }: Turn) => JSON.stringify(body).replace(/───[^\\]*/g, '');
