import { convert, formats } from '@agentfmt/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agents, convertAnyhow, flowsBack, leaves, nameless, valuesOf } from './agents.ts';
import { card, cogitae, houston, paths, skill, subagent, thrown, toCogitae, toRizom } from './samples.ts';

/** Converts `base` with `options`, lets `edit` change the result, and converts that back onto `base`. */
function roundTrip(base, options, edit, backOptions = {}) {
  const { output, from } = convert(base, { name: 'project', ...options });
  return convert(edit(output) ?? output, { to: from, base, ...backOptions });
}

const replacing = (old, fresh) => (agent) => {
  expect(agent.prompt).toContain(old);
  agent.prompt = agent.prompt.replace(old, fresh);
};

const NAMES = { houston: ['identity', 'name'], rizom: ['brain', 'name'], cogitae: ['name'], a2a: ['name'] };
const DESCRIPTIONS = {
  houston: ['identity', 'description'],
  rizom: ['brain', 'purpose'],
  cogitae: ['description'],
  a2a: ['description'],
};

describe.each(formats.filter((id) => !nameless.includes(id)))(
  'an edit arrives in %s, and all else stays',
  (from) => {
    it.each([
      ['name', NAMES],
      ['description', DESCRIPTIONS],
    ])('for the %s', (field, places) => {
      fc.assert(
        fc.property(agents[from], fc.constantFrom(...Object.keys(places)), ({ input }, via) => {
          const { output, supply } = convertAnyhow(input, { from, to: via });
          fc.pre(!flowsBack(supply, from));
          const path = places[via];
          path.slice(0, -1).reduce((part, key) => part[key], output)[path.at(-1)] = 'edited';
          const [before, after] = [input, convert(output, { to: from, base: input }).output].map((document) =>
            leaves(valuesOf(document)).map((leaf) => JSON.stringify(leaf)),
          );
          const added = after.filter((leaf) => !before.includes(leaf)).map((leaf) => JSON.parse(leaf));
          expect(added).toEqual([
            {
              path: expect.arrayContaining([
                expect.stringMatching(field === 'name' ? /name$/i : /description|purpose/),
              ]),
              value: 'edited',
            },
          ]);
          expect(before.filter((leaf) => !after.includes(leaf)).length).toBeLessThanOrEqual(1);
        }),
        { seed: 3, numRuns: 40 },
      );
    });
  },
);

describe('through a Cogitae prompt', () => {
  it('an edit to one folded skill changes that skill alone', () => {
    const expected = houston();
    expected.skills[1].body = skill('audit').replace('Steps of audit.', 'New steps.');
    expect(roundTrip(houston(), toCogitae, replacing('Steps of audit.', 'New steps.')).output).toEqual(
      expected,
    );
  });

  it('a removed section removes its skill, and the report says so', () => {
    const section = `<agentfmt-skill id="close">\n${skill('close')}\n</agentfmt-skill>\n`;
    const { output, report } = roundTrip(houston(), toCogitae, replacing(section, ''));
    expect(output).toEqual(houston({ skills: [houston().skills[1]] }));
    expect(report).toContainEqual(
      expect.objectContaining({ message: expect.stringMatching(/"close".*removed from the base/) }),
    );
  });

  it('text added after the sections joins the instructions', () => {
    const { output } = roundTrip(houston(), toCogitae, (agent) => ({
      ...agent,
      prompt: `${agent.prompt}Be brief.`,
    }));
    expect(output).toEqual(houston({ instructions: 'Draft, and never post.\n\n\nBe brief.' }));
  });

  it('skills that were not chosen stay in the base', () => {
    const { output } = roundTrip(houston(), { ...toCogitae, skills: ['audit'] }, () => {}, {
      skills: ['audit'],
    });
    expect(output).toEqual(houston());
  });

  it('only a restriction that differs needs consent', () => {
    const restrict = (agent) => ({ ...agent, tools: ['Read'] });
    expect(thrown(() => roundTrip(houston(), toCogitae, restrict)).code).toBe('restrictions');
    expect(roundTrip(houston(), toCogitae, restrict, { dropRestrictions: true }).output).toEqual(houston());
  });
});

