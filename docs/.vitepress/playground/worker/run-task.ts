import {
  ConversionError,
  type ConvertOptions,
  convert,
  type Format,
  type Issue,
  ValidationError,
  validate,
} from '@agentfmt/core';
import { excerpt } from '../excerpt.ts';
import type { Attempt, Outcome, Result, Task } from '../messages.ts';
import { applyAnswers } from './answers.ts';
import { caught } from './caught.ts';
import { type Opened, open } from './open.ts';
import { present } from './output.ts';
import { isAnswerable, questionsFor } from './questions.ts';
import { groupReport } from './report.ts';
import { routinesOf } from './routines.ts';
import { sourceValues } from './source-values.ts';

export function runTask(task: Task): Outcome {
  const input = open(task.input);
  const { format, findings } = validate(input, { name: task.input.name });
  const isFaulty = findings.some(({ severity }) => severity === 'error');
  const tried = format ? attempt(input, format, task, isFaulty) : { questions: [] };
  return { format, findings: excerpt(findings), ...tried };
}

function attempt(
  input: Opened,
  from: Format,
  { input: { name }, to, answers }: Task,
  isFaulty: boolean,
): Attempt {
  // The form is made from what is refused with no answers, so that a question stays once it is answered.
  const plain = { from, to, name, allTools: Boolean(answers.allTools) };
  const first = caught(() => convert(input, plain));
  // A fault in the source is already among the findings.
  if (first instanceof ValidationError) return withIssues([], isFaulty ? [] : first.issues);
  const refusals = first instanceof ConversionError ? first.issues : [];
  const questions = questionsFor({ to, refusals, answers, routines: () => routinesOf(input, from) });
  const obstacles = refusals.filter((refusal) => !isAnswerable(refusal));
  if (obstacles.length > 0) return withIssues(questions, obstacles);
  if (questions.some(({ id, isOptional, consent }) => !isOptional && !isGiven(answers[id], consent)))
    return { questions };

  const result = caught(() => finish(input, applyAnswers(plain, questions, answers), from));
  return result instanceof Error ? withIssues(questions, result.issues) : { questions, result };
}

const isGiven = (answer = '', consent?: string): boolean =>
  consent ? answer === consent : answer.trim() !== '';

function finish(input: Opened, options: ConvertOptions, from: Format): Result {
  const { output, report } = convert(input, options);
  const { findings } = validate(output, { from: options.to, name: options.name });
  return {
    ...present(output, options),
    report: groupReport(report, sourceValues(input, from, options, report)),
    warnings: excerpt(findings.map(({ message }) => message)),
  };
}

/** Puts each issue beside the question that it is about, where there is one. */
function withIssues(questions: Attempt['questions'], issues: readonly Issue[]): Attempt {
  const isAbout = (id: string, { path }: Issue): boolean => path.join('.') === id || path.at(-1) === id;
  const others = issues.filter((issue) => !questions.some(({ id }) => isAbout(id, issue)));
  return {
    questions: questions.map((question) => ({
      ...question,
      problem: issues.find((issue) => isAbout(question.id, issue))?.message,
    })),
    problems: excerpt(others.map(({ message }) => message)),
  };
}
