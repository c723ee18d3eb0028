// What the generated agents may do, worked out from their fields alone, as a check on the formats' own tables.
import { expect } from 'vitest';

const ACTS = {
  shell: /^(bash|execute|runCommands|run_shell_command)$/i,
  edit: /^(edit|write|edit\/editFiles|replace|write_file)$/i,
};

const listOf = (tools) => (typeof tools === 'string' ? tools.split(/, (?!b)/) : tools);

/** OpenCode's setting for a tool: the last rule that names it, or `*`. */
function settingOf(tool, { tools, permission }) {
  const rules = {
    ...(tools?.write !== undefined && { edit: tools.write ? 'allow' : 'deny' }),
    ...permission,
  };
  return Object.entries(rules).findLast(([key]) => key === tool || key === '*')?.[1] ?? 'allow';
}

function openCodeLimits(values) {
  const wholeOf = (tool) => settingOf(tool, values)['*'] ?? settingOf(tool, values);
  const settings = ['other', 'read', 'bash', 'edit'].map(wholeOf);
  const [other, read, bash, edit] = settings;
  const exception = values.permission?.bash?.['git *'];
  const isFiner =
    other === 'ask' ||
    read === 'ask' ||
    (bash === 'ask' && other !== 'deny') ||
    (bash !== 'deny' && ![undefined, 'allow', bash].includes(exception));
  return {
    kinds: [...(settings.includes('deny') ? ['tools'] : []), ...(isFiner ? ['other'] : [])],
    may: { shell: bash !== 'deny', edit: edit !== 'deny' },
  };
}

/** The kinds of restriction in a document's values, and whether its agent may run commands and edit files. */
export function limitsOf(values) {
  if (values.permission || values.tools?.write !== undefined) return openCodeLimits(values);
  const tools = listOf(values.tools);
  const allowed = tools?.includes('*') ? undefined : tools;
  const denied = values.web_search ? ['web_search'] : (listOf(values.disallowedTools) ?? []);
  const isReadOnly =
    values.actionPolicy === 'notifyOnly' ||
    values.permissionMode === 'plan' ||
    values.sandbox_mode === 'read-only';
  const kinds = {
    tools: allowed,
    'denied-tools': denied.length,
    'read-only': isReadOnly,
    'manual-only': values['disable-model-invocation'],
  };
  const may = (pattern) =>
    !isReadOnly &&
    (allowed?.some((tool) => pattern.test(tool)) ??
      !(pattern === ACTS.shell && denied.includes('Bash(rm *)')));
  return {
    kinds: Object.keys(kinds).filter((kind) => kinds[kind]),
    may: { shell: may(ACTS.shell), edit: may(ACTS.edit) },
    allowed,
    denied,
    isReadOnly,
  };
}

/** For an output in a format that has tool lists. */
export function expectNoGain(limits, output, from, to) {
  const { may } = limitsOf(output);
  for (const act of Object.keys(ACTS)) if (!limits.may[act]) expect(may[act], `${act} in ${to}`).toBe(false);
  if (to === 'cogitae') expect(output.actionPolicy).toBe(limits.isReadOnly ? 'notifyOnly' : 'askFirst');
  if (to === 'claude-subagent') expect(output.permissionMode).toBe(limits.isReadOnly ? 'plan' : undefined);

  // Between these two, names are copied.
  if (![from, to].every((format) => format === 'cogitae' || format === 'claude-subagent')) return;
  const { allowed, denied } = limits;
  const touched = (tool) => denied.some((denial) => denial.startsWith(tool));
  const mayHaveAll = to !== 'cogitae' && !allowed && denied.length === 0;
  expect(listOf(output.tools)).toEqual(
    mayHaveAll ? undefined : (allowed ?? []).filter((tool) => !touched(tool)),
  );
}
