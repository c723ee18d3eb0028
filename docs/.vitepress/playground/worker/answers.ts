import { assign, type ConvertOptions } from '@agentfmt/core';
import type { Answers, Question } from '../messages.ts';

/** Adds the answers to the options. An answer to a question that is no longer asked has no effect. */
export function applyAnswers(
  plain: ConvertOptions,
  questions: readonly Question[],
  answers: Answers,
): ConvertOptions {
  const settings: Record<string, string | boolean> = {};
  let supply = {};
  for (const { id, consent, choices } of questions) {
    const answer = answers[id] ?? '';
    if (!answer.trim() || (choices && !choices.some(({ value }) => value === answer))) continue;
    if (consent) settings[id] = answer === consent;
    else if (id === 'routine' || id === 'a2aVersion') settings[id] = answer;
    else supply = assign(plain.to, supply, id, answer.trim());
  }
  return { ...plain, ...settings, supply };
}
