import { type Format, formatInfo, formats, type PlacedFinding } from '@agentfmt/core';
import type { VNode } from 'vue';
import { isPrivate } from '../inputs.ts';
import type { Excerpt } from '../messages.ts';
import { Button, More } from './widgets.tsx';

interface Props {
  readonly findings: Excerpt<PlacedFinding>;
  /** Each is undefined where the input does not allow it. */
  readonly reveal: ((finding: PlacedFinding) => void) | undefined;
  readonly readAs: ((format: Format) => void) | undefined;
}

/** The formats that would settle a finding. Any format of one text can read a bare prompt. */
function candidatesFor({ code, params }: PlacedFinding): Format[] {
  if (code === 'ambiguous-format') return formats.filter((id) => params?.values?.includes(id));
  return code === 'unknown-format' ? formats.filter((id) => formatInfo(id).extension.endsWith('.md')) : [];
}

export function Findings({ findings, reveal, readAs }: Props): VNode {
  return (
    <ul class="findings" aria-label="Issues">
      {findings.items.map((finding) => (
        <li class={finding.severity}>
          <b>{finding.severity}</b> <span>{finding.message}</span>{' '}
          {reveal && finding.line && !isPrivate(finding.file ?? '') && (
            <button type="button" class="link" onClick={() => reveal(finding)}>
              line {finding.line}
            </button>
          )}
          <div class="fixes">
            {readAs &&
              candidatesFor(finding).map((id) => (
                <Button label={`Read it as ${formatInfo(id).label}`} press={() => readAs(id)} />
              ))}
          </div>
        </li>
      ))}
      <More of={findings} />
    </ul>
  );
}
