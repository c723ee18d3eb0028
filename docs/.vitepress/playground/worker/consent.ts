import type { Gain } from '@agentfmt/core';
import { consentId } from '../answers.ts';
import type { Answers, Consent } from '../messages.ts';
import { entriesOf, offersOf, type Trial } from './trial.ts';

/** One that the visitor's own fields make needs no consent. */
const gainsOf = (trial: Trial): Gain[] =>
  entriesOf(trial).flatMap(({ gain }) => (gain && !gain.isSupplied ? gain : []));

/**
 * `dropRestrictions` lets every gain through, so it is passed only where each of them has consent. A gain's id changes
 * with its restriction, and the visitor is then asked again.
 */
export function askConsent(
  cautious: Trial,
  given: Answers,
): { readonly consent?: Consent; readonly trial: Trial } {
  if (offersOf(cautious, 'dropRestrictions').length === 0) return { trial: cautious };

  const bold = cautious.retry({ dropRestrictions: true });
  const gains = [...new Map([cautious, bold].flatMap(gainsOf).map((gain) => [gain.id, gain])).values()];
  if (gains.length === 0) return { trial: cautious };
  const answers = Object.fromEntries(gains.map((gain) => [consentId(gain), 'yes']));
  const isGiven = Object.keys(answers).every((id) => given[id]);
  return {
    consent: { gains, isGiven, answers },
    trial: isGiven ? bold : cautious,
  };
}