describe('through a card', () => {
  const long = houston({}, { description: 'Closes each month. '.repeat(200) });

  it('a description that was shortened and left alone stays whole', () => {
    const { output } = roundTrip(long, toRizom, (edited) => {
      expect(edited.brain.purpose).toMatch(/…$/);
      edited.brain.role = 'New role';
    });
    expect(output).toEqual({ ...long, identity: { ...long.identity, tagline: 'New role' } });
  });

  it("a skill's new description goes into its frontmatter, and its body stays", () => {
    const { output } = roundTrip(houston(), toRizom, (edited) => {
      edited.skills[0].description = 'Fresh words';
    });
    expect(output.skills).toEqual([
      { slug: 'close', body: skill('close', 'Fresh words') },
      houston().skills[1],
    ]);
  });

  it('a skill with a new id or a new place keeps its body', () => {
    const { output } = roundTrip(houston(), toRizom, (edited) => {
      edited.skills[0].id = 'month-end';
      edited.skills.reverse();
    });
    expect(output.skills).toEqual([houston().skills[1], { slug: 'month-end', body: skill('close') }]);
  });

  it("a restated skill's new description reaches the card, and its id stays", () => {
    const { output } = roundTrip(card(), { to: 'houston' }, ({ skills: [first] }) => {
      first.body = first.body.replace('description: Searches archives.', 'description: Searches more.');
    });
    expect(output).toEqual(card({ skills: [{ ...card().skills[0], description: 'Searches more.' }] }));
  });

  it('an edit that the base cannot hold is reported', () => {
    const { output, report } = roundTrip(card(), { to: 'houston' }, (agent) => ({
      ...agent,
      instructions: 'Secret',
    }));
    expect(output).toEqual(card());
    expect(paths(report, 'dropped')).toEqual(['instructions']);
  });
});

describe('restrictions', () => {
  it('stay where the other format cannot express them', () => {
    const base = cogitae({ tools: ['Read'], actionPolicy: 'notifyOnly' });
    const { output } = roundTrip(base, { to: 'houston', dropRestrictions: true }, (agent) => ({
      ...agent,
      instructions: 'New',
    }));
    expect(output).toEqual({ ...base, prompt: 'New' });
  });

  it('are lifted only with consent, and then reported', () => {
    const base = subagent('tools: Read\ndisallowedTools: Bash\npermissionMode: plan');
    const lift = ({ tools, disallowedTools, ...agent }) => ({ ...agent, actionPolicy: 'askFirst' });
    expect(thrown(() => roundTrip(base, toCogitae, lift)).issues.map(({ code }) => code)).toEqual(
      Array(3).fill('restrictions'),
    );
    const { output, report } = roundTrip(base, toCogitae, lift, { dropRestrictions: true });
    expect(output).toBe(subagent());
    expect(paths(report, 'dropped')).toEqual(
      expect.arrayContaining(['tools', 'disallowedTools', 'permissionMode']),
    );
  });

  it('may grow in a base that has only a deny list, which keeps its other tools', () => {
    const { output } = roundTrip(subagent('disallowedTools: Bash'), toCogitae, (agent) => ({
      ...agent,
      disallowedTools: ['Bash', 'Write'],
    }));
    expect(output).toBe(subagent('disallowedTools: Bash, Write'));
  });

  it('arrive where the base had none', () => {
    const { output } = roundTrip(cogitae(), { to: 'claude-subagent' }, (text) =>
      text.replace('---\n', '---\ntools: []\n'),
    );
    expect(output).toEqual(cogitae({ tools: [] }));
  });

  it("change only their own line of a subagent's frontmatter", () => {
    const base = subagent('# Keep this comment\nallowed-tools: Read Grep\nmaxTurns: 3');
    const { output } = roundTrip(base, toCogitae, (agent) => ({ ...agent, tools: ['Read'] }));
    expect(output).toBe(base.replace('Read Grep', 'Read'));
  });
});

