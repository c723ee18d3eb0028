import type { Format } from '@agentfmt/core';
import { shallowReactive } from 'vue';
import { withoutConsent } from '../answers.ts';
import type { Answers, Given, Input, Outcome, Slot, Work } from '../messages.ts';
import { setAside } from './earlier.ts';
import { startRunner } from './runner.ts';
import { type Earlier, isAwaited, START, type State } from './state.ts';
import { restore, storeOnLeaving } from './storage.ts';
import { pasted, reopened } from './versions.ts';

export interface Session {
  readonly state: Readonly<State>;
  change(changes: Partial<Work>): void;
  /** Edits a document, or changes how it is read. */
  revise(slot: Slot, changes: Partial<Given>): void;
  /** Opens another agent or, under the same name, a new version. An example brings its target. */
  load(slot: Slot, input: Input | Promise<Input>, to?: Format): Promise<void>;
  /** Takes a whole text as a new version. */
  paste(slot: Slot, text: string): void;
  goBack(to: Earlier): void;
  forgetEarlier(slot: Slot): void;
  chooseMember(slot: Slot, member: string): void;
  /** For the present target. An undefined answer is taken back. */
  answer(answers: Answers): void;
}

/** No answer, and so no consent, passes from one agent to the next. */
const afresh = (slot: Slot): Partial<Work> => (slot === 'source' ? { answers: {}, skipped: [] } : {});

/** What the visitor has given, and what the worker has made of it. */
export function startSession(): Session {
  const state = shallowReactive<State>({
    ...(restore() ?? START),
    refused: undefined,
    outcome: {},
    isBusy: true,
  });
  const loading: Partial<Record<Slot, unknown>> = {};
  const run = startRunner((outcome: Outcome) => {
    // Where the worker did not get as far as packing a document, what it packed before still holds.
    const packedOf = (slot: Slot): string | undefined =>
      outcome[slot]?.unkept ? undefined : (outcome[slot]?.packed ?? state.packed[slot]);
    const packed = { source: packedOf('source'), second: packedOf('second') };
    Object.assign(state, { outcome, packed, isBusy: Object.values(loading).some(Boolean) });
  });

  function change(changes: Partial<Work>): void {
    Object.assign(state, { work: { ...state.work, ...changes }, isBusy: true });
    run(state.work);
  }
  function put(slot: Slot, given: Given, more?: Partial<Work>): void {
    loading[slot] = undefined;
    state.refused = undefined;
    change({ [slot]: given, ...more });
  }
  function replace(slot: Slot, given: Given, more?: Partial<Work>, packed?: string): void {
    const { source, second } = state.outcome;
    state.earlier = setAside(state, slot);
    state.outcome = slot === 'source' ? { second } : { source };
    state.packed = { ...state.packed, [slot]: packed };
    put(slot, given, more);
  }
  /** The form stays, but not the consent: what seems a new version may be another agent. */
  const renew = (slot: Slot, given: Given): void =>
    replace(slot, given, slot === 'source' ? { answers: withoutConsent(state.work.answers) } : {});

  function open(slot: Slot, input: Input, to: Format | undefined): void {
    const old = state.work[slot];
    if (to || input.name === undefined || input.name !== old.input.name)
      replace(slot, { input }, { ...afresh(slot), ...(to && { to }) });
    else if (isAwaited(state, slot)) put(slot, reopened(old, input));
    else renew(slot, { ...old, input });
  }

  storeOnLeaving(state);
  change({});

  return {
    state,
    change,
    revise: (slot, changes) => put(slot, { ...state.work[slot], ...changes }),
    paste: (slot, text) => renew(slot, pasted(state.work[slot], text)),
    goBack(to) {
      state.earlier = state.earlier.filter((other) => other !== to);
      replace(to.slot, to.given, to.choices, to.packed);
    },
    forgetEarlier(slot) {
      state.earlier = state.earlier.filter((one) => one.slot !== slot);
    },
    chooseMember: (slot, member) => put(slot, { input: state.work[slot].input, member }, afresh(slot)),
    async load(slot, source, to) {
      loading[slot] = source;
      state.isBusy = true;
      const input = await Promise.resolve(source).catch((error: Error) => error);
      if (loading[slot] !== source) return;
      if (!(input instanceof Error)) return open(slot, input, to);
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
