import type { VNode } from 'vue';
import { isBlank, type Session } from '../page/session.ts';
import { Output } from './output.tsx';
import { Notices } from './parts.tsx';
import { Report } from './report.tsx';

export function ResultPanel({ session: { state } }: { session: Session }): VNode {
  const { result, problems } = state.outcome ?? {};
  if (result) {
    return (
      <div class="result">
        <Output result={result} isStale={state.isBusy} />
        <Report groups={result.report} />
      </div>
    );
  }
  return (
    <section class="panel waiting" aria-label="Result">
      <p role="status">{nextStep(state)}</p>
      {problems && <Notices kind="error" of={problems} />}
    </section>
  );
}

function nextStep({ input, outcome, isBusy }: Session['state']): string {
  if (isBusy && !outcome?.questions.length) return 'Working…';
  if (isBlank(input) || !outcome)
    return 'Give an agent, or try an example. Its output and report appear here.';
  if (outcome.problems?.total) return 'The conversion was refused.';
  if (outcome.questions.length > 0)
    return 'Fill in what is asked for above. The converter never makes it up.';
  return 'Mend the errors in the source to convert it.';
}
