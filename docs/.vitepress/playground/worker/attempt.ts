import { type Conversion, type Format, type Issue, type Refusal, validate } from '@agentfmt/core';
import { excerpt } from '../excerpt.ts';
import type { Attempt, Consent, Question, Result, Work } from '../messages.ts';
import { askConsent } from './consent.ts';
import { askFields, isAbout, otherFields } from './fields.ts';
import { refusalNotes, reportNotes, warningNotes } from './notes.ts';
import { ownContent, type Readable } from './open.ts';
import { present } from './output.ts';
import { askNames, askOwnOptions, askRoutine, askSwitches } from './questions.ts';
import { tryConverting } from './trial.ts';

/** In this order, since a routine spares a trigger, and only a conversion that has its fields gives a report. */
const STEPS = [askOwnOptions, askRoutine, askFields, askNames('toolMap'), askNames('modelMap'), askSwitches];

/** Converts as far as the answers allow. With a base, that decides the target. */
export function attempt(work: Work, source: Readable, base: Readable | undefined): Attempt {
  const to = base?.data.format ?? work.to;
  const answers = work.answers[to] ?? {};
  // A list of `skills` would shield all the base's other parts from the update, and `skip` only those that it names.
  const parts = new Set(source.data.skills.map(({ id }) => id));
  const skipped = work.skipped.filter((id) => parts.has(id));
  const skip = skipped.length > 0 ? skipped : undefined;

  // A download is a copy, so it gets none of the values in the base's settings.
  const update = { base: base && ownContent(base), inPlace: false };
  let trial = tryConverting(source.content, { ...source.options, ...update, to, skip });
  const questions: Question[] = [];
  for (const step of STEPS) {
    const next = step(trial, answers);
    questions.push(...next.questions);
    trial = next.trial;
  }
  const { consent, trial: last } = askConsent(trial, answers);

  const { outcome } = last;
  const issues: readonly (Issue & Pick<Refusal, 'gain' | 'remedy'>)[] =
    outcome instanceof Error ? outcome.issues : [];
  // A gain is shown with the consent, and an issue with a field beside that field.
  const others = issues.filter(
    (issue) =>
      !issue.gain &&
      issue.remedy?.option !== 'supply' &&
      !questions.some((question) => isAbout(question, issue)),
  );
  const isReady = !(outcome instanceof Error) && !questions.some(({ problem }) => problem);
  return {
    to,
    questions: questions.map((question) => withProblem(question, issues, answers[question.id])),
    otherFields: otherFields(to, questions),
    consent,
    refusals: refusalNotes(others),
    result: isReady ? finish(outcome, to, source, base, consent) : undefined,
  };
}

function withProblem(question: Question, issues: readonly Issue[], answer = ''): Question {
  const isJustUnanswered = question.kind === 'needed' && !answer.trim();
  const issue = isJustUnanswered ? undefined : issues.find((issue) => isAbout(question, issue));
  return { ...question, problem: question.problem ?? issue?.problem };
}

function finish(
  conversion: Conversion<unknown>,
  to: Format,
  source: Readable,
  base: Readable | undefined,
  consent: Consent | undefined,
): Result {
  const presented = present(conversion, to, source, base);
  const { findings } = validate(conversion.output, { from: to, name: presented.download.name });
  return {
    ...presented,
    verdict: conversion.verdict,
    steps: excerpt(conversion.steps),
    changes: conversion.changes,
    report: reportNotes(conversion.report, consent),
    warnings: warningNotes(findings, to),
  };
}
