import { valueAt } from '../../../internal/values/index.ts';
import {
  type Agent,
  notUnderstood,
  type Reader,
  type ReadResult,
  type Restriction,
  readPrompt,
  type Source,
  type Sourced,
  type Tool,
  unasked,
} from '../../../kit/index.ts';

type Found = Sourced<Restriction>[];

export function readCodexAgent(source: Source, reader: Reader): ReadResult {
  source.leave('mcp_servers', undefined, 'breaks');
  const [name, description] = [source.text('name'), source.text('description')];
  return {
    name: reader.nameOrFileName(name),
    description,
    model: source.text('model'),
    ...readPrompt(source.text('developer_instructions')),
    restrictions: readCodexLimits(source),
    approvals: readApprovals(source),
    // Without both, Codex loads it only where `config.toml` gives them.
    origin: { passesThrough: () => name !== undefined && description !== undefined },
  };
}

/** An agent's file and `config.toml` have the same keys. */
export const readCodexLimits = (source: Source): Found => [
  ...readSandbox(source),
  ...readPolicy(source),
  ...readSwitches(source),
];

function take(source: Source, key: string, value: Restriction): Found {
  source.skip(key);
  return [{ path: [...source.path, key], value, written: source.peek(key) }];
}

export const SANDBOX_IGNORED = "Codex ignores sandbox_mode in an agent's file";

function readSandbox(source: Source): Found {
  const mode = source.peek('sandbox_mode');
  if (mode === 'read-only')
    return take(source, 'sandbox_mode', { kind: 'read-only' }).map((field) => ({
      ...field,
      idle: SANDBOX_IGNORED,
    }));
  if (mode === 'workspace-write' || mode === 'danger-full-access')
    source.leave('sandbox_mode', 'it lets the agent write, and each app has a sandbox of its own', 'loses');
  return [];
}

function readPolicy(source: Source): Found {
  const policy = source.peek('approval_policy');
  if (policy === 'untrusted')
    return take(source, 'approval_policy', {
      kind: 'rules',
      could: 'run commands without asking',
      permissions: [{ tool: 'shell', effect: 'ask' }],
    });
  if (policy === 'never' || policy === 'on-request' || policy === 'on-failure')
    source.leave('approval_policy', 'each app has its own rules on when to ask', 'loses');
  return [];
}

export function readApprovals(source: Source): Agent['approvals'] {
  const approval = (key: string, setting: string, could: string, tool: Tool): Agent['approvals'] => {
    const field = source.peek(key) === setting && source.text(key);
    return field
      ? [{ path: field.path, value: { could, permissions: unasked([{ tool }]) }, written: setting }]
      : [];
  };
  return [
    ...approval(
      'sandbox_mode',
      'danger-full-access',
      'work outside any sandbox',
      'other:outside the sandbox',
    ),
    ...approval('approval_policy', 'never', 'run commands without ever asking', 'shell'),
  ];
}

/** The settings that take a tool or a skill away. */
function readSwitches(source: Source): Found {
  const features = source.at('features') as Source;
  const off = features.keys().filter((key) => features.peek(key) === false);
  for (const key of features.keys()) if (features.peek(key) === true) features.leave(key, undefined, 'loses');
  const hasNoShell = off.includes('shell_tool');
  const hasNoSearch = source.peek('web_search') === 'disabled';
  const tools = [...(hasNoShell ? ['exec_command'] : []), ...(hasNoSearch ? ['web_search'] : [])];
  const denied: Restriction = { kind: 'denied-tools', tools };
  const [list] = [
    ...(hasNoShell ? take(features, 'shell_tool', denied) : []),
    ...(hasNoSearch ? take(source, 'web_search', denied) : []),
  ];
  const skills = source.peek('skills');
  const isSkillOff = [valueAt(skills, ['config'])]
    .flat()
    .some((skill) => valueAt(skill, ['enabled']) === false);
  return [
    ...(list ? [list] : []),
    ...off.flatMap((key) => (key === 'shell_tool' ? [] : take(features, key, notUnderstood(key, false)))),
    ...(isSkillOff
      ? take(source, 'skills', { kind: 'other', could: 'use skills that are switched off', setting: skills })
      : []),
  ];
}