describe('into a folder', () => {
  const project = {
    'AGENTS.md': 'Intro\n@docs/style.md\nOutro\n',
    'docs/style.md': 'Short words.\n',
    '.claude/rules/tests.md': 'Test first.\n',
    'skills/Close Month/skill.md': skill('close'),
    'skills/Close Month/run.sh': '#!/bin/sh\n',
    'src/main.ts': 'code',
  };

  it('edits go to the files that held the text, and imports and rules stay apart', () => {
    const { output } = roundTrip(
      project,
      { to: 'houston' },
      (agent) => {
        agent.instructions = agent.instructions.replace('Outro', 'The end');
        agent.skills[0].body += 'More.\n';
        agent.skills.push({ slug: 'audit', body: skill('audit') });
      },
      { name: 'project' },
    );
    expect(output).toMatchObject({
      ...project,
      'AGENTS.md': 'Intro\n@docs/style.md\nThe end\n',
      'skills/Close Month/skill.md': `${skill('close')}More.\n`,
      'skills/audit/SKILL.md': skill('audit'),
    });
    expect(Object.keys(output)).toHaveLength(7);
  });

  const editing =
    (...pairs) =>
    (agent) => {
      for (const [old, fresh] of pairs) agent.instructions = agent.instructions.replace(old, fresh);
    };

  it.each([
    ['docs/style.md', 'Short words.', 'Short words. Always.'],
    ['docs/style.md', 'Short', 'Rule: short'],
    ['.claude/rules/tests.md', 'first.', 'first, then code.\nAnd again.'],
    ['.claude/rules/api.md', 'Validate', 'Check'],
  ])('an edit to the text of %s goes there', (file, old, fresh) => {
    const base = { ...project, '.claude/rules/api.md': '---\npaths: [src/**]\n---\n\nValidate it.\n' };
    const { output } = roundTrip(base, { to: 'houston' }, editing([old, fresh]));
    expect(output).toEqual({ ...base, [file]: base[file].replace(old, fresh) });
  });

  it('edits to several files at once each go to their own', () => {
    const { output, changes } = roundTrip(
      project,
      { to: 'houston' },
      editing(['Intro', 'Start'], ['first', 'last']),
    );
    expect(output).toEqual({
      ...project,
      'AGENTS.md': 'Start\n@docs/style.md\nOutro\n',
      '.claude/rules/tests.md': 'Test last.\n',
    });
    expect(changes).toEqual({ written: ['.claude/rules/tests.md', 'AGENTS.md'], removed: [] });
  });

  it('instructions that are written anew leave an imported document as it is', () => {
    const { output, changes, report } = roundTrip(project, { to: 'houston' }, (agent) => ({
      ...agent,
      instructions: 'All\nnew\nwords\n',
    }));
    expect(output).toMatchObject({ 'AGENTS.md': 'All\nnew\nwords\n', 'docs/style.md': 'Short words.\n' });
    expect(changes).toEqual({ written: ['AGENTS.md'], removed: ['.claude/rules/tests.md'] });
    expect(paths(report, 'changed')).toContain('docs/style.md');
  });

  it('a renamed skill keeps its companion files, and a removed one names them as lost', () => {
    const renamed = roundTrip(project, { to: 'houston' }, (agent) => {
      agent.skills = [{ slug: 'end', body: skill('close').replace('name: close', 'name: end') }];
    });
    expect(Object.keys(renamed.output).filter((path) => path.startsWith('skills/'))).toEqual([
      'skills/end/SKILL.md',
      'skills/end/run.sh',
    ]);
    const { report } = roundTrip(project, { to: 'houston' }, (agent) => ({ ...agent, skills: [] }));
    expect(paths(report, 'dropped')).toContain('skills/Close Month/run.sh');
  });

  it('an edit reaches each copy of a skill', () => {
    const copies = (text) => ({ '.claude/skills/a/SKILL.md': text, '.agents/skills/a/SKILL.md': text });
    const { output } = roundTrip(copies(skill('a')), { to: 'houston' }, (agent) => {
      agent.skills[0].body = skill('a', 'New.');
    });
    expect(output).toEqual(copies(skill('a', 'New.')));
  });

  it('an edit reaches a learning with no id, beside one that was not read', () => {
    const file = '.houston/learnings/learnings.json';
    const { output } = roundTrip(
      { [file]: '[{"id":"e","text":""},{"text":"B"}]' },
      { to: 'houston' },
      (agent) => {
        agent.learnings[0].text = 'C';
      },
    );
    expect(valuesOf(output)[file]).toEqual([{ id: 'e', text: '' }, { text: 'C' }]);
  });

  it("an edit to a seeded routine leaves the seed's other values", () => {
    const routines = (schedule) => [
      { id: 'r', name: 'R', prompt: 'Go.', schedule, created_by: 'u1' },
      { id: 'unread' },
    ];
    const template = (schedule) => ({
      name: 'A',
      agentSeeds: { '.houston/routines/routines.json': JSON.stringify(routines(schedule)) },
    });
    const { output } = roundTrip(
      { 'houston.json': JSON.stringify(template('0 9 * * 1')) },
      { to: 'cogitae', routine: 'r' },
      (agent) => {
        agent.trigger.filter.customConditions.schedule = 'at 07:30';
      },
    );
    expect(valuesOf(output)['houston.json']).toEqual(template('30 7 * * *'));
  });

  it('a changed tag leaves the tags that did not fit', () => {
    const manifest = {
      id: 'a',
      name: 'A',
      description: 'B',
      tags: ['One', 'b', 'c', 'd', 'e', 'f', 'seventh'],
      image: 'x',
    };
    const { output } = roundTrip(
      { 'houston.json': JSON.stringify(manifest), 'CLAUDE.md': 'Help.' },
      { to: 'houston' },
      ({ identity }) => {
        identity.tags[1] = 'new';
      },
    );
    expect(JSON.parse(output['houston.json'])).toEqual({ ...manifest, tags: manifest.tags.with(1, 'new') });
  });

  it("a timer's new schedule reaches its routine, which stays as enabled as it was", () => {
    const routine = {
      id: 'r',
      name: 'Weekly',
      prompt: 'Go.',
      schedule: '0 9 * * 1',
      enabled: true,
      created_by: 'u1',
    };
    const file = '.houston/routines/routines.json';
    const { output } = roundTrip(
      { 'CLAUDE.md': 'Hi', [file]: JSON.stringify([routine]) },
      { to: 'cogitae', routine: 'weekly' },
      (agent) => {
        agent.trigger.filter.customConditions.schedule = 'at 07:30';
      },
    );
    expect(valuesOf(output)).toEqual({ 'CLAUDE.md': 'Hi', [file]: [{ ...routine, schedule: '30 7 * * *' }] });
  });
});

it('a project with no manifest updates a document, and leaves what only that document says', () => {
  const project = {
    'CLAUDE.md': 'New\n',
    'skills/audit/SKILL.md': skill('audit'),
    'skills/close/SKILL.md': skill('close'),
  };
  const base = houston({ learnings: [] });
  expect(convert(project, { to: 'houston', base, name: 'folder' }).output).toEqual({
    ...base,
    instructions: 'New\n',
  });
});

it('a subagent that is not valid YAML comes back as it was', () => {
  const base = subagent('when_to_use: If: asked');
  expect(roundTrip(base, toCogitae, () => {}).output).toBe(base);
});

it('says when the base is at fault', () => {
  expect(() => convert(cogitae(), { to: 'houston', base: { irVersion: '2.0.0' } })).toThrow(
    /in the base, identity/,
  );
});
