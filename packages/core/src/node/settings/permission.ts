// OpenCode's `permission`, whose entries cannot just be added, since their order decides.
import { rulesOf, toRules } from '../../formats/opencode/rules.ts';
import { type Fields, groupBy, isFields, valueAt } from '../../internal/values/index.ts';
import { WriteError } from '../write/error.ts';
import type { Entry, Merged } from './entries.ts';
import { isAmong, isSameRule, placeRules, type Rule, RuleClash } from './rule-order.ts';

export const PERMISSION = 'permission';

/** A plain action stands for `{ "*": action }`, at both levels. */
const flatten = (tools: ReturnType<typeof toRules>): Rule[] =>
  tools.flatMap(([tool, setting]) =>
    toRules(setting).map(([pattern, action]) => ({ tool, pattern, action })),
  );

/** The other way. What is a map in `old` stays one. */
const byTool = (rules: readonly Rule[], old: unknown): ReturnType<typeof toRules> =>
  [...groupBy(rules, ({ tool }) => tool)].map(([tool, group]) => {
    const map = Object.fromEntries(group.map(({ pattern, action }) => [pattern, action]));
    return [tool, group.length === 1 && '*' in map && !isFields(valueAt(old, [tool])) ? map['*'] : map];
  });

const entryOf = ({ tool, pattern, action }: Rule): Entry => ({
  keys: [PERMISSION, tool, pattern],
  value: action,
  isItem: false,
});

export const permissionEntries = (permission: unknown): Entry[] => flatten(toRules(permission)).map(entryOf);

/**
 * Adds the rules of `wanted` to `settings`, and takes out the others that `wasOurs`.
 * @throws WriteError where one of them cannot hold without a change to the order of the user's.
 */
export function mergePermission(
  path: string,
  settings: Fields,
  wanted: unknown,
  wasOurs: (entry: Entry) => boolean,
): Merged {
  const old = settings[PERMISSION];
  const ours = flatten(toRules(wanted));
  const listOf = (isKept: (rule: Rule) => boolean): Rule[] =>
    flatten(rulesOf({ ...settings, permission: byTool(flatten(toRules(old)).filter(isKept), old) }));
  const found = listOf(() => true);
  const isOwn = (rule: Rule): boolean => wasOurs(entryOf(rule));
  // The switches of the older `tools` map come first, and a tool's rules take the place of its switch.
  const switches = flatten(rulesOf({ tools: settings.tools }));
  const fixed = switches.map(({ tool }) => tool);
  const place = (rules: readonly Rule[]): Rule[] => placeRules(rules, ours, fixed);
  const isAsFound = (rules: readonly Rule[]): boolean =>
    rules.length === found.length && rules.every((rule, index) => isSameRule(rule, found[index] as Rule));

  // Our rules stay where they are while all of them hold there. Otherwise they are placed afresh.
  const asIs = orClash(() => place(listOf((rule) => !isOwn(rule) || isAmong(ours, rule))));
  const theirs = listOf((rule) => !isOwn(rule));
  const rules = !(asIs instanceof RuleClash) && isAsFound(asIs) ? asIs : orClash(() => place(theirs));
  if (rules instanceof RuleClash) throw clashError(path, rules);
  if (isAsFound(rules)) return { settings, added: [], displaced: [] };

  const isSwitch = ({ tool }: Rule): boolean =>
    rules.every(
      (rule) => rule.tool !== tool || (isAmong(switches, rule) && valueAt(old, [tool]) === undefined),
    );
  const merged = byTool(
    rules.filter((rule) => !isSwitch(rule)),
    old,
  );
  // A map with no rule in it may still hold comments.
  const empty = toRules(old).filter(
    ([tool, setting]) => toRules(setting).length === 0 && !merged.some(([other]) => other === tool),
  );
  const { [PERMISSION]: _, ...others } = settings;
  const all = [...empty, ...merged];
  return {
    settings: all.length > 0 ? { ...settings, [PERMISSION]: Object.fromEntries(all) } : others,
    added: rules.filter((rule) => ours.includes(rule)).map(entryOf),
    displaced: theirs.filter((rule) => !rules.includes(rule)).map((rule) => entryOf(rule).keys),
  };
}

function orClash(place: () => Rule[]): Rule[] | RuleClash {
  try {
    return place();
  } catch (error) {
    if (error instanceof RuleClash) return error;
    throw error;
  }
}

function clashError(path: string, { rules }: RuleClash): WriteError {
  const [ours, theirs] = rules.map(({ tool, pattern, action }) =>
    JSON.stringify({ [tool]: { [pattern]: action } }),
  );
  return new WriteError(
    'path',
    path,
    `has no place in "${PERMISSION}" for the agent's rule ${ours}, since the last match wins and ${theirs} is in the way; move, tighten or remove that rule`,
  );
}
