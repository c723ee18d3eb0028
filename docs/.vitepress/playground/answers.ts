// The answers that belong to no field of the form.
import type { Gain, Step } from '@agentfmt/core';
import type { Work } from './messages.ts';

const CONSENT = 'gain:';

export const consentId = ({ id }: Gain): string => CONSENT + id;

/** It says that the visitor has taken a step. */
export const stepId = ({ kind, subject }: Step): string => `done:${kind}:${subject}`;

export const withoutConsent = (answers: Work['answers']): Work['answers'] =>
  Object.fromEntries(
    Object.entries(answers).map(([to, given]) => [
      to,
      Object.fromEntries(Object.entries(given).filter(([id]) => !id.startsWith(CONSENT))),
    ]),
  );
