import {
  keyLine,
  readFrontmatter,
  updateFrontmatter,
  writeFrontmatter,
} from '@agentfmt/core/internal/frontmatter';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';

const file = (header, body = 'Body\n') => `---\n${header}\n---\n${body}`;

const multiplied = Array.from(
  { length: 20 },
  (_, level) => `k${level}: &k${level} [${Array(9).fill(level ? `*k${level - 1}` : '[]')}]`,
).join('\n');

describe('frontmatter that strict YAML reads', () => {
  it.each([
    'tools: [\n  Read, # safe\n  Grep\n]\nnote: |\n  [\n  ]\nmore:\n  map: {\n    a: "b"\n  }',
    'tools:\n  - a\x1Bb\n  - "c\x7F"',
    'metadata:\n  author: {{AUTHOR}}\n  version: 1',
    'a: !mine 1\nb: !mine [1]\nc: !mine { d: 1 }',
    'a: &shared [Read]\nb: *shared',
    `x: ${'['.repeat(100)}a${']'.repeat(100)}`,
  ])('reads %j as another reader does', (header) => {
    const { status, data } = readFrontmatter(file(header));
    expect([status, data]).toEqual(['ok', parse(header, { logLevel: 'silent' })]);
  });

  it.each([
    ['a byte order mark', '\uFEFF---\nname: a\n---\nBody\n'],
    ['spaces after the fences', '---  \nname: a\n--- \t\nBody\n'],
    ['a blank line before the fence', '\n---\nname: a\n---\nBody\n'],
    ['a longer closing fence', '---\nname: a\n-----\nBody\n'],
    ['CRLF', '---\r\nname: a\r\n---\r\nBody\n'],
  ])('is the same with %s', (_, text) => {
    expect(readFrontmatter(text)).toEqual(readFrontmatter(file('name: a')));
  });

  it.each([
    ['description: before --- after', 'before --- after'],
    ['description: |\n  one\n  ---\n  two', 'one\n---\ntwo\n'],
    ['description: >-\n  one\n  two #3', 'one two #3'],
    ['description:\n  on the next line', 'on the next line'],
    ['description: "issue #12"', 'issue #12'],
    ['description: Reviews code # a comment', 'Reviews code'],
    ['description: Short\nAuthor: Docs team', 'Short'],
    ['description: Short\ncontext: fork\nexamples:\n- one', 'Short'],
  ])('leaves %j alone', (header, description) => {
    const text = file(header, 'Above\n\n---\n\nBelow\n');
    expect(readFrontmatter(text)).toMatchObject({ status: 'ok', data: { description }, text });
  });
});

