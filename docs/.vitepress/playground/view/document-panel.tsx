import { type Format, formats, type PlacedFinding } from '@agentfmt/core';
import { defineComponent, shallowRef, type VNode, watch } from 'vue';
import { formatName } from '../../format-name.ts';
import { isEmpty, looksLikeJson } from '../inputs.ts';
import type { Input, Slot } from '../messages.ts';
import { fileInput } from '../page/files.ts';
import { pickedFolder } from '../page/folders.ts';
import type { Session } from '../page/session.ts';
import { BLANK, isAwaited } from '../page/state.ts';
import { Contents } from './contents.tsx';
import { EarlierDocuments } from './earlier.tsx';
import { Findings } from './findings.tsx';
import { Notices } from './notices.tsx';
import { Button, Choice, counted, heading } from './widgets.tsx';

interface Props {
  readonly session: Session;
  readonly which: Slot;
}

export const DocumentPanel = defineComponent(
  (props: Props & { readonly title: string }) => {
    const { session, which } = props;
    const revealed = shallowRef<PlacedFinding>();
    function reveal(finding: PlacedFinding): void {
      if (finding.file) session.revise(which, { file: finding.file });
      revealed.value = { ...finding };
    }
    watch(
      () => session.state.work[which].input,
      () => {
        revealed.value = undefined;
      },
    );
    return () => {
      const { work, outcome } = session.state;
      const { input } = work[which];
      const clear = (): unknown => session.load(which, BLANK);
      return (
        <section class={['panel', which]} aria-label={props.title}>
          {heading(
            props.title,
            picker('Open file', false, props),
            picker('Open folder', true, props),
            <Button label="Clear" isDisabled={isEmpty(input)} press={clear} />,
          )}
          <Notices session={session} which={which} />
          <EarlierDocuments session={session} which={which} />
          {members(props)}
          <Contents session={session} which={which} label={props.title} place={revealed.value} />
          {!isEmpty(input) && !isAwaited(session.state, which) && status(props)}
          {outcome[which] && (
            <Findings
              findings={outcome[which].findings}
              reveal={input.kind === 'file' ? undefined : reveal}
              readAs={
                input.kind === 'text' && !looksLikeJson(input.text)
                  ? (from) => session.revise(which, { from })
                  : undefined
              }
            />
          )}
        </section>
      );
    };
  },
  { props: ['session', 'which', 'title'] },
);

function picker(label: string, isFolder: boolean, { session, which }: Props): VNode {
  function pick({ target }: Event): void {
    const field = target as HTMLInputElement;
    const files = [...(field.files ?? [])];
    const [first] = files;
    // Otherwise the same file, chosen again after an edit, would raise no event.
    field.value = '';
    if (!first) return;
    const read = async (): Promise<Input> => (isFolder ? pickedFolder(files) : fileInput(first));
    session.load(which, read());
  }
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        {...(isFolder && { webkitdirectory: true })}
        onChange={pick}
      />
    </label>
  );
}

function members({ session, which }: Props): VNode | undefined {
  const { members = [], absentMembers = 0 } = session.state.outcome[which] ?? {};
  const [first] = members;
  if (!first || members.length + absentMembers < 2) return undefined;
  return (
    <div class="bar">
      <Choice
        label="Agent"
        value={session.state.work[which].member ?? first.key}
        options={members.map(({ key, name }) => [key, name])}
        choose={(key) => session.chooseMember(which, key)}
      />
      <p class="hint">
        This holds {counted(members.length, 'agent')}
        {absentMembers > 0 && `, and points at ${absentMembers} that it does not hold`}.
      </p>
    </div>
  );
}

function status({ session, which }: Props): VNode {
  const { from } = session.state.work[which];
  const { format, findings } = session.state.outcome[which] ?? {};
  const tone = findings?.items.some(({ severity }) => severity === 'error') ? 'error' : 'warning';
  const detected = from || !format ? 'Find the format' : `${formatName(format)} (found)`;
  return (
    <div class="bar status">
      <Choice
        label="Read as"
        value={from ?? ''}
        options={[['', detected], ...formats.map((id) => [id, formatName(id)] as const)]}
        choose={(id) => session.revise(which, { from: (id as Format | '') || undefined })}
      />
      <b role="status" class={findings?.total ? tone : 'valid'}>
        {findings && (findings.total > 0 ? counted(findings.total, 'issue') : 'Valid')}
      </b>
    </div>
  );
}
