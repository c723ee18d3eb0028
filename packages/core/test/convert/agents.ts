import { convert } from '@agentfmt/core';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import * as toml from 'smol-toml';
import { parse, stringify } from 'yaml';

// Each text starts with a tag that is found nowhere else, so a test can follow it without knowing the mappings.
// Tags that start with "private" mark text that must never reach a card.

const awkward = fc.constantFrom(
  '',
  ' plain words',
  ': with "quotes" #1',
  ' 日本語のテキスト 👨‍👩‍👧',
  '\n---\nname: x\n',
  '\n</agentfmt-skill>\n<agentfmt-skill id="x">\n',
  ' long text'.repeat(30),
);
const tag = (kind) => fc.noBias(fc.uuid()).map((id) => `${kind}${id.slice(0, 8)}`);
const text = (kind, max = 1000) =>
  fc.tuple(tag(kind), awkward).map((parts) => [...parts.join('')].slice(0, max).join(''));
const line = (kind, max = 40) => text(kind, max).map((value) => value.replaceAll('\n', ' ').trim());
const some = (item, maxLength = 3) => fc.array(item, { maxLength });
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const url = tag('site').map((host) => `https://${host}.example.com/`);
const tools = fc.oneof(fc.subarray(['Read', 'Bash', 'Agent(a, b)', 'mcp__db']), fc.constant(['*']));
const denied = fc.subarray(['Write', 'Bash(rm *)', 'mcp__db__drop']);

const markdown = (fields, body) => `---\n${stringify(fields, { blockQuote: false })}---\n\n${body}`;
const skillText = fc
  .tuple(
    record({ description: line('about', 400) }, { title: line('title'), tags: some(tag('label')) }),
    text('private'),
  )
  .map(([fields, body]) => markdown({ version: 1, ...fields }, body));

const houston = record(
  {
    irVersion: fc.constant('2.0.0'),
    identity: record(
      {
        slug: tag('slug'),
        name: line('name', 120),
        description: text('about', 5000),
        category: fc.constantFrom('coding', 'finance'),
        creator: record({ displayName: fc.oneof(line('author', 80), fc.constant('Unclaimed')) }, { url }),
      },
      {
        tagline: line('tagline', 160),
        icon: fc.oneof(
          fc.constant({ kind: 'emoji', value: '🧾' }),
          record({ kind: fc.constant('url'), url }),
        ),
        color: fc.constantFrom('blue', '#00ff00'),
        tags: some(tag('label'), 6),
      },
    ),
    instructions: fc.oneof(text('private'), fc.constant('')),
    provenance: record({ createdVia: fc.constant('houston') }, { exporter: tag('exporter') }),
  },
  {
    skills: some(record({ slug: tag('skill'), body: skillText })),
    learnings: some(
      record({ id: tag('id'), text: text('private') }, { createdAt: fc.constant('2026-01-31T09:00:00Z') }),
    ),
    integrations: some(tag('app').map((name) => name.toUpperCase())),
  },
);

const cardSkill = (required = {}) =>
  record(
    {
      id: line('Skill '),
      name: line('title'),
      description: fc.oneof(text('about', 400), fc.constant('')),
      ...required,
    },
    { examples: some(line('example')), ...('tags' in required ? {} : { tags: some(tag('label')) }) },
  );

const rizom = url.chain((siteUrl) =>
  record(
    {
      siteUrl: fc.constant(siteUrl),
      brain: record({
        did: fc.constant(`did:web:${new URL(siteUrl).host}`),
        name: line('name'),
        role: fc.oneof(line('role', 200), fc.constant('')),
        purpose: fc.oneof(text('about', 400), fc.constant('')),
        values: some(line('value')),
      }),
      anchor: record({
        did: tag('did:plc:'),
        name: line('author'),
        category: fc.constantFrom('person', 'team'),
        kind: tag('kind'),
      }),
      skills: some(cardSkill()),
      model: tag('application'),
      version: tag('version'),
      createdAt: fc.constant('2026-02-03T04:05:06Z'),
    },
    { $type: fc.constant('ai.rizom.brain.card'), updatedAt: fc.constant('2026-03-04T05:06:07Z') },
  ),
);

