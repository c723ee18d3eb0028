import type { Format } from '@agentfmt/core';
import { onMounted, onUnmounted, shallowReactive, watch } from 'vue';
import { failure } from '../excerpt.ts';
import type { Answers, Input, Outcome } from '../messages.ts';
import { textInput } from './inputs.ts';
import { type Runner, startRunner } from './runner.ts';

interface State {
  input: Input;
  to: Format;
  answers: Answers;
  outcome: Outcome | undefined;
  /** The outcome is that of an earlier input or answer. */
  isBusy: boolean;
}

export interface Session {
  readonly state: Readonly<State>;
  /** Starts afresh: no answer, and so no consent, passes from one agent to the next. */
  load(input: Input | Promise<Input>, to?: Format): Promise<void>;
  edit(text: string): void;
  choose(to: Format): void;
  answer(id: string, value: string): void;
}

export const isBlank = (input: Input): boolean => input.kind === 'text' && input.text === '';

/** What the visitor has given, and what the worker has made of it. It lasts as long as the calling component. */
export function useSession(): Session {
  const state = shallowReactive<State>({
    input: textInput(''),
    to: 'houston',
    answers: {},
    outcome: undefined,
    isBusy: false,
  });
  let runner: Runner | undefined;
  let loading: unknown;

  onMounted(() => {
    runner = startRunner((outcome) => Object.assign(state, { outcome, isBusy: false }));
  });
  onUnmounted(() => runner?.stop());
  watch([() => state.input, () => state.to, () => state.answers], ([input, to, answers]) => {
    state.isBusy = !isBlank(input);
    runner?.run(state.isBusy ? { input, to, answers } : undefined);
  });

  return {
    state,
    async load(source, to) {
      loading = source;
      state.isBusy = true;
      const change = await Promise.resolve(source).then(
        (input) => ({ input, outcome: undefined }),
        (error: Error) => ({ input: textInput(''), outcome: failure(error.message) }),
      );
      if (loading === source) Object.assign(state, change, { answers: {}, to: to ?? state.to });
    },
    edit(text) {
      loading = undefined;
      state.input = textInput(text, text ? state.input.name : undefined);
      if (!text) Object.assign(state, { answers: {}, outcome: undefined });
    },
    choose(to) {
      const outcome = state.outcome && {
        format: state.outcome.format,
        findings: state.outcome.findings,
        questions: [],
      };
      Object.assign(state, { to, answers: {}, outcome });
    },
    answer(id, value) {
      state.answers = { ...state.answers, [id]: value };
    },
  };
}
