// The form is made from the engine's remedies, so a control appears only where it has an effect.
import { formatInfo } from '@agentfmt/core';
import type { Answers, Question } from '../messages.ts';
import { offersOf, type Trial } from './trial.ts';

/** Asks what a trial leaves open, and gives the trial that follows from the answers. */
export type Step = (
  trial: Trial,
  answers: Answers,
) => { readonly questions: Question[]; readonly trial: Trial };

/** The options that are simply switched on. */
export const SWITCHES = {
  allTools: 'Let it use every tool',
  embedFiles: 'Put the files that skills need into their text',
  prune: 'Remove what the source lacks',
} as const;

export const askOwnOptions: Step = (trial, answers) => {
  // A base keeps its own.
  const choices = trial.options.base === undefined ? formatInfo(trial.options.to).choices : [];
  const chosen = choices.flatMap(({ option }) => (answers[option] ? [[option, answers[option]]] : []));
  return {
    questions: choices.map(({ option, label, values }) => ({
      id: option,
      label,
      kind: 'optional',
      choices: values,
    })),
    trial: chosen.length > 0 ? trial.retry(Object.fromEntries(chosen)) : trial,
  };
};

export const askRoutine: Step = (trial, { routine }) => {
  const choices = offersOf(trial, 'routine')[0]?.choices;
  if (!choices) return { questions: [], trial };
  const help = 'One of its routines can start the agent.';
  return {
    questions: [{ id: 'routine', label: 'Routine', kind: 'optional', choices, help }],
    trial: routine && choices.includes(routine) ? trial.retry({ routine }) : trial,
  };
};

/** Asks what the target calls the source's tools or models. One tool may have several names there. */
export const askNames =
  (option: 'toolMap' | 'modelMap'): Step =>
  (trial, answers) => {
    const offers = answers[option] ? offersOf(trial, option) : [];
    const names = [...new Set(offers.flatMap(({ choices }) => choices))];
    const renamed = names.flatMap((name) => {
      const given = answers[`${option}:${name}`]?.trim();
      return given ? [[name, option === 'toolMap' ? given.split(/[\s,]+/).filter(Boolean) : given]] : [];
    });
    return {
      questions: names.map((name) => ({
        id: `${option}:${name}`,
        label: `Name for ${name}`,
        kind: 'optional',
        example: name,
      })),
      trial: renamed.length > 0 ? trial.retry({ [option]: Object.fromEntries(renamed) }) : trial,
    };
  };

export const askSwitches: Step = (trial, answers) => {
  const offered = (Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).filter(
    (option) => offersOf(trial, option).length > 0,
  );
  const ticked = offered.filter((option) => answers[option]).map((option) => [option, true]);
  return {
    questions: offered.map((option) => ({ id: option, label: SWITCHES[option], kind: 'tick' })),
    trial: ticked.length > 0 ? trial.retry(Object.fromEntries(ticked)) : trial,
  };
};