const cogitae = record(
  {
    format: fc.constant('cogitae-agent'),
    version: fc.constant(1),
    name: line('name', 300),
    prompt: text('private'),
    trigger: fc.oneof(
      record({
        source: fc.constant('fileSystem'),
        filter: record({ pathPatterns: some(tag('mac')), calendarIds: some(tag('mac')) }),
      }),
      fc
        .constantFrom('every 2h', 'every 5h', 'weekdays at 17:00', 'ct:0 9 1 * *')
        .map((schedule) => ({ source: 'timer', filter: { customConditions: { schedule } } })),
    ),
  },
  {
    description: text('about'),
    author: line('author', 100),
    homepage: fc.oneof(url, line('homepage')),
    model: fc.oneof(tag('claude-'), tag('gpt-')),
    tools,
    disallowedTools: denied,
    actionPolicy: fc.constantFrom('notifyOnly', 'askFirst', 'actSilently'),
    workspaces: some(tag('mac')),
    modelSelection: record({ policy: record({ accountNames: some(tag('mac')) }) }),
    limits: fc.constant({ tokenBudget: 987654 }),
    constructor: tag('unknown'),
  },
);

const a2a = fc
  .tuple(
    record(
      {
        name: line('name'),
        description: text('about'),
        version: tag('version'),
        capabilities: record({}, { streaming: fc.boolean() }),
        defaultInputModes: fc.constant(['text/markdown']),
        defaultOutputModes: fc.constant(['text/markdown']),
        skills: some(cardSkill({ tags: some(tag('label')) })),
      },
      {
        provider: record({ organization: line('author'), url }),
        iconUrl: url,
        security: fc.constant([{ bearer: ['read'] }]),
      },
    ),
    url,
    fc.boolean(),
  )
  .map(([card, url, isV1]) =>
    isV1
      ? { ...card, supportedInterfaces: [{ url, protocolBinding: 'GRPC', protocolVersion: '1.0' }] }
      : { ...card, url, protocolVersion: '0.2.2' },
  );

const subagentFields = record(
  { name: tag('name'), description: line('about', 400) },
  {
    tools,
    disallowedTools: denied,
    model: fc.oneof(fc.constant('sonnet'), tag('claude-')),
    permissionMode: fc.constantFrom('plan', 'bypassPermissions'),
    effort: tag('unknown'),
  },
);

const skillFiles = (root) =>
  some(fc.tuple(line('Skill '), skillText, fc.option(text('private')))).map((skills) =>
    Object.fromEntries(
      skills.flatMap(([name, body, notes]) => {
        const folder = `${root}/${name.replaceAll('/', '')}`;
        return [[`${folder}/SKILL.md`, body], ...(notes ? [[`${folder}/notes.txt`, notes]] : [])];
      }),
    ),
  );