describe('frontmatter that strict YAML refuses or misreads', () => {
  it.each([
    ['description: Use when: asked', { description: 'Use when: asked' }],
    ['description: Use when: asked\n  twice', { description: 'Use when: asked twice' }],
    ['description:\n  Use when: asked', { description: 'Use when: asked' }],
    ['description: Fixes issue #12 fast', { description: 'Fixes issue #12 fast' }],
    ['description: Counts the # of rows', { description: 'Counts the # of rows' }],
    ['description: "Says "hi" back"', { description: 'Says "hi" back' }],
    ['description: "Quoted" at first', { description: '"Quoted" at first' }],
    ['description: *Bold* start', { description: '*Bold* start' }],
    ['description: !important rule', { description: '!important rule' }],
    ['description: [Beta] tool', { description: '[Beta] tool' }],
    ['description: `code` first', { description: '`code` first' }],
    ['description: One\ntwo\n\n- three\nowner: docs', { description: 'One\ntwo\n\n- three', owner: 'docs' }],
    ['description: One\nuser: "hi"\nassistant: "yes"', { description: 'One\nuser: "hi"\nassistant: "yes"' }],
    [
      'description: Examples:\n\n<example>\nContext: x\nuser: "a"\n</example>\n<example>\nuser: "b"\n</example>\ntools: Read',
      {
        description:
          'Examples:\n\n<example>\nContext: x\nuser: "a"\n</example>\n<example>\nuser: "b"\n</example>',
        tools: 'Read',
      },
    ],
    [`description: ${'a: '.repeat(500)}b`, { description: `${'a: '.repeat(500)}b` }],
    ['description: For issue # 3 triage', { description: 'For issue # 3 triage' }],
    ['description: "Foo" is what "bar"', { description: '"Foo" is what "bar"' }],
    ['description: One\ntwo\n## When', { description: 'One\ntwo\n## When' }],
    [
      'description: One\n<example>\nTools: Bash is handy\n</example>',
      { description: 'One\n<example>\nTools: Bash is handy\n</example>' },
    ],
    ['tools: *', { tools: '*' }],
    ['tools:Read', { tools: 'Read' }],
    ['tools:\n\t- Read\n\t- Grep', { tools: ['Read', 'Grep'] }],
    ['argument-hint: [a] | --b', { 'argument-hint': '[a] | --b' }],
    ['color: #ff0000', { color: '#ff0000' }],
    ['title: 1.10', { title: '1.10' }],
    ['description: 1099', { description: '1099' }],
    ['description: true # for now', { description: 'true' }],
  ])('recovers case %#', (header, data) => {
    const read = readFrontmatter(file(`name: a\n${header}\nmodel: opus`));
    expect(read.data).toEqual({ name: 'a', ...data, model: 'opus' });
    expect(read).toMatchObject({ status: 'repaired', repairs: [Object.keys(data)[0]], body: 'Body\n' });
    expect(readFrontmatter(read.text)).toMatchObject({ status: 'ok', data: read.data });
  });

  it.each([
    ['an unclosed fence', '---\nname: a\nBody', /no closing/],
    ['a repeated key', file('tools: Read\ntools: Bash'), /line 3: Map keys must be unique/],
    ['a restriction indented under a description', file('description: a\n  tools: Read'), /line 3/],
    ['deep brackets', file(`x: ${'['.repeat(30_000)}`), /limit of 100 levels/],
    ['deep lists', file(`x:\n${'- '.repeat(30_000)}`), /limit of 100 levels/],
    ['one level too many', file(`x: ${'['.repeat(101)}a${']'.repeat(101)}`), /limit of 100 levels/],
    ['a forgotten fence', file('description: a\n\n# Steps\nPrivate'), /closing --- missing/],
    [
      'prose up to a rule',
      file('description: Quotes prices.\n\nOur margin is high.\n'),
      /closing --- missing/,
    ],
    ['prose right below', file('description: Quotes prices.\nOur margin is high.'), /closing --- missing/],
    ['a list up to a rule', file('description: Quotes prices.\n\n- margin\n'), /closing --- missing/],
    ['prose with a key in it', file('description: a\n\nPrivate\nversion: 2\n'), /closing --- missing/],
    [
      'prose with an example',
      file('description: a\n\nPrivate\n<example>\nb\n</example>'),
      /closing --- missing/,
    ],
    ['prose after another key', file('description: a\nmodel: opus\n\nPrivate'), /line 5/],
    ['prose after a block', file('description: a\nPrompt: |\n  b\nprivate words'), /line 5/],
    ['a list', file('- a'), /key: value/],
    ['a header past the limit', file(`description: ${'a'.repeat(70_000)}`), /limit of 65536/],
  ])('gives the cause for %s', (_, text, problem) => {
    expect(readFrontmatter(text)).toMatchObject({
      status: 'unreadable',
      problem: expect.stringMatching(problem),
    });
  });

  it.each([multiplied, 'k19: &self [*self]'])('takes aliases that never end for text, case %#', (header) => {
    expect(readFrontmatter(file(header))).toMatchObject({
      status: 'repaired',
      data: { k19: expect.any(String) },
    });
  });

  it('evaluates nothing', () => {
    expect(readFrontmatter('---js\n{ a: 1 + 1 }\n---\n').status).toBe('missing');
    expect(readFrontmatter(file('a: !!js/function "() => 1"')).data).toEqual({ a: '() => 1' });
  });
});

