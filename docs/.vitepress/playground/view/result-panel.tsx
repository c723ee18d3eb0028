import { describeVerdict, formatInfo } from '@agentfmt/core';
import type { VNode } from 'vue';
import { isBlank } from '../inputs.ts';
import type { Attempt, Consent, Result } from '../messages.ts';
import type { Session } from '../page/session.ts';
import { isAwaited } from '../page/state.ts';
import { Output } from './output.tsx';
import { Notes, Report } from './report.tsx';
import { Button, heading, sentence } from './widgets.tsx';

/** Milliseconds for which a browser may still be reading a download. */
const DOWNLOAD_TIME = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

export function ResultPanel({ session }: { session: Session }): VNode {
  const { outcome, isBusy } = session.state;
  const { attempt } = outcome;
  if (!attempt) return <Waiting session={session} />;
  const { result, consent, refusals } = attempt;
  const [tone, words] = result ? verdictOn(result, attempt) : ['warning', obstacleTo(attempt)];
  return (
    <div class="column result">
      <section class="panel report" aria-label="Result">
        {heading(
          <span role="status" class={['verdict', tone]}>
            {words}
          </span>,
          result && (
            <Button
              label={`Download ${result.download.name}`}
              isPrimary
              isDisabled={isBusy}
              press={() => save(result.download)}
            />
          ),
        )}
        {refusals.total > 0 && (
          <div class="group refusals error">
            <Notes notes={refusals} session={session} />
          </div>
        )}
        {consent && consentBox(consent, session)}
        {result && <Report result={result} session={session} />}
      </section>
      {result && <Output result={result} />}
    </div>
  );
}

function verdictOn({ verdict }: Result, { to }: Attempt): [tone: string, words: string] {
  const tones = { breaks: 'error', 'needs-setup': 'warning', works: 'valid' };
  return [tones[verdict], describeVerdict(verdict, formatInfo(to))];
}

function obstacleTo({ refusals, questions, consent }: Attempt): string {
  if (refusals.total > 0) return 'It cannot be converted as it is';
  if (consent && !consent.isGiven) return 'It needs your consent';
  return questions.some(({ problem }) => problem) ? 'Correct the field above' : 'Fill in the fields above';
}

function consentBox({ gains, isGiven, answers }: Consent, session: Session): VNode {
  const withdrawn = Object.fromEntries(Object.keys(answers).map((id) => [id, undefined]));
  return (
    <div class="group consent warning">
      <b>
        {isGiven
          ? 'You allowed it to do more than the source could'
          : 'It could then do more than the source can'}
      </b>
      <ul>
        {gains.map(({ description }) => (
          <li>{sentence(description)}.</li>
        ))}
      </ul>
      <Button
        label={isGiven ? 'Take it back' : 'Allow this'}
        press={() => session.answer(isGiven ? withdrawn : answers)}
      />
    </div>
  );
}

/** Stands in a result's place, and says what is in its way. */
export function Waiting({ session: { state } }: { session: Session }): VNode {
  const { work, outcome } = state;
  function nextStep(): string {
    const awaited = (['source', 'second'] as const).find(
      (slot) => (slot === 'source' || work.purpose) && isAwaited(state, slot),
    );
    if (awaited) return `The result comes back once ${work[awaited].input.name} is open.`;
    if (isBlank(work.source.input)) return 'Give an agent, or try an example. The result appears here.';
    if (outcome.source && !outcome.source.parts) return 'Fix the errors in the source first.';
    if (outcome.second && !outcome.second.parts) return 'Fix the errors in the second document first.';
    return work.purpose && isBlank(work.second.input)
      ? 'Give the second document, in any format.'
      : 'Working…';
  }
  return (
    <p class="panel placard waiting" role="status">
      {nextStep()}
    </p>
  );
}
