// Between an app's hooks and the model's, which have Claude Code's names for events and tools.
import { type Fields, valueAt } from '../../internal/values/index.ts';
import type { AgentHook, Hook } from '../../model/parts.ts';
import { unwrap, wrap } from './adapter.ts';
import { eventsOf, type HookDialect } from './hook-dialect.ts';

const keyFor = (names: Readonly<Record<string, string>> = {}, value: string): string | undefined =>
  Object.keys(names).find((key) => names[key] === value);

const mapMatcher = (matcher: string | undefined, rename: (name: string) => string): Pick<Hook, 'matcher'> =>
  matcher === undefined ? {} : { matcher: matcher.replace(/[^|()^$]+/g, rename) };

export const isToolEvent = (event: string): boolean => /ToolUse|^PermissionRequest$/.test(event);

/** No other app has these tools, so a matcher may name them anywhere. */
const NEVER_CALLED = /^(MultiEdit|NotebookEdit|PowerShell)$/;

export const getsSameInput = ({ event, matcher = '*' }: Hook, { sameInput }: HookDialect): boolean =>
  !isToolEvent(event) ||
  (matcher.match(/[^|()^$]+/g) ?? ['*']).every((name) => sameInput.test(name) || NEVER_CALLED.test(name));

/** A hook as the model has it. `hasAdapter` says that the folder has our script, unchanged. */
export function readHook(own: Hook, dialect: HookDialect, hasAdapter: boolean): AgentHook {
  const { commandKey = 'command', timeout: [timeKey, perSecond] = ['timeout', 1], mcp } = dialect;
  const { [commandKey]: given = own.command, [timeKey]: time, type, ...rest } = own.settings ?? {};
  const event = keyFor(eventsOf(dialect), own.event) ?? own.event;
  const written = typeof given === 'string' ? given : undefined;
  const inner = hasAdapter && written ? unwrap(dialect, event, written) : undefined;
  const settings = {
    ...((!written || (type ?? 'command') !== 'command') && { type }),
    ...(Number(time) > 0 && { timeout: Number(time) / perSecond }),
    ...rest,
  };
  const server = mcp && new RegExp(`^${mcp[0]}([a-z\\d][\\w-]*?)${mcp[1]}(?=.)`, 'i');
  const hook = {
    event,
    ...mapMatcher(
      own.matcher,
      (name) => keyFor(dialect.tools, name) ?? (server ? name.replace(server, 'mcp__$1__') : name),
    ),
    ...(written && { command: inner ?? written }),
    ...(Object.keys(settings).length > 0 && { settings }),
    ...(dialect.cannotBlock?.includes(event) && { cannotBlock: true }),
  };
  const isSame = getsSameInput(hook, dialect);
  if (inner !== undefined) return { ...hook, isUnsure: !isSame };
  return dialect.isLikeClaude && isSame ? { ...hook, isUnsure: true } : { ...hook, speaks: dialect.id };
}

/** A hook as the app spells it. Undefined where it has no such event. With `isOwn`, it was written for this very app. */
export function spellHook(hook: Hook, dialect: HookDialect, isOwn: boolean): Hook | undefined {
  const { commandKey = 'command', timeout: [timeKey, perSecond] = ['timeout', 1], mcp } = dialect;
  const { timeout, ...rest } = hook.settings ?? {};
  const event = (valueAt(eventsOf(dialect), [hook.event]) as string | undefined) ?? (isOwn && hook.event);
  if (!event || (!isOwn && (hook.command === undefined || rest.type))) return undefined;
  const command = isOwn || hook.speaks ? hook.command : wrap(dialect, hook.event, hook.command ?? '');
  const rename = (name: string): string =>
    (valueAt(dialect.tools, [name]) as string | undefined) ??
    (mcp ? name.replace(/^mcp__(.+?)__/, `${mcp[0]}$1${mcp[1]}`) : name);
  const settings: Fields = {
    ...(commandKey !== 'command' && { [commandKey]: command }),
    ...(typeof timeout === 'number' && { [timeKey]: timeout * perSecond }),
    ...(isOwn && rest),
  };
  return {
    event,
    ...mapMatcher(hook.matcher, rename),
    ...(commandKey === 'command' && command !== undefined && { command }),
    settings,
  };
}
