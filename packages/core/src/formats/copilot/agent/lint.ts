import { issueAt, quote } from '../../../internal/issues/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import { restrictionIn } from '../../../kit/index.ts';
import type { Issue } from '../../../validators/index.ts';
import { grantsOf } from '../tools.ts';
import { lengthProblem } from './write.ts';

export function* copilotErrors({ description, tools }: Fields): Generator<Issue> {
  if (typeof description !== 'string' || !description)
    yield issueAt('required', ['description'], 'Copilot refuses an agent without this text');
  if (tools === null)
    yield issueAt('wrong-type', ['tools'], 'Copilot refuses a blank list; write [] for no tools');
}

export function* copilotWarnings(fields: Fields): Generator<Issue> {
  for (const [key, value] of Object.entries(fields)) {
    if (
      /^(tools|hooks|disable-model-invocation|strict-tools-list|body)$/.test(key) ||
      !restrictionIn(key, value)
    )
      continue;
    const problem =
      'Copilot ignores this, and has no deny list or read-only mode; list what is allowed in tools';
    yield issueAt('ignored-restriction', [key], problem);
  }
  for (const tool of Array.isArray(fields.tools) ? fields.tools.map(String) : []) {
    const [capability] = grantsOf(tool) ?? [];
    const last = tool.slice(tool.indexOf('/') + 1);
    if (/^mcp__|\(/.test(tool))
      yield issueAt(
        'unknown-tool',
        ['tools'],
        `${quote(tool)} is Claude Code's spelling, and gives no tool here`,
      );
    else if (capability?.startsWith('mcp:') && !last.includes('/') && grantsOf(last))
      yield issueAt('wider-tool', ['tools'], `${quote(tool)} also switches on Copilot's own ${quote(last)}`);
  }
  const problem = lengthProblem(String(fields.body));
  if (problem) yield issueAt('too-long', ['body'], problem);
}