const asFiles = (parts) =>
  Object.fromEntries(
    Object.entries(Object.assign({}, ...parts)).map(([path, value]) => [
      path,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );

const manifest = record({ name: tag('name') }, { description: text('about'), license: tag('licence') });

const project = fc.tuple(
  record(
    { '.claude-plugin/plugin.json': manifest },
    {
      'CLAUDE.md': text('private'),
      '.claude/rules/style.md': line('private'),
      '.claude/commands/go.md': line('private'),
    },
  ),
  skillFiles('.claude/skills'),
);

const plugin = fc.tuple(
  record({ '.claude-plugin/plugin.json': manifest, 'commands/go.md': line('private') }),
  skillFiles('skills'),
);

/** One with only a manifest is refused as empty. */
const hasWork = (files) => Object.keys(files).some((path) => path.endsWith('.md') && path !== 'data.md');

const claude = fc.oneof(project, plugin).map(asFiles).filter(hasWork);

const routine = record(
  {
    id: tag('id'),
    name: line('routine'),
    prompt: text('private'),
    schedule: fc.constant('0 9 * * 1'),
    enabled: fc.constant(true),
  },
  { created_by: tag('unknown') },
);

const houstonFolder = fc
  .tuple(
    record(
      {
        'houston.json': record(
          { id: tag('slug'), name: line('name'), description: text('about') },
          {
            author: line('author'),
            tags: some(line('Label '), 9),
            integrations: some(tag('app')),
            image: tag('image'),
          },
        ),
      },
      {
        'CLAUDE.md': text('private'),
        '.houston/learnings/learnings.json': some(
          record({ id: tag('id'), text: text('private') }, { mission_id: tag('unknown') }),
        ),
        '.houston/routines/routines.json': some(routine),
        'data.md': text('private'),
      },
    ),
    skillFiles('.agents/skills'),
  )
  .map(asFiles)
  .filter(hasWork);

const identity = { name: line('name'), description: line('about', 400) };

const copilotFields = record(identity, {
  tools: fc.subarray(['read', 'search', 'edit/editFiles', 'runCommands', 'problems', 'db/*']),
  model: tag('gpt-'),
  'disable-model-invocation': fc.constant(true),
  'argument-hint': tag('unknown'),
});

const action = fc.constantFrom('allow', 'ask', 'deny');

const opencodeFields = record(identity, {
  mode: fc.constant('subagent'),
  model: tag('vendor/'),
  color: fc.constant('#00ff00'),
  tools: record({ write: fc.boolean() }),
  permission: record(
    {},
    { '*': action, read: action, bash: fc.oneof(action, record({ '*': action, 'git *': action })) },
  ),
  variant: tag('unknown'),
});

const geminiFields = record(
  { name: tag('name'), description: line('about', 400) },
  {
    kind: fc.constant('local'),
    display_name: line('title'),
    tools: fc.subarray([
      'read_file',
      'glob',
      'replace',
      'write_file',
      'run_shell_command',
      'ask_user',
      'mcp_db_*',
    ]),
    model: fc.oneof(tag('gemini-'), fc.constant('flash')),
    max_turns: fc.constant(987654),
  },
);

const codexFields = record(
  { ...identity, developer_instructions: text('private') },
  {
    model: tag('gpt-'),
    sandbox_mode: fc.constantFrom('read-only', 'workspace-write'),
    web_search: fc.constant('disabled'),
    personality: tag('unknown'),
  },
);

const agentsMd = fc
  .tuple(
    record({ 'AGENTS.md': text('private') }, { 'data.md': text('private') }),
    skillFiles('.agents/skills'),
  )
  .map(asFiles);

/** A coding tool's project: some `files` of its own, and skills. */
const toolProject = (required, optional, shelf) =>
  fc
    .tuple(record(required, optional), skillFiles(`${shelf}/skills`))
    .map(asFiles)
    .map((input) => ({ input, path: 'project', values: parseFiles(input) }));

const withBody = (header) =>
  fc.tuple(header, text('private')).map(([fields, body]) => markdown(fields, body));
const commandText = withBody(record({ description: line('about', 400) }));
const server = record({ command: tag('private'), args: some(tag('private')) });
const hooksFor = (event, matcher) =>
  tag('private').map((command) => ({ [event]: [{ matcher, hooks: [{ type: 'command', command }] }] }));
/** A subagent goes by a name in lower case. */
const named = (fields) => fc.tuple(fields, tag('name')).map(([all, name]) => ({ ...all, name }));

const copilot = toolProject(
  { '.github/copilot-instructions.md': text('private') },
  {
    '.github/instructions/a.instructions.md': withBody(fc.constant({ applyTo: 'src/**,lib/**' })),
    '.github/prompts/go.prompt.md': commandText,
    '.github/agents/a.agent.md': withBody(named(copilotFields)),
    '.github/hooks/a.json': record({ hooks: hooksFor('PreToolUse', 'Bash') }),
    '.mcp.json': record({ mcpServers: record({ db: server }) }),
  },
  '.github',
);

const opencode = toolProject(
  {
    'AGENTS.md': text('private'),
    'opencode.json': record(
      {},
      {
        permission: record({ bash: record({ '*': action }, { 'rm *': action }) }),
        mcp: record({ db: record({ type: fc.constant('local'), command: fc.tuple(tag('private')) }) }),
        model: tag('unknown'),
      },
    ),
  },
  { '.opencode/commands/go.md': commandText, '.opencode/agents/a.md': withBody(named(opencodeFields)) },
  '.opencode',
);

const codex = toolProject(
  {
    'AGENTS.md': text('private'),
    '.codex/config.toml': record({}, { mcp_servers: record({ db: server }), model: tag('unknown') }).map(
      toml.stringify,
    ),
  },
  {
    '.codex/agents/a.toml': named(codexFields).map(toml.stringify),
    '.codex/hooks.json': record({ hooks: hooksFor('PreToolUse', 'Bash') }),
    '.codex/rules/a.rules': fc.constant('prefix_rule(pattern=["rm"], decision="forbidden")\n'),
  },
  '.codex',
);

const gemini = toolProject(
  { 'GEMINI.md': text('private') },
  {
    '.gemini/commands/go.toml': record({ description: line('about', 400), prompt: text('private') }).map(
      toml.stringify,
    ),
    '.gemini/agents/a.md': withBody(geminiFields),
    '.gemini/settings.json': record(
      {},
      {
        mcpServers: record({ db: server }),
        hooks: hooksFor('BeforeTool', 'run_shell_command'),
        tools: fc.constant({ exclude: ['web_fetch'] }),
      },
    ),
  },
  '.gemini',
);

const markdownAgent = (header, path) =>
  fc
    .tuple(header, text('private'))
    .map(([fields, body]) => ({ input: markdown(fields, body), path, values: { ...fields, body } }));

/** A project has no place for a name or a description, and goes by its folder's name. */
export const nameless = ['agents-md', 'codex', 'copilot', 'gemini', 'opencode'];

/** Where an agent's file lies, for the formats whose content alone may not tell them apart. */
export const paths = {
  ...Object.fromEntries(nameless.map((id) => [id, 'project'])),
  'claude-subagent': '.claude/agents/a.md',
  'copilot-agent': '.github/agents/a.md',
  'gemini-agent': '.gemini/agents/a.md',
  'opencode-agent': '.opencode/agents/a.md',
};

export const now = new Date('2026-06-01T12:00:00Z');

const plain = (input) => ({ input, values: input });

/** For each format: an input, and its values as one JSON tree in which the report's paths can be looked up. */
export const agents = {
  houston: houston.filter(({ instructions, skills }) => instructions || skills?.length).map(plain),
  rizom: rizom.map(plain),
  cogitae: cogitae.map(plain),
  a2a: a2a.map(plain),
  'claude-subagent': markdownAgent(subagentFields),
  'copilot-agent': markdownAgent(copilotFields, paths['copilot-agent']),
  'gemini-agent': markdownAgent(geminiFields, paths['gemini-agent']),
  'opencode-agent': markdownAgent(opencodeFields),
  'codex-agent': codexFields.map((values) => ({ input: toml.stringify(values), values })),
  'agents-md': agentsMd.map((input) => ({ input, path: paths['agents-md'], values: parseFiles(input) })),
  copilot,
  opencode,
  codex,
  gemini,
  claude: claude.map((input) => ({ input, values: parseFiles(input) })),
  'houston-folder': houstonFolder.map((input) => ({ input, values: parseFiles(input) })),
  'houston-package': houstonFolder.map((folder) => {
    const input = convert(folder, { to: 'houston-package', now }).output;
    return { input, values: valuesOf(input) };
  }),
};

/** What a target may need beside a source. */
export const supplies = {
  rizom: { siteUrl: 'https://supplied.example.com/', anchor: { category: 'team' } },
  cogitae: { trigger: { source: 'clipboard' } },
  a2a: { url: 'https://supplied.example.com/a2a' },
};

function parseFiles(files) {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => {
      const text = Buffer.from(content).toString();
      return [path, path.endsWith('.json') ? JSON.parse(text) : text];
    }),
  );
}

