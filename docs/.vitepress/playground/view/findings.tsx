import type { PlacedFinding } from '@agentfmt/core';
import type { VNode } from 'vue';
import type { Excerpt } from '../messages.ts';
import { jumpTo } from './editor.tsx';
import { More } from './parts.tsx';

export function Findings({
  findings,
  canJump,
}: {
  findings: Excerpt<PlacedFinding>;
  canJump: boolean;
}): VNode {
  return (
    <ul class="notices findings" aria-label="Issues">
      {findings.items.map(({ severity, message, line, column }) => (
        <li class={severity}>
          <b>{severity}</b> <span>{message}</span>{' '}
          {line && (
            <button type="button" disabled={!canJump} onClick={() => jumpTo(line, column)}>
              line {line}
            </button>
          )}
        </li>
      ))}
      <More of={findings} />
    </ul>
  );
}
