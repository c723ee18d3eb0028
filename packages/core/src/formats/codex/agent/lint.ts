import { issueAt } from '../../../internal/issues/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import type { Issue } from '../../../validators/index.ts';

/** The keys that take effect in an agent's file. */
const APPLIED =
  /^(name|description|developer_instructions|nickname_candidates|model(_reasoning_effort|_reasoning_summary|_verbosity)?|personality|service_tier|skills|features)$/;

const IGNORED_LIMITS =
  /^(sandbox_mode|sandbox_workspace_write|approval_policy|default_permissions|web_search)$/;

const hasText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';

export function* codexErrors({ developer_instructions, sandbox_mode, tools }: Fields): Generator<Issue> {
  if (!hasText(developer_instructions))
    yield issueAt('required', ['developer_instructions'], 'Codex skips an agent without this text');
  if (
    sandbox_mode !== undefined &&
    !/^(read-only|workspace-write|danger-full-access)$/.test(String(sandbox_mode))
  )
    yield issueAt(
      'wrong-value',
      ['sandbox_mode'],
      'Codex skips the agent unless this is read-only, workspace-write or danger-full-access',
    );
  if (Array.isArray(tools))
    yield issueAt('wrong-type', ['tools'], 'Codex has no tool list, and skips an agent that has one');
}

export function* codexWarnings(fields: Fields): Generator<Issue> {
  for (const key of ['name', 'description'])
    if (!hasText(fields[key]))
      yield issueAt('required', [key], 'Codex skips an agent without this text, unless config.toml gives it');
  for (const key of Object.keys(fields)) {
    if (IGNORED_LIMITS.test(key))
      yield issueAt(
        'ignored-restriction',
        [key],
        "Codex ignores this in an agent's file; the agent can do what its parent can",
      );
    else if (!APPLIED.test(key) && !(key === 'tools' && Array.isArray(fields.tools)))
      yield issueAt(
        'unknown-key',
        [key],
        'Codex ignores this here, and skips the agent unless it is a key of config.toml',
      );
  }
}
