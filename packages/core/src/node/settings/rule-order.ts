// Where a rule goes among others, when the last one that matches wins.
import { ACTIONS } from '../../formats/opencode/rules.ts';
import { covers, overlaps } from './wildcards.ts';

export interface Rule {
  readonly tool: string;
  readonly pattern: string;
  readonly action: unknown;
}

/** A rule of ours that cannot hold, and the rule that is in its way. */
export class RuleClash extends Error {
  readonly rules: readonly [ours: Rule, theirs: Rule];

  constructor(ours: Rule, theirs: Rule) {
    super('Two rules clash.');
    this.rules = [ours, theirs];
  }
}

/** What is not understood counts as a denial. */
const freedomOf = ({ action }: Rule): number => Math.max(0, (ACTIONS as readonly unknown[]).indexOf(action));
const isLooser = (rule: Rule, than: Rule): boolean => freedomOf(rule) > freedomOf(than);
const meets = (a: Rule, b: Rule): boolean => overlaps(a.tool, b.tool) && overlaps(a.pattern, b.pattern);
const hasSameKey = (a: Rule, b: Rule): boolean => a.tool === b.tool && a.pattern === b.pattern;
export const isAmong = (rules: readonly Rule[], rule: Rule): boolean =>
  rules.some((one) => isSameRule(one, rule));
export const isSameRule = (a: Rule, b: Rule): boolean => hasSameKey(a, b) && a.action === b.action;

/** Whether `later` decides all the cases that `rule` and `other` share. */
const hides = (later: Rule, rule: Rule, other: Rule = rule): boolean =>
  (['tool', 'pattern'] as const).every(
    (key) => covers(later[key], rule[key]) || covers(later[key], other[key]),
  );

/** The rules that may have the last word on something that `rule` matches. */
const decidersOf = (rules: readonly Rule[], rule: Rule): Rule[] =>
  rules.filter(
    (other, index) =>
      meets(other, rule) && !rules.slice(index + 1).some((later) => hides(later, rule, other)),
  );

/**
 * `theirs` in their order, with `ours` among them, so that nothing is freer than either list alone has it. Only our
 * catch-all `ask` yields, to their rules for that tool. A rule of theirs is replaced only by a stricter one for the same pattern.
 * @param fixed The tools that no new tool may come before.
 * @throws RuleClash where no order does that.
 */
export function placeRules(theirs: readonly Rule[], ours: readonly Rule[], fixed: readonly string[]): Rule[] {
  return ours.reduce((rules, rule) => withRule(rules, rule, { theirs, ours, fixed }), [...theirs]);
}

function withRule(
  rules: Rule[],
  rule: Rule,
  { theirs, ours, fixed }: { theirs: readonly Rule[]; ours: readonly Rule[]; fixed: readonly string[] },
): Rule[] {
  const [earlier, later] = [ours.slice(0, ours.indexOf(rule)), ours.slice(ours.indexOf(rule) + 1)];
  const yields =
    rule.pattern === '*' && rule.action === 'ask' && !earlier.some(({ tool }) => tool === rule.tool);
  // Our own later rules are exceptions that we mean.
  const undoes = (other: Rule): boolean =>
    isLooser(other, rule) &&
    !isAmong(later, other) &&
    !(yields && !isAmong(earlier, other) && covers(rule.tool, other.tool));
  const undoer = decidersOf(rules, rule).findLast(undoes);
  const twin = rules.find((other) => hasSameKey(other, rule));
  if (twin && !undoes(twin)) {
    if (undoer) throw new RuleClash(rule, undoer);
    return rules;
  }
  const stricter = decidersOf(theirs, rule).filter((other) => isLooser(rule, other));
  if (!undoer && stricter.some((other) => hides(other, rule))) return rules;

  const places = placesFor(rules, rule.tool, fixed).filter((at) => {
    const below = rules.slice(at);
    return !decidersOf(below, rule).some(undoes) && stricter.every((other) => below.includes(other));
  });
  // What is loose or wide goes as high as it can, but below the rule that it is an exception to.
  const isHigh =
    rule.action === 'allow' ||
    rule.tool === '*' ||
    (rule.pattern === '*' && rules.some(({ tool }) => tool === rule.tool));
  const floor = rules.findLastIndex((other) => isAmong(earlier, other) && meets(other, rule)) + 1;
  const at = (isHigh ? places.find((place) => place >= floor) : undefined) ?? places.at(-1);
  if (at !== undefined) return rules.toSpliced(at, 0, rule).filter((other) => other !== twin);
  if (!undoer && (rule.action === 'allow' || rules.some((other) => hides(other, rule)))) return rules;
  throw new RuleClash(rule, undoer ?? (stricter[0] as Rule));
}

/** A tool's rules stay together, since they are one map. */
function placesFor(rules: readonly Rule[], tool: string, fixed: readonly string[]): number[] {
  const lowest = rules.findLastIndex((rule) => fixed.includes(rule.tool)) + 1;
  const isKnown = rules.some((rule) => rule.tool === tool);
  return [...rules.keys(), rules.length].filter((at) => {
    const sides = [rules[at - 1]?.tool, rules[at]?.tool];
    return isKnown ? sides.includes(tool) : at >= lowest && (at === 0 || sides[0] !== sides[1]);
  });
}
