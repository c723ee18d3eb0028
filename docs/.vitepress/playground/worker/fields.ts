// The values that the visitor gives for fields of the target.
import { assign, type Format, type Issue, type Path, ValidationError } from '@agentfmt/core';
import { builtInFormats } from '@agentfmt/core/formats';
import { type Shape, shapeAt } from '@agentfmt/core/internal/issues';
import { caught } from '../caught.ts';
import type { Answers, Attempt, Question } from '../messages.ts';
import type { Step } from './questions.ts';
import { entriesOf, type Trial } from './trial.ts';

const ADDED = 'added:';

const shapeOf = (to: Format): Shape | undefined => builtInFormats.find(({ id }) => id === to)?.supply?.shape;

const fieldsIn = ({ fields = {} }: Shape): string[] =>
  Object.entries(fields).flatMap(([key, shape]) =>
    shape.fields ? fieldsIn(shape).map((field) => `${key}.${field}`) : key,
  );

export function otherFields(to: Format, questions: readonly Question[]): Attempt['otherFields'] {
  const shape = shapeOf(to);
  return (shape ? fieldsIn(shape) : [])
    .filter((field) => !questions.some((question) => question.field === field))
    .map((field) => ({ id: ADDED + field, field }));
}

/** The id of the answer that sets a place in the output. Undefined where `supply` cannot. */
export function answerFor(to: Format, path: Path): string | undefined {
  const shape = shapeOf(to);
  const isField = path.length > 0 && path.every((key) => typeof key === 'string');
  return isField && shape && shapeAt(shape, path) ? ADDED + path.join('.') : undefined;
}

/** The output may hold a field deeper than `supply` does, as in a manifest's file. */
export const isAbout = ({ field }: Question, { path }: Issue): boolean =>
  field !== undefined && `.${path.join('.')}.`.includes(`.${field}.`);

function neededFields(trial: Trial): Question[] {
  return entriesOf(trial).flatMap((entry): Question[] => {
    if (entry.remedy?.option !== 'supply') return [];
    const { field, example, choices } = entry.remedy;
    const [kind, help] =
      'problem' in entry ? (['needed', entry.problem] as const) : (['optional', entry.message] as const);
    return [{ id: `supply:${field}`, label: field, field, kind, help, example, choices }];
  });
}

function addedFields(to: Format, answers: Answers): Question[] {
  const shape = shapeOf(to);
  const ids = Object.keys(answers).filter((id) => id.startsWith(ADDED) && answers[id] !== undefined);
  return ids.map((id) => {
    const field = id.slice(ADDED.length);
    const isList = shape && shapeAt(shape, field.split('.'))?.types.includes('array');
    return {
      id,
      label: field,
      field,
      kind: 'added',
      help: isList ? 'a list, with commas between its items' : undefined,
    };
  });
}

export const askFields: Step = (trial, answers) => {
  const { to } = trial.options;
  const asked = [...neededFields(trial), ...addedFields(to, answers)];
  let supply = {};
  const questions = asked
    .filter((question) => question === asked.find(({ field }) => field === question.field))
    .map((question) => {
      const text = answers[question.id]?.trim();
      const next = text ? caught(() => assign(to, supply, question.label, text)) : supply;
      if (next instanceof ValidationError) return { ...question, problem: next.issues[0]?.problem };
      supply = next;
      return question;
    });
  return { questions, trial: Object.keys(supply).length > 0 ? trial.retry({ supply }) : trial };
};
