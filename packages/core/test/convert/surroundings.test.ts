import { convert, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { plugin, skillWith, subagent, toCogitae } from './samples.ts';

const block = (...lines) => `\`\`\`bash\n${lines.join('\n')}\n\`\`\`\n`;
const withSkill = (body, files = {}) =>
  plugin({ 'skills/tide/SKILL.md': skillWith('tide', '', body), ...files });
const stepsOf = ({ steps }) => steps.map(({ kind, subject }) => `${kind} ${subject}`);
const inHouston = (...args) => convert(withSkill(...args), { to: 'houston' });
const withScript = (name, text) => inHouston(`Run ${name}.`, { [`skills/tide/${name}`]: text });
const TIDES = block('tidectl list', 'tidectl show 1 | sort', 'NEXT=$(tidectl next)');

describe('an outside program', () => {
  it.each([
    TIDES,
    `${block('tidectl list')}Then \`tidectl show 1\` or \`tidectl next\`.`,
    `See \`which tidectl\`.\n${block('tidectl list')}`,
  ])('is a step where the text counts on it: %j', (body) => {
    const result = inHouston(body);
    expect([result.verdict, stepsOf(result)]).toEqual(['needs-setup', ['install tidectl']]);
  });

  it.each([
    block('tidectl list'),
    block('git add .', 'git diff -w', 'git log -1', 'npm test', 'npm run a', 'npm run b'),
    block('say() {', '  echo "$1"', '}', 'say a', 'say b', 'say c'),
    block('cat <<EOF', 'the sea', 'the sand', 'the sky', 'EOF'),
    block('git commit -m "Tides', 'the sea', 'the sand', 'the sky"'),
    TIDES.replace('bash', 'text'),
  ])('is not found in %j', (body) => {
    expect(inHouston(body)).toMatchObject({ verdict: 'works', steps: [] });
  });

  it('is no step in a guide full of other code, unless the guide is about it or looks for it', () => {
    const guide = `${'```yaml\nheight: 2\n```\n'.repeat(2)}${TIDES}`;
    expect(stepsOf(inHouston(guide))).toEqual([]);
    expect(stepsOf(inHouston(`${guide}See \`which tidectl\`.`))).toEqual(['install tidectl']);
    const about = plugin({ 'skills/tidectl/SKILL.md': skillWith('tidectl', '', guide) });
    expect(stepsOf(convert(about, { to: 'houston' }))).toEqual(['install tidectl']);
  });

  it('is no step from one coding tool to another', () => {
    expect(convert(withSkill(TIDES), { to: 'agents-md' }).steps).toEqual([]);
  });

  it('is what runs a script, or what a script stops without', () => {
    expect(stepsOf(withScript('scripts/a.py', 'print(1)\n'))).toEqual(['install python3']);
    expect(stepsOf(withScript('templates/a.py', 'print(1)\n'))).toEqual([]);
    const checks = [
      'command -v tidectl >/dev/null || { echo no; exit 1; }',
      'if ! command -v moon >/dev/null; then\n  echo no\n  exit 1\nfi',
      'if ! command -v glow >/dev/null; then\n  PLAIN=1\nfi\nexit 1\n',
    ];
    expect(stepsOf(withScript('scripts/a.sh', checks.join('\n')))).toEqual([
      'install tidectl',
      'install moon',
    ]);
  });
});

it('a program whose output a shell script uses is a step', () => {
  const script = 'say() { echo; }\nA=$(say -n)\nB=$(tidectl list --all)\n';
  expect(stepsOf(withScript('scripts/a.sh', script))).toEqual(['install tidectl']);
});

it('a server that a text names in plain words is a step, unless it may be missing', () => {
  expect(stepsOf(inHouston('Use the Tides MCP server for heights.'))).toEqual(['add-server tides']);
  expect(stepsOf(inHouston('Use the Tides MCP server if it is available.'))).toEqual([]);
});

it.each([
  'It requires Tides MCP tools.',
  'Get heights via the official Tides MCP server.',
  'Read it with `get_tide` (Tides MCP).',
])('a server is also a step in %j', (body) => {
  expect(stepsOf(inHouston(body))).toEqual(['add-server tides']);
});

it('a text that starts subagents is told in Cogitae to do their work itself', () => {
  const { output } = convert(withSkill('Use the Task tool to start a checker.'), toCogitae);
  expect(output.prompt).toContain('do that work yourself');
});

describe('a key', () => {
  it('is a step where a command or a script reads it', () => {
    expect(stepsOf(inHouston(block('curl -H "Key: $TIDES_API_KEY" "$URL"')))).toEqual([
      'set-variable TIDES_API_KEY',
    ]);
    expect(stepsOf(withScript('scripts/a.py', 'key = os.environ["TIDES_TOKEN"]\n'))).toContain(
      'set-variable TIDES_TOKEN',
    );
  });

  it('is none where it is an example, has a fallback or is made on the spot', () => {
    const lines = [
      'echo $API_KEY $MY_TOKEN',
      `echo \${SEA_TOKEN:-none}`,
      'SKY_TOKEN=$(cat t)',
      'echo $SKY_TOKEN',
    ];
    expect(stepsOf(inHouston(block(...lines)))).toEqual([]);
    expect(stepsOf(withScript('scripts/a.js', 'process.env.SEA_TOKEN || make();\n'))).toEqual([
      'install node',
    ]);
  });
});

describe('a skill that a text loads', () => {
  const toClaude = (body) =>
    stepsOf(
      convert(`---\ndescription: Helps.\n---\n\n${body}\n`, {
        from: 'opencode-agent',
        to: 'claude-subagent',
        name: 'a',
      }),
    );

  it.each([
    'Load and follow the `moon-phase` skill.',
    'skill({ name: "moon-phase" })',
    'Call Skill(sky:moon-phase) first.',
    'Use $moon-phase for the dates.',
    'The `moon-phase` skill has the table. Read skills/moon-phase/table.csv.',
  ])('is a step where it did not come along: %j', (body) => {
    expect(toClaude(body)).toEqual(['add-skill moon-phase']);
  });

  it.each(['Use $moon-phase; if unavailable, guess.', 'See also the `moon-phase` skill.'])(
    'is none in %j',
    (body) => {
      expect(toClaude(body)).toEqual([]);
    },
  );

  it('is none where it came along', () => {
    const moon = { 'commands/moon-phase.md': 'Tell the phase.' };
    expect(inHouston('Invoke the `kit:moon-phase` skill.', moon).steps).toEqual([]);
  });
});

describe("a file outside a skill's folder", () => {
  it('travels where the skill climbs to it, and a note says where it is', () => {
    const { output } = inHouston(`Run \${CLAUDE_SKILL_DIR}/../../scripts/gauge.sh.`, {
      'scripts/gauge.sh': 'echo 7\n',
    });
    expect(output.skills[0].body).toContain('<agentfmt-file path="scripts/gauge.sh">\necho 7');
    expect(output.skills[0].body).toContain(
      "/../../scripts/gauge.sh` is now this skill's file `scripts/gauge.sh`",
    );
  });

  it('travels with the skill that keeps it for another part', () => {
    const sent = (text) =>
      JSON.stringify(
        inHouston('Know the sea.', {
          'skills/tide/references/neap.md': 'Neap tides are weak.',
          'skills/tide/references/boats.csv': 'PRIVATE',
          'commands/plan.md': text,
        }).output,
      );
    const named = sent('From the tide skill, read references/neap.md and references/boats.csv.');
    expect([named.includes('are weak'), named.includes('PRIVATE')]).toEqual([true, false]);
    expect(sent('Write references/neap.md.')).not.toContain('are weak');
  });
});

describe('in Cogitae', () => {
  const fromCopilot = (tools) =>
    convert(`---\ndescription: Helps.\ntools: [${tools}]\n---\n\nHelp.\n`, {
      ...toCogitae,
      from: 'copilot-agent',
      name: 'a',
    });

  it('a list that only searches still needs tools', () => {
    expect(stepsOf(fromCopilot('codebase'))).toEqual(['grant-tools read']);
  });

  it('the listed tools that are of no kind are one step', () => {
    expect(fromCopilot('tides/high, moon_phase').steps.map(({ text }) => text)).toEqual([
      'Grant it the tools to do the work of tides/high and moon_phase.',
    ]);
  });

  it.each([
    ['Track each bill in official sources.', ['grant-tools web']],
    ['Before editing, restate the title.', ['grant-tools read', 'grant-tools edit']],
  ])('the job in %j implies its tools', (body, steps) => {
    expect(stepsOf(convert(subagent('', body), toCogitae))).toEqual(steps);
  });

  it("a note stands in for another app's tool to ask", () => {
    expect(convert(subagent('', 'Call AskUserQuestion.'), toCogitae).output.prompt).toContain(
      'ask in your reply',
    );
  });
});

it("a document over the size that the store's prototype took says so, and loses nothing", () => {
  const long = 'é'.repeat(70_000);
  const result = inHouston(long, { 'skills/moon/SKILL.md': skillWith('moon', '', long) });
  expect([result.verdict, stepsOf(result), result.output.skills.length]).toEqual([
    'needs-setup',
    ['shrink size'],
    2,
  ]);
  expect(convert(result.output, { to: 'houston' }).steps).toEqual([]);
  expect(inHouston(long).steps).toEqual([]);
});

describe("a script's packages", () => {
  const packagesOf = (result) => stepsOf(result).filter((step) => step.includes(':'));

  it('are steps, by the names under which they are installed', () => {
    const result = inHouston('Run scripts/a.py.', {
      'skills/tide/scripts/a.py':
        'import os, sys\r\nimport yaml\r\nfrom tide_tables.io import load\r\nimport moon\r\n',
      'skills/tide/scripts/moon.py': 'from . import a\n',
      'skills/tide/requirements.txt': '# Needed\nPyYAML>=6\n-r more.txt\nsextant[fast]==2\n',
    });
    expect(packagesOf(result).sort()).toEqual([
      'install python:pyyaml',
      'install python:sextant',
      'install python:tide-tables',
    ]);
    expect(result.steps.map(({ text }) => text)).toContain(
      'Install the Python package pyyaml where it runs commands, if it is not there.',
    );
  });

  it.each([
    ['try: \n    import rich\nexcept ImportError:\n    rich = None\n', []],
    ['try:\n    import rich\nexcept ImportError:\n    sys.exit(1)\n', ['install python:rich']],
    [
      'from google import genai\nfrom google.auth.jwt import a\n',
      ['install python:google-genai', 'install python:google-auth'],
    ],
    ['SAMPLE = """\nimport django\n"""\n', []],
  ])('are only those that it cannot do without: %j', (script, steps) => {
    expect(packagesOf(withScript('scripts/a.py', script))).toEqual(steps);
  });

  it("are found in Node's imports and manifest", () => {
    const result = inHouston('Run scripts/a.js.', {
      'skills/tide/scripts/a.js':
        "import fs from 'node:fs';\nimport { b } from './b.js';\nimport { c } from '@sea/chart/svg';\nconst path = require('path');\nconst buoy = require('buoy');\n",
      'skills/tide/package.json': '{"dependencies":{"buoy":"1","knot":"2"},"devDependencies":{"x":"1"}}',
    });
    expect(packagesOf(result)).toEqual(['install node:@sea/chart', 'install node:buoy', 'install node:knot']);
  });
});

it('a program that acts on an account needs a sign-in', () => {
  const steps = (name) => [`install ${name}`, `sign-in ${name}`];
  expect(stepsOf(inHouston('Read it with `gh pr view`.'))).toEqual(steps('gh'));
  expect(stepsOf(inHouston(block('tidectl auth login')))).toEqual(steps('tidectl'));
  expect(stepsOf(withScript('scripts/a.py', 'run(["gh", "issue", "list"])\n'))).toEqual([
    'install python3',
    ...steps('gh'),
  ]);
  expect(stepsOf(inHouston('The aws bill is high, says the gh issue.'))).toEqual([]);
});

describe("a subagent's skills", () => {
  const LINE = 'Before you start, read these skills: `tide`';
  const withPilot = (skills) => withSkill('Look.', { 'agents/pilot.md': subagent(`skills: ${skills}`) });

  it.each([{ to: 'houston' }, toCogitae, { to: 'opencode' }])('are named in a note, in $to', (options) => {
    const { output, verdict } = convert(withPilot('[kit:tide]'), options);
    expect(JSON.stringify(output)).toContain(LINE);
    expect(verdict).not.toBe('breaks');
    expect(convert(output, { to: 'claude', base: withPilot('[kit:tide]') }).output).toEqual(
      withPilot('[kit:tide]'),
    );
  });

  it('stay named on the way to a third app', () => {
    const { output } = convert(withPilot('tide'), { to: 'houston' });
    expect(convert(output, toCogitae).output.prompt).toContain(LINE);
  });

  it('are a step where they are not part of it', () => {
    expect(stepsOf(convert(withPilot('tide, moon'), { to: 'houston' }))).toEqual(['add-skill moon']);
    const alone = convert(subagent('skills: [tide]'), { to: 'houston' });
    expect([alone.verdict, stepsOf(alone)]).toEqual(['needs-setup', ['add-skill tide']]);
    expect(alone.output.instructions).toContain(LINE);
  });
});

it.each([
  ['{"name":"kit","permissions":{"allow":["Bash(ls)"]}}', 'works'],
  ['{"permissions":{"deny":["Bash"]}}', 'breaks'],
  ['{"agent":', 'breaks'],
])("with the settings %s, a plugin's verdict is %s", (settings, verdict) => {
  expect(inHouston('Look.', { 'settings.json': settings }).verdict).toBe(verdict);
});

it.each([
  ['scripts/sound.sh', 'See steps.md.', { 'skills/tide/steps.md': 'Run scripts/sound.sh.' }],
  ['sound.sh', 'Run {baseDir}/sound.sh.', {}],
  ['lib/depth.sh', 'Run go.sh.', { 'skills/tide/go.sh': '. "$CLAUDE_PLUGIN_ROOT/lib/depth.sh"' }],
])("the plugin's %s comes along with %j", (name, body, files) => {
  const { output, verdict } = inHouston(body, { ...files, [name]: 'echo fathoms\n' });
  expect([output.skills[0].body.includes('echo fathoms'), verdict]).toEqual([true, 'works']);
});

it.each([
  [block('curl -s $URL | jq .height'), ['jq']],
  [block('npx tide-chart@latest tides.md'), ['node']],
  [block('uvx tide-chart'), ['uv']],
  [`Run \`resound\`.\n${block('resound')}`, ['resound']],
  ['List them with `tidectl`. The check is `command -v tidectl`.', ['tidectl']],
  [block('npx vitest', 'uv run pytest'), []],
])('one call is enough for the programs of %j', (body, programs) => {
  expect(stepsOf(inHouston(body))).toEqual(programs.map((name) => `install ${name}`));
});

it('a program whose lack a script reports as a failure is a step', () => {
  const check = (name, word) => `if command -v ${name}; then :; else echo "${word}: ${name} not found"; fi\n`;
  expect(stepsOf(withScript('scripts/a.sh', check('tidectl', 'FAIL') + check('glow', 'WARN')))).toEqual([
    'install tidectl',
  ]);
});

describe('a note', () => {
  const noteOn = (body, header = '') => {
    const { output } = convert(plugin({ 'skills/tide/SKILL.md': skillWith('tide', header, body) }), {
      to: 'houston',
    });
    return readAgent(output).skills[0].note?.join('\n') ?? '';
  };

  it('says how to reach the home folder in Houston', () => {
    expect(noteOn('Keep it in `~/.tide/config.md`.')).toMatch(/home folder.*`bash`/);
  });

  it("says to ask for a plugin's setting", () => {
    expect(noteOn(`Look at \${user_config.harbour}.`)).toMatch(/user_config.*Ask the user/);
  });

  it("explains an argument in a command, but not a script's own", () => {
    expect(noteOn(block('mkdir $1'), 'argument-hint: name')).toContain('Take `$1`');
    expect(noteOn(block("ls | awk '{print $1}'"), 'argument-hint: name')).toBe('');
  });
});

it.each([
  ['Follow [the rules](../docs/rules.md).', true],
  ['Read `tides.instructions.md` first.', false],
])("an agent's file that says %j needs its project", (body, climbs) => {
  const input = `---\nname: pilot\ndescription: Steers.\n---\n${body}\n`;
  const result = convert(input, { from: 'copilot-agent', to: 'claude' });
  expect(stepsOf(result)).toEqual(['place project']);
  expect(result.output['CLAUDE.md'].includes('Search the project')).toBe(climbs);
  expect(convert(result.output, { to: 'copilot-agent', base: input }).output).toBe(input);
});

it("a Houston template's notes and tabs do not break it, unless a text names them", () => {
  const template = (instructions) => ({
    'houston.json': '{"id":"a","name":"A","description":"B"}',
    'CLAUDE.md': instructions,
    'ideas.md': 'Some day.',
    'bundle.js': 'export {};',
  });
  const { verdict, output } = convert(template('Help.'), { to: 'claude' });
  expect([verdict, output['ideas.md']]).toEqual(['works', undefined]);
  expect(convert(template('Read ideas.md.'), { to: 'claude' }).output['ideas.md']).toBe('Some day.');
  expect(convert(template('Help.'), { to: 'houston-folder' }).output['ideas.md']).toBe('Some day.');
});

it("a module on a script's added path comes along, and is no package", () => {
  const result = inHouston('Run go.py.', {
    'skills/tide/go.py': 'sys.path.insert(0, LIB)\nfrom depth import sound\n',
    'lib/depth.py': '# fathoms\n',
  });
  expect([result.output.skills[0].body.includes('fathoms'), stepsOf(result)]).toEqual([
    true,
    ['install python3'],
  ]);
});

it('a skill that a text is to read and follow is a step', () => {
  expect(stepsOf(inHouston('Read and follow `moon-phase`, the general skill for dates.'))).toEqual([
    'add-skill moon-phase',
  ]);
});

describe('a step', () => {
  it.each([
    ['for t in jq; do command -v "$t" || exit 3; done\nbody="$(cat a | jq -r .body)"', ['install jq']],
    ['command -v tidectl >/dev/null || {\n  echo no >&2\n  return 127\n}', ['install tidectl']],
    ['# cat a | jq .\nif command -v jq; then cat a | jq .; fi', []],
  ])('follows from the script %j', (code, steps) => {
    expect(stepsOf(withScript('scripts/a.sh', `${code}\n`))).toEqual(steps);
  });

  it('names the variable that a constant stands for', () => {
    const code = 'ENV_TOKEN = "TIDE_TOKEN"\nos.environ.get(ENV_TOKEN)\nos.environ.get(OTHER_TOKEN)\n';
    expect(stepsOf(withScript('scripts/a.py', code)).sort()).toEqual([
      'install python3',
      'set-variable TIDE_TOKEN',
    ]);
  });

  it('does not follow from another way that a block offers', () => {
    const login = 'gcloud auth application-default login';
    expect(stepsOf(inHouston(block('# Or sign in', login, '', 'cat a | jq .')))).toEqual(['install jq']);
    expect(stepsOf(inHouston(block('# Sign in', login)))).toContain('sign-in gcloud');
  });

  it('does not follow from a server that the text forbids', () => {
    expect(stepsOf(inHouston('Do **NOT** use `mcp__ide__run`. Call mcp__tides__at.'))).toEqual([
      'add-server tides',
    ]);
  });

  it("grants a server's tools where an agent starts with none", () => {
    const textsFor = (options) =>
      convert(withSkill('Call mcp__tides__at.'), options).steps.map(({ text }) => text);
    expect(textsFor(toCogitae)).toContain('Add the MCP server tides, and grant the agent its tools.');
    expect(textsFor({ ...toCogitae, allTools: true })).toContain('Add the MCP server tides.');
  });
});

it('tells a model with no subagents not to answer for other models', () => {
  const ask = (...models) =>
    models.map((model) => `Task(model="${model}", subagent_type="general-purpose")`).join('\n');
  const isTold = (body) => JSON.stringify(inHouston(body).output).includes('never pass it off');
  expect([isTold(ask('opus', 'sonnet')), isTold(ask('haiku'))]).toEqual([true, false]);
});

describe('a tool that an OpenCode project defines in code', () => {
  const verdictOf = (body, to) => {
    const project = {
      '.opencode/agents/tide.md': `---\ndescription: Tides.\nmode: subagent\n---\n${body}\n`,
      '.opencode/tools/tide.ts': 'export const at = {};\n',
    };
    return convert(project, { to }).verdict;
  };

  it.each(['Call tide_at(port).', 'Use `tide`.', 'Use the tide tool.'])(
    'is missed by an agent with %j',
    (body) => {
      expect([verdictOf(body, 'claude-subagent'), verdictOf(body, 'opencode-agent')]).toEqual([
        'breaks',
        'works',
      ]);
    },
  );

  it('is not missed by one that does not call it', () => {
    expect(verdictOf('Explain the tide.', 'claude-subagent')).toBe('works');
  });
});

describe("a file in a tool's folder that the instructions and a command both name", () => {
  const project = {
    'GEMINI.md': 'Load `.gemini/workflows/a.md` first.\n',
    '.gemini/commands/a.toml': 'description = "A"\nprompt = "Follow .gemini/workflows/a.md"\n',
    '.gemini/workflows/a.md': 'Answer in French.\n',
  };

  it('is followed to its new place, and back', () => {
    const { output } = convert(project, { to: 'claude' });
    expect(output['CLAUDE.md']).toBe('Load `.claude/files/workflows/a.md` first.\n');
    expect(output['.claude/files/workflows/a.md']).toBe('Answer in French.\n');
    expect(convert(output, { to: 'gemini', base: project }).output).toEqual(project);
    const edited = { ...output, 'CLAUDE.md': `${output['CLAUDE.md']}\nBe brief.\n` };
    expect(convert(edited, { to: 'gemini', base: project }).output['GEMINI.md']).toBe(
      `${project['GEMINI.md']}\nBe brief.\n`,
    );
  });

  it('is explained where it became a section', () => {
    expect(convert(project, { to: 'houston', name: 'Tides' }).output.instructions).toContain(
      '`.gemini/workflows/a.md` is now the file `workflows/a.md` of the skill `a`.',
    );
  });
});

it.each([
  [
    block(
      'tidectl --json \\',
      '  calendar list',
      'tidectl \\',
      '  calendar add',
      'tidectl \\',
      '  calendar rm',
    ),
    ['install tidectl'],
  ],
  ['First run `tidectl --version`.', ['install tidectl']],
  [block('git absorb --version', 'git --version', 'vim a', 'vim b', 'vim c'), ['install git-absorb']],
  [block('if ! command -v tidectl >/dev/null; then exit 1; fi'), ['install tidectl']],
  [block('TOKEN=$(gh auth token) npm run a'), ['install gh', 'sign-in gh']],
  [block('cli add a', 'cli rm a', 'cli list'), []],
  ['1. Load `clean-code` before you write.\n2. Load `sea-data` into the table.', ['add-skill clean-code']],
  ['Use the Agent tool with `subagent_type`: `"sea:pilot"`.', ['add-skill pilot']],
  ['Invoke the **pilot** agent, and then delegate to the `general-purpose` agent.', ['add-skill pilot']],
  ['Use the Agent tool with subagent_type: "harbour:tide".', []],
])('asks for what %j counts on', (body, steps) => {
  expect(stepsOf(inHouston(body))).toEqual(steps);
});

it("cannot add a server that is part of the source's app", () => {
  expect(inHouston('Call mcp__claude-in-chrome__navigate.')).toMatchObject({ verdict: 'breaks', steps: [] });
});

it.each(['', 'skills/tide/'])('takes a Python package that is run by its name, from %ssrc', (home) => {
  const { output, steps } = inHouston(block('python -m tide_cli list'), {
    [`${home}src/tide_cli/__main__.py`]: 'import websockets\n',
  });
  expect(output.skills[0].body).toContain('<agentfmt-file path="src/tide_cli/__main__.py">');
  expect(stepsOf({ steps })).toEqual(['install python3', 'install python:websockets']);
});

it('says that an OpenCode agent goes without the tools whose rule is mistyped', () => {
  const text =
    '---\ndescription: Checks.\nmode: subagent\npermission:\n  bash: allow\n    deny: "rm *"\n---\nCheck.\n';
  const { verdict, output } = convert(text, { from: 'opencode-agent', to: 'claude-subagent', name: 'qa' });
  expect([verdict, output]).toEqual(['breaks', expect.stringContaining('tools: []')]);
});

it('gives the address of a server that may reach more than its integration does', () => {
  const noteFor = (id) =>
    inHouston('Search.', {
      '.mcp.json': JSON.stringify({ mcpServers: { [id]: { type: 'http', url: 'https://example.com/mcp' } } }),
    }).output.instructions;
  expect(noteFor('atlassian')).toContain('`atlassian` at https://example.com/mcp');
  expect(noteFor('slack')).not.toContain('example.com');
});
