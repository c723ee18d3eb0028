// The form is made from the engine's remedies, so a control appears only where it has an effect.
import { formatInfo } from '@agentfmt/core';
import type { Answers, Question } from '../messages.ts';
import { offerOf, type Trial } from './trial.ts';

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
  const choices = offerOf(trial, 'routine')?.choices;
  if (!choices) return { questions: [], trial };
  const help = 'One of its routines can start the agent.';
  return {
    questions: [{ id: 'routine', label: 'Routine', kind: 'optional', choices, help }],
    trial: routine && choices.includes(routine) ? trial.retry({ routine }) : trial,
  };
};

export const askToolNames: Step = (trial, answers) => {
  const tools = answers.toolMap ? (offerOf(trial, 'toolMap')?.choices ?? []) : [];
  const names = (tool: string): string[] => answers[`toolMap:${tool}`]?.match(/[^\s,]+/g) ?? [];
  const renamed = tools.flatMap((tool) => (names(tool).length > 0 ? [[tool, names(tool)]] : []));
  return {
    questions: tools.map((tool) => ({
      id: `toolMap:${tool}`,
      label: `Name for ${tool}`,
      kind: 'optional',
      example: tool,
    })),
    trial: renamed.length > 0 ? trial.retry({ toolMap: Object.fromEntries(renamed) }) : trial,
  };
};

export const askSwitches: Step = (trial, answers) => {
  const offered = (Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).filter((option) =>
    offerOf(trial, option),
  );
  const ticked = offered.filter((option) => answers[option]).map((option) => [option, true]);
  return {
    questions: offered.map((option) => ({ id: option, label: SWITCHES[option], kind: 'tick' })),
    trial: ticked.length > 0 ? trial.retry(Object.fromEntries(ticked)) : trial,
  };
};
