import { plainKey } from '../../internal/frontmatter/keys.ts';
import { quote } from '../../internal/issues/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import type { AgentHook } from '../parts.ts';
import { type Approval, type Tool, unasked } from './permission.ts';
import { describeGain, type Restriction } from './restrictions.ts';
import { allowsEveryTool } from './tool-lists.ts';
import { parseTools } from './tool-names.ts';

// Coding tools share many settings by convention. Here is what each means for privilege, whoever wrote it.

/** Keys that sound like a limit on what an agent may do. `permission` and `denyList` do, and `toolchain` does not. */
const SOUNDS_RESTRICTING =
  /tools?(list|access|policy|config|groups)?$|permission|^(dis)?allow|^den(y|ied)|^(block|black|white)(ed|list)|^forbid|^restrict|sandbox|readonly|^approv|^disabled?$|^disablemodel|isolation/;

/** Hook events that come after the fact or beside it. Any other may block a tool or a prompt. */
const HARMLESS_EVENTS =
  /^(Session(Start|End)|Post[A-Z]\w+|(Subagent)?Stop\w*|SubagentStart|Notification|PreCompact|Setup|TeammateIdle|Task(Created|Completed))$/;

/** Whether a setting is `true`, `yes`, `on` or `1`. */
export const isYes = (value: unknown): boolean => /^(true|yes|on|1)$/i.test(String(value).trim());

/** Whether a setting is `false`, `no`, `off` or `0`. */
export const isNo = (value: unknown): boolean => /^(false|no|off|0)$/i.test(String(value).trim());

const canBlock = (event: string): boolean => !HARMLESS_EVENTS.test(event);

/** Whether a hook can block a tool or a prompt. */
export const isGuard = ({ event, cannotBlock }: AgentHook): boolean => canBlock(event) && !cannotBlock;

export const isPromptEvent = (event: string): boolean => event.startsWith('UserPrompt');

/** `hooks` maps events to what runs on them. One of another shape is not understood, so it counts. */
function guardsIn(hooks: unknown): Restriction | undefined {
  if (hooks === null || hooks === undefined) return undefined;
  const events = isFields(hooks) ? Object.keys(hooks).filter(canBlock) : ['unknown'];
  if (events.length === 0) return undefined;
  return { kind: 'hooks', setting: hooks, ...(events.every(isPromptEvent) && { isForPrompts: true }) };
}

/** The restriction for a setting that may be a limit. Any change to it counts as a gain. */
export const notUnderstood = (key: string, setting: unknown): Restriction => ({
  kind: 'other',
  could: `do whatever ${quote(key)} may forbid, which was not understood`,
  setting,
  isUnknown: true,
});

function modeRestriction(key: string, mode: unknown): Restriction | undefined {
  const name = plainKey(String(mode));
  if (name === 'plan') return { kind: 'read-only' };
  if (name === 'dontask') return { kind: 'other', could: 'use tools that were not approved in advance' };
  return /^(default|manual|acceptedits|auto|bypasspermissions|null|)$/.test(name)
    ? undefined
    : notUnderstood(key, mode);
}

/** The approval that a permission mode is, if it is one. */
export function approvalOfMode(mode: unknown): Approval | undefined {
  const name = plainKey(String(mode));
  if (!/^(acceptedits|auto|bypasspermissions)$/.test(name)) return undefined;
  // In `auto`, a second model still judges each call.
  const tools: Tool[] =
    name === 'acceptedits' ? ['edit'] : name === 'auto' ? ['edit', 'shell', 'web', 'mcp'] : ['*'];
  return { could: 'act without asking', permissions: unasked(tools.map((tool) => ({ tool }))) };
}

/** The restriction that one setting of an agent is, if it is or looks like one. */
export function restrictionIn(key: string, setting: unknown): Restriction | undefined {
  const name = plainKey(key);
  if (name === 'hooks') return guardsIn(setting);
  if (name === 'permissionmode') return modeRestriction(key, setting);
  if (/^(enabled|active)$/.test(name) && isNo(setting)) return { kind: 'switched-off' };
  if (!SOUNDS_RESTRICTING.test(name)) return undefined;
  const tools = /^((dis)?allowed)?tools$/.test(name) ? parseTools(setting) : undefined;
  if (tools && name === 'disallowedtools')
    return tools.length > 0 ? { kind: 'denied-tools', tools } : undefined;
  if (tools) return allowsEveryTool(tools) ? undefined : { kind: 'tools', tools };
  // Switching a restriction off restricts nothing, but `allowShell: false` does.
  if (setting === null || (isNo(setting) && /^(disable|readonly|sandbox|isolation|restrict)/.test(name)))
    return undefined;
  if (name === 'readonly' && isYes(setting)) return { kind: 'read-only' };
  if (name === 'disablemodelinvocation') return { kind: 'manual-only' };
  if (name === 'isolation')
    return { kind: 'other', could: 'work on your own files, and not on a copy', setting };
  return notUnderstood(key, setting);
}

/** Likewise for a skill or a command. There `allowed-tools` approves tools in advance, and restricts nothing. */
export function skillRestrictionIn(key: string, setting: unknown, header: Fields): Restriction | undefined {
  const name = plainKey(key);
  if (name === 'paths' && setting)
    return { kind: 'other', could: 'be used beyond the files that its paths name', setting };
  if (name === 'agent' && header.context === 'fork' && setting !== 'general-purpose')
    return { kind: 'other', could: `use more tools than the agent ${quote(String(setting))} has`, setting };
  // No app reads `tools` in a skill.
  return /^(allowed)?tools$/.test(name) ? undefined : restrictionIn(key, setting);
}

/** The restriction in a setting that is not its app's own: it can only be found again as it was written. */
export function foreignRestrictionIn(key: string, setting: unknown): Restriction | undefined {
  const found = restrictionIn(key, setting);
  if (!found) return undefined;
  const isUnknown = found.kind === 'other' && found.isUnknown;
  return {
    kind: 'other',
    could: describeGain(found),
    setting: [key, setting],
    ...(isUnknown && { isUnknown }),
  };
}
