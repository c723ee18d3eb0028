import type { Format } from '@agentfmt/core';
import { shallowReactive } from 'vue';
import type { Answers, Given, Input, Outcome, Slot, Work } from '../messages.ts';
import { startRunner } from './runner.ts';
import { BLANK, type Restored, restore, store } from './storage.ts';

interface State {
  work: Work;
  awaited: Restored['awaited'];
  /** Why the last file or folder was not opened. What was there before stays. */
  refused: { readonly slot: Slot; readonly message: string } | undefined;
  outcome: Outcome;
  /** The outcome is that of earlier work. */
  isBusy: boolean;
}

export interface Session {
  readonly state: Readonly<State>;
  change(changes: Partial<Work>): void;
  /** Edits a document, or changes how it is read. */
  revise(slot: Slot, changes: Partial<Given>): void;
  /** Opens another agent. */
  load(slot: Slot, input: Input | Promise<Input>, to?: Format): Promise<void>;
  chooseMember(slot: Slot, member: string): void;
  /** For the present target. An undefined answer is taken back. */
  answer(answers: Answers): void;
}

const START: Work = {
  source: { input: BLANK },
  second: { input: BLANK },
  purpose: undefined,
  to: 'houston',
  skipped: [],
  answers: {},
};

/** No answer, and so no consent, passes from one agent to the next. */
const afresh = (slot: Slot): Partial<Work> => (slot === 'source' ? { answers: {}, skipped: [] } : {});

/** What the visitor has given, and what the worker has made of it. */
export function startSession(): Session {
  const state = shallowReactive<State>({
    work: START,
    awaited: {},
    ...restore(),
    refused: undefined,
    outcome: {},
    isBusy: true,
  });
  const loading: Partial<Record<Slot, unknown>> = {};
  const run = startRunner((outcome) =>
    Object.assign(state, { outcome, isBusy: Object.values(loading).some(Boolean) }),
  );

  function change(changes: Partial<Work>): void {
    Object.assign(state, { work: { ...state.work, ...changes }, isBusy: true });
    run(state.work);
  }
  function put(slot: Slot, given: Given, more?: Partial<Work>): void {
    loading[slot] = undefined;
    Object.assign(state, { awaited: { ...state.awaited, [slot]: undefined }, refused: undefined });
    change({ [slot]: given, ...more });
  }
  function open(slot: Slot, input: Input, to: Format): void {
    state.outcome = slot === 'source' ? { second: state.outcome.second } : { source: state.outcome.source };
    const isAwaited = input.name !== undefined && input.name === state.awaited[slot];
    if (isAwaited) put(slot, { ...state.work[slot], input });
    else put(slot, { input }, { to, ...afresh(slot) });
  }

  // Storing only on the way out costs typing nothing. A phone may close a hidden tab without further notice.
  document.addEventListener('visibilitychange', () => document.hidden && store(state, state.outcome));
  addEventListener('pagehide', () => store(state, state.outcome));
  change({});

  return {
    state,
    change,
    revise: (slot, changes) => put(slot, { ...state.work[slot], ...changes }),
    chooseMember: (slot, member) => put(slot, { input: state.work[slot].input, member }, afresh(slot)),
    async load(slot, source, to) {
      loading[slot] = source;
      state.isBusy = true;
      const input = await Promise.resolve(source).catch((error: Error) => error);
      if (loading[slot] !== source) return;
      if (!(input instanceof Error)) return open(slot, input, to ?? state.work.to);
      loading[slot] = undefined;
      state.refused = { slot, message: input.message };
      change({});
    },
    answer(answers) {
      const { work, outcome } = state;
      const to = outcome.attempt?.to ?? work.to;
      change({ answers: { ...work.answers, [to]: { ...work.answers[to], ...answers } } });
    },
  };
}
