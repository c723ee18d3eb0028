import { type Fields, isFields } from '../../internal/values/index.ts';
import { matchesWildcard, mayOverlap, mayWrap } from '../../kit/index.ts';

/** A tool or a wildcard, and `allow`, `ask` or `deny`, or a map of those by pattern. The last rule that matches wins. */
export type Rule = readonly [tool: string, setting: unknown];

/** From the strictest to the loosest. */
export const ACTIONS = ['deny', 'ask', 'allow'] as const;

export const isAction = (value: unknown): boolean => ACTIONS.some((action) => action === value);

/** An action, or a map of them by pattern. */
export const isSetting = (setting: unknown): boolean =>
  (isFields(setting) ? Object.values(setting) : [setting]).every(isAction);

/** Rules that guard every tool, and are none themselves. OpenCode asks by default. */
export const isGuard = (tool: string): boolean => tool === 'external_directory' || tool === 'doom_loop';

/** OpenCode's default, which a plain `read: allow` would override. */
export const READ_BUT_ASK_FOR_SECRETS = {
  '*': 'allow',
  '*.env': 'ask',
  '*.env.*': 'ask',
  '*.env.example': 'allow',
};

/** A draft keeps `permission` as a list, since the order of a map's keys would not survive an update. */
export function toRules(permission: unknown): Rule[] {
  if (permission === undefined || permission === null) return [];
  if (isFields(permission)) return Object.entries(permission);
  const isList =
    Array.isArray(permission) && permission.every((rule) => Array.isArray(rule) && rule.length === 2);
  return isList ? permission : [['*', permission]];
}

/** The rules of the older `tools` map, in which the editors share one switch, and then those of `permission`. */
export function rulesOf({ tools, permission }: Fields): Rule[] {
  const switches = Object.entries(isFields(tools) ? tools : {}).map(
    ([tool, isOn]): Rule => [
      /^(write|patch|multiedit)$/.test(tool) ? 'edit' : tool,
      isOn === true ? 'allow' : 'deny',
    ],
  );
  // As in OpenCode, a later rule for the same tool takes the earlier one's place.
  return [...new Map([...switches, ...toRules(permission)])];
}

/** What holds for a tool as a whole, and the patterns for which something else does. */
export interface Verdict {
  readonly action: unknown;
  readonly exceptions: readonly Rule[];
}

/** The patterns that can decide on a tool's calls, starting with the one for all. Empty where no rule matches. */
function patternsFor(tool: string, rules: readonly Rule[]): Rule[] {
  const patterns = rules.flatMap(([key, setting]): Rule[] =>
    matchesWildcard(key, tool) ? (isFields(setting) ? Object.entries(setting) : [['*', setting]]) : [],
  );
  const last = patterns.findLastIndex(([pattern]) => pattern === '*');
  return last < 0 && patterns.length > 0 ? [['*', 'allow'], ...patterns] : patterns.slice(last);
}

/** Undefined where no rule matches. */
export function verdictOn(tool: string, rules: readonly Rule[]): Verdict | undefined {
  const [all, ...rest] = patternsFor(tool, rules);
  if (!all) return undefined;
  const [, action] = all;
  return { action, exceptions: rest.some(([, other]) => other !== action) ? rest : [] };
}

/** What is not understood counts as a denial. */
export const denies = (verdict: Verdict | undefined): boolean =>
  verdict !== undefined && verdict.action !== 'allow' && verdict.action !== 'ask';

/** `earlier` and then `later`, as one map. Where both have a rule for a tool, the earlier one's limits still hold. */
export function joinRules(earlier: readonly Rule[], later: readonly Rule[]): Rule[] {
  const joined = new Map(earlier);
  for (const [tool, setting] of later) {
    const old = joined.get(tool);
    const limits = toRules(old).filter(([, action]) => action !== 'allow');
    joined.delete(tool);
    joined.set(
      tool,
      isFields(setting) && !('*' in setting) ? { ...Object.fromEntries(limits), ...setting } : setting,
    );
  }
  return [...joined];
}

const rankOf = (action: unknown): number => Math.max(0, ACTIONS.indexOf(action as (typeof ACTIONS)[number]));

/** The rules, with at least this limit on a tool's calls that match `pattern`. The same rules where they have it already. */
function withLimit(rules: readonly Rule[], tool: string, pattern: string, action: string): readonly Rule[] {
  const patterns = patternsFor(tool, rules);
  const covering = patterns.findLastIndex(([other]) => matchesWildcard(other, pattern));
  const isLooser = ([, other]: Rule): boolean => rankOf(other) > rankOf(action);
  const mayDecide = ([other]: Rule): boolean => other === '*' || mayOverlap(other, pattern);
  // A question for every call may be lifted later, so it does not stand in for one on a pattern.
  const [key, held] = patterns[covering] ?? [];
  const isCovered = covering >= 0 && (key === pattern || denies({ action: held, exceptions: [] }));
  if (isCovered && !patterns.slice(covering).filter(mayDecide).some(isLooser)) return rules;
  // What is stricter stays behind it, and so still wins.
  const last = Math.max(
    covering,
    patterns.findLastIndex((rule) => isLooser(rule) && mayDecide(rule)),
  );
  const stricter = patterns
    .slice(0, last + 1)
    .filter((rule) => rankOf(rule[1]) < rankOf(action) && mayDecide(rule) && rule[0] !== '*');
  const isOpen = verdictOn(tool, [[tool, 'deny'], ...rules])?.action !== patterns[0]?.[1];
  const setting = new Map<string, unknown>();
  for (const [key, value] of [
    ...patterns.slice(0, last + 1),
    [pattern, action] as const,
    ...stricter,
    ...patterns.slice(last + 1),
  ]) {
    // With no rule for every call, the rules around these still decide the others.
    if (key === '*' && pattern !== '*' && isOpen) continue;
    if (key === '*') setting.clear();
    setting.delete(key);
    setting.set(key, value);
  }
  const whole = setting.size === 1 && setting.has('*') ? setting.get('*') : Object.fromEntries(setting);
  const at = rules.findIndex(([key]) => key === tool);
  const isLast = at >= 0 && !rules.slice(at + 1).some(([key]) => matchesWildcard(key, tool));
  return isLast ? rules.with(at, [tool, whole]) : [...rules.filter(([key]) => key !== tool), [tool, whole]];
}

/** One tool, one pattern, and what holds for it. */
export type Limit = readonly [tool: string, pattern: string, action: string];

export const withLimits = (rules: readonly Rule[], limits: readonly Limit[]): readonly Rule[] =>
  limits.reduce((sum, limit) => withLimit(sum, ...limit), rules);

/**
 * OpenCode does not see `rm a` in `env rm a` or `/bin/rm a`. Where some `rules` would run those unasked, these limits make
 * it ask. Claude Code does no more for `sh -c "rm a"`, so nothing is gained.
 */
export function questionsFor(limits: readonly Limit[], ...rules: (readonly Rule[])[]): Limit[] {
  const isOpen = rules.some((some) => {
    const { action = 'allow', exceptions = [] } = verdictOn('bash', some) ?? {};
    return action === 'allow' || exceptions.some(([pattern, held]) => held === 'allow' && mayWrap(pattern));
  });
  return (isOpen ? limits : []).flatMap(([tool, pattern]) =>
    tool === 'bash' && !pattern.startsWith('*')
      ? ['* ', '*/'].map((start): Limit => [tool, start + pattern, 'ask'])
      : [],
  );
}
