import { collect, issueAt, quote } from '../../../internal/issues/index.ts';
import { type Fields, isFields } from '../../../internal/values/index.ts';
import { type LintFinding, lintFrontmatter, markdownFile, Reader } from '../../../kit/index.ts';
import type { Issue } from '../../../validators/index.ts';
import { isModel, isRemote } from './fields.ts';
import { NO_PROMPT } from './write.ts';

function* warnings(fields: Fields): Generator<Issue> {
  const { model, tools, mcp_servers: servers } = fields;
  const hasPrompt = String(fields.body).trim() !== '';
  if (isRemote(fields)) {
    if (hasPrompt)
      yield issueAt('unread-instructions', ['body'], 'Gemini ignores the text of a remote agent');
    return;
  }
  if (!hasPrompt) yield issueAt('empty', ['body'], NO_PROMPT);
  if (typeof model === 'string' && model && !isModel(model))
    yield issueAt(
      'wrong-value',
      ['model'],
      "this is not one of Google's ids, so the agent fails when it is used",
    );
  if (!Array.isArray(tools) || tools.includes('*')) return;
  for (const [id, server] of Object.entries(isFields(servers) ? servers : {}))
    if (isFields(server) && server.include_tools === undefined) {
      const problem = `the agent gets the tools of ${quote(id)} whatever its list says; name those that it may use in include_tools`;
      yield issueAt('ignored-restriction', ['mcp_servers', id], problem);
    }
}

export function lintGeminiAgent(text: string): LintFinding[] {
  // We forgive missing quotes, but Gemini's YAML is strict.
  const faults = lintFrontmatter([], text, () => 'Gemini refuses the file, or misreads it');
  return [...faults, ...collect('warning', warnings(markdownFile().parse(text, new Reader())))];
}