describe('properties', () => {
  const piece = fc.constantFrom(
    'word',
    ' ',
    ': ',
    ' #1',
    '"',
    "'",
    '[',
    ']',
    '{',
    '*',
    '&',
    '!',
    '\\',
    '---',
    'é',
    '%',
    '@',
    '|',
  );
  const line = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));

  it('an unquoted description arrives whole, and its neighbours with it', () => {
    fc.assert(
      fc.property(line, (middle) => {
        const description = `Use ${middle} end`;
        const { data } = readFrontmatter(file(`name: a\ndescription: ${description}\ntools: Read`));
        expect(data).toEqual({ name: 'a', description, tools: 'Read' });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('what is written reads back, here and in strict YAML', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(line).map((lines) => lines.join('\n')),
      fc.constantFrom('no', '1', 'a\ntools: Bash', 'a\n---\nb'),
    );
    fc.assert(
      fc.property(text, text, (description, body) => {
        const written = writeFrontmatter({ description }, body);
        expect(readFrontmatter(written)).toMatchObject({ status: 'ok', data: { description }, body });
        expect(parse(written.slice(4, written.indexOf('\n---\n')), { version: '1.1' })).toEqual({
          description,
        });
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  it('any header gets an answer', () => {
    const header = fc.array(
      fc
        .tuple(fc.constantFrom('', '  ', 'description: ', 'tools: ', 'x: ', '- '), line)
        .map((parts) => parts.join('')),
    );
    fc.assert(
      fc.property(header, (lines) => {
        const read = readFrontmatter(file(lines.join('\n')));
        if (read.status === 'repaired') expect(readFrontmatter(read.text).data).toEqual(read.data);
        else expect(read.repairs).toEqual([]);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

it.each(['permission', 'hooks', 'disable-model-invocation', 'readonly', 'sandbox_mode', 'allowed tools'])(
  'the restriction %s never becomes part of a description',
  (key) => {
    for (const header of [
      `description: Use when: asked\n  ${key}: x`,
      `description: One\ntwo\n${key}: x\nthree\nmodel: opus`,
      `description: One\n<example>\n${key}: x\n</example>\nmodel: opus`,
    ]) {
      const { status, data } = readFrontmatter(file(header));
      expect(status === 'unreadable' || key in data, header).toBe(true);
    }
  },
);

describe('frontmatter that an app takes for prose', () => {
  it.each([
    ['<!-- by\na script -->\n<!-- MIT -->\n---\ntools: Read\n---\nBody\n', /line 4: .* after a comment/],
    ['---yaml\ntools: Read\n---\nBody\n', /line 1: .*"---yaml"/],
  ])('is misplaced, and still read: %j', (text, problem) => {
    const read = readFrontmatter(text);
    expect(read).toMatchObject({ status: 'misplaced', data: { tools: 'Read' }, body: 'Body\n' });
    expect(read.problem).toMatch(problem);
    expect(updateFrontmatter(text, { tools: 'Grep' })).toBe(text.replace('Read', 'Grep'));
  });

  it('is told from prose between rules', () => {
    expect(readFrontmatter('<!-- note -->\n---\nSome words\n---\nMore').status).toBe('missing');
  });
});

it('finds the line of a key', () => {
  const text = `\n${file('# note\ndescription: >\n  name: no\nallowed-tools: Read')}name: no`;
  expect(['description', 'allowedTools', 'name'].map((key) => keyLine(text, key))).toEqual([4, 6, undefined]);
});

describe('an update', () => {
  it('sets, adds and removes keys', () => {
    const text = file('# note\nname: a\ndescription: >\n  old\ntags: [x,y]\nimage: z');
    expect(updateFrontmatter(text, { description: 'new: one', image: undefined, title: 'T' })).toBe(
      file('# note\nname: a\ndescription: "new: one"\ntags: [x,y]\ntitle: T'),
    );
    expect(updateFrontmatter('Body\n', { name: 'a' })).toBe(file('name: a'));
  });

  it.each([
    ['description: old\n# why\n\nb: 01234', { description: 'new' }],
    ['description: old  # why\na: 1.10', { description: 'new' }],
    ["description: 'old' # why", { description: 'new' }],
    ['Allowed_Tools: old', { 'allowed-tools': 'new' }],
    ['description: Use when: asked\nmodel: old', { model: 'new', description: 'Use when: asked' }],
    ['description: Use when old\nargument-hint: [a] | b', { description: 'Use when new' }],
    ['tools: [Read, old] # few', { tools: ['Read', 'new'] }],
    ['tools: [a#b, old] # few ]\n  # and more', { tools: ['a#b', 'new'] }],
    ['tools:\n# safe\n- "Read" # always\n- old', { tools: ['Read', 'new'] }],
    ['metadata:\n    v: 1.10 # pinned\n    by: old', { metadata: { v: 1.1, by: 'new' } }],
  ])('changes one word of %j', (header, changes) => {
    const text = `\uFEFF--- \n${header}\n-----\nBody`.replaceAll('\n', '\r\n');
    expect(updateFrontmatter(text, changes)).toBe(text.replace('old', 'new'));
  });

  it.each(['a: &x old\nb: *x', '{ a: old, b: old }'])('leaves the other values of %j', (header) => {
    expect(readFrontmatter(updateFrontmatter(file(header), { a: 'new' })).data).toEqual({
      a: 'new',
      b: 'old',
    });
  });
});