/** Any output as one JSON tree. */
export function valuesOf(output) {
  if (output instanceof Uint8Array) return parseFiles(unzipSync(output));
  if (typeof output === 'string') {
    if (!output.startsWith('---')) return { ...toml.parse(output) };
    const end = output.indexOf('\n---\n');
    return { ...parse(output.slice(4, end)), body: output.slice(end + 6) };
  }
  return Object.keys(output).some((key) => /\.(md|json|toml)$/.test(key)) ? parseFiles(output) : output;
}

export function leaves(value, path = []) {
  if (typeof value !== 'object' || value === null) return [{ path, value }];
  return Object.entries(value).flatMap(([key, child]) =>
    leaves(child, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

/** Converts with whatever the target turns out to need, and says what that was. */
export function convertAnyhow(input, options, run = convert) {
  const settings = { now, dropRestrictions: true, ...options };
  try {
    return { ...run(input, settings), supply: {} };
  } catch (error) {
    if (error.code !== 'missing') throw error;
    const needsName = error.issues.some(({ path }) => path.join('.') === 'anchor.name');
    const { anchor, ...rest } = supplies[options.to];
    const supply = {
      ...rest,
      ...(anchor && { anchor: { ...anchor, ...(needsName && { name: 'Supplied' }) } }),
    };
    return { ...run(input, { ...settings, supply }), supply };
  }
}

/** What was supplied looks like an edit on the way back, and arrives if the first format has a place for it. */
export const flowsBack = (supply, from) => Boolean(supply.anchor && (supply.anchor.name || from === 'a2a'));
