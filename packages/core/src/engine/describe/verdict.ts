import type { Verdict } from '../../validators/index.ts';

/**
 * A verdict as a sentence, with no full stop. It throws nothing.
 *
 * @param target What `formatInfo` gives. A card only describes an agent, so it is never said to work.
 *
 * @example
 * ```ts
 * import { convert, describeVerdict, formatInfo } from '@agentfmt/core';
 *
 * const { verdict } = convert({ 'CLAUDE.md': 'Be brief.' }, { to: 'houston', name: 'Brief' });
 * console.log(describeVerdict(verdict, formatInfo('houston'))); // It will work as before
 * ```
 */
export function describeVerdict(verdict: Verdict, target: { readonly isCard: boolean }): string {
  if (verdict === 'breaks') return 'It will not work as before';
  if (verdict === 'needs-setup') return 'It will work after some setup';
  return target.isCard ? 'A card, which only describes the agent' : 'It will work as before';
}
