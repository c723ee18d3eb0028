import type { Gain } from '@agentfmt/core';
import type { Answers, Consent } from '../messages.ts';
import { entriesOf, offerOf, type Trial } from './trial.ts';

const leftInBase = ({ outcome }: Trial): readonly Gain[] =>
  outcome instanceof Error ? [] : (outcome.leftInBase ?? []);

const gainsOf = (trial: Trial): Gain[] => [
  ...entriesOf(trial).flatMap(({ gain }) => gain ?? []),
  ...leftInBase(trial),
];

/**
 * `dropRestrictions` lets every gain through, so it is passed only where each of them has consent. A gain's id changes
 * with its restriction, and the visitor is then asked again.
 */
export function askConsent(
  cautious: Trial,
  given: Answers,
): { readonly consent?: Consent; readonly trial: Trial; readonly isWithheld?: boolean } {
  // A download is a copy, and lacks the base's private files.
  const losesBaseRules = leftInBase(cautious).length > 0;
  if (!losesBaseRules && !offerOf(cautious, 'dropRestrictions')) return { trial: cautious };

  const bold = cautious.retry({ dropRestrictions: true });
  const gains = [...new Map([cautious, bold].flatMap(gainsOf).map((gain) => [gain.id, gain])).values()];
  if (gains.length === 0) return { trial: cautious };
  const answers = Object.fromEntries(gains.map(({ id }) => [`gain:${id}`, 'yes']));
  const isGiven = Object.keys(answers).every((id) => given[id]);
  return {
    consent: { gains, isGiven, answers },
    trial: isGiven ? bold : cautious,
    isWithheld: losesBaseRules && !isGiven,
  };
}
