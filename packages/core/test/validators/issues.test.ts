import { AgentIR, BrainCard, CogitaeAgent, formatPath } from '@agentfmt/core/validators';
import { describe, expect, it } from 'vitest';
import { agent, card, cogitae, withBrain, withIdentity } from './samples.ts';

const issuesOf = (validator, input) => validator.safeParse(input).issues;

describe('messages', () => {
  const { prompt, ...noPrompt } = cogitae();
  it.each([
    [
      AgentIR,
      { ...agent(), irVersion: '1.0.0' },
      'wrong-value',
      'irVersion: expected "2.0.0", found "1.0.0"',
    ],
    [AgentIR, withIdentity({ name: 7 }), 'wrong-type', 'identity.name: expected a string, found 7'],
    [AgentIR, withIdentity({ tags: 'a' }), 'wrong-type', 'identity.tags: expected an array, found "a"'],
    [
      AgentIR,
      withIdentity({ name: '' }),
      'too-short',
      'identity.name: expected at least 1 character, found 0',
    ],
    [
      AgentIR,
      withIdentity({ name: '🚀'.repeat(121) }),
      'too-long',
      'identity.name: expected at most 120 characters, found 121',
    ],
    [
      AgentIR,
      withIdentity({ tags: [...'abcdefg'] }),
      'too-many',
      'identity.tags: expected at most 6 items, found 7',
    ],
    [
      AgentIR,
      withIdentity({ tags: ['A'] }),
      'pattern',
      'identity.tags[0]: expected 1 to 64 lower-case letters, digits or hyphens, with no hyphen first, found "A"',
    ],
    [
      AgentIR,
      withIdentity({ icon: { kind: 'url', url: 'http://example.com' } }),
      'pattern',
      'identity.icon.url: expected an address that starts with https://, found "http://example.com"',
    ],
    [
      AgentIR,
      withIdentity({ tagLine: '' }),
      'unknown-key',
      'identity.tagLine: is not a known field; did you mean "tagline"?',
    ],
    [AgentIR, withIdentity({ icon: { kind: 'emoji' } }), 'required', 'identity.icon.value: is required'],
    [
      AgentIR,
      withIdentity({ icon: { kind: 'emojii' } }),
      'wrong-value',
      'identity.icon.kind: expected one of "emoji", "url", found "emojii"; did you mean "emoji"?',
    ],
    [
      BrainCard,
      withBrain({ name: '語'.repeat(67) }),
      'too-long',
      'brain.name: expected at most 200 bytes of UTF-8, found 201',
    ],
    [
      BrainCard,
      { ...card(), createdAt: 'today' },
      'format',
      'createdAt: expected a date and time such as 2026-01-31T09:30:00Z, found "today"',
    ],
    [
      BrainCard,
      { ...card(), createdAt: new Date(0) },
      'wrong-type',
      'createdAt: expected a string, found a value of type Date',
    ],
    [
      CogitaeAgent,
      { ...noPrompt, promt: prompt },
      'required',
      'prompt: is required; is "promt" a misspelling of it?',
    ],
    [
      CogitaeAgent,
      { ...cogitae(), limits: { tokenBudget: 0 } },
      'out-of-range',
      'limits.tokenBudget: expected at least 1, found 0',
    ],
    [
      CogitaeAgent,
      { ...cogitae(), limits: { tokenBudget: 1.5 } },
      'wrong-type',
      'limits.tokenBudget: expected a whole number, found 1.5',
    ],
    [
      CogitaeAgent,
      { ...cogitae(), parameters: { top_p: [] } },
      'wrong-type',
      'parameters.top_p: expected a number or a string, found an array',
    ],
  ])('case %#', (validator, input, code, message) => {
    expect(issuesOf(validator, input)).toMatchObject([{ code, message }]);
  });

  it.each([
    [AgentIR, withIdentity({ name: '' }), { min: 1, actual: 0, unit: 'characters' }],
    [AgentIR, withIdentity({ name: '🚀'.repeat(121) }), { max: 120, actual: 121, unit: 'characters' }],
    [AgentIR, withIdentity({ tags: [...'abcdefg'] }), { max: 6, actual: 7, unit: 'items' }],
    [AgentIR, withIdentity({ tagLine: '' }), { suggestion: 'tagline' }],
    [AgentIR, withIdentity({ icon: { kind: 'URL' } }), { values: ['emoji', 'url'], suggestion: 'url' }],
    [BrainCard, withBrain({ name: '語'.repeat(67) }), { max: 200, actual: 201, unit: 'bytes' }],
    [CogitaeAgent, { ...cogitae(), modelSelection: { minCoding: 101 } }, { min: 0, max: 100, actual: 101 }],
    [
      CogitaeAgent,
      { ...cogitae(), modelSelection: { policy: { maxCostPerMillion: 0 } } },
      { above: 0, actual: 0 },
    ],
  ])('has its figures as data, and its problem apart (%#)', (validator, input, params) => {
    const [issue] = issuesOf(validator, input);
    expect(issue.params).toEqual(params);
    expect(issue.message).toBe(`${formatPath(issue.path)}: ${issue.problem}`);
  });

  it('takes a field that is undefined as missing, but not an item', () => {
    const issues = issuesOf(CogitaeAgent, { ...cogitae(), name: undefined, tools: [undefined] });
    expect(issues.map((issue) => issue.message)).toEqual([
      'name: is required',
      'tools[0]: expected a string, found undefined',
    ]);
  });

  it('lists every unknown key', () => {
    const issues = issuesOf(AgentIR, { ...withIdentity({ a: 1, b: 2 }), c: 3, d: 4 });
    expect(issues.map((issue) => issue.path)).toEqual([['identity', 'a'], ['identity', 'b'], ['c'], ['d']]);
  });

  it('reports too many items beside a wrong one', () => {
    const issues = issuesOf(AgentIR, withIdentity({ tags: [...'abcdef', 7] }));
    expect(issues.map((issue) => issue.code)).toEqual(['too-many', 'wrong-type']);
  });

  it('never echoes a long value or key', () => {
    const long = 'X '.repeat(50_000);
    const input = {
      ...withIdentity({ slug: long, tags: long, icon: { kind: long }, [long]: 1 }),
      irVersion: long,
      [long]: 1,
    };
    const issues = issuesOf(AgentIR, input);
    expect(issues).toHaveLength(6);
    for (const { message } of issues) expect(message.length).toBeLessThan(200);
  });
});

describe('large and deep input', () => {
  const tools = (count) => ({ ...cogitae(), tools: new Array(count).fill(1) });

  it('lists 100 issues in full', () => {
    expect(issuesOf(CogitaeAgent, tools(100)).map((issue) => issue.code)).toEqual(
      new Array(100).fill('wrong-type'),
    );
  });

  it('says when more were left out', () => {
    const issues = issuesOf(CogitaeAgent, tools(101));
    expect(issues).toHaveLength(101);
    expect(issues[100]).toEqual({
      code: 'more-issues',
      path: [],
      message: 'Only the first 100 issues are listed.',
      problem: 'Only the first 100 issues are listed.',
    });
  });

  it('reads no further than it reports', () => {
    let furthest = 0;
    const skills = new Proxy(new Array(1_000_000).fill({}), {
      get(target, key) {
        if (typeof key === 'string') furthest = Math.max(furthest, Number(key) || 0);
        return target[key];
      },
    });
    expect(issuesOf(AgentIR, { ...agent(), skills })).toHaveLength(101);
    expect(furthest).toBeLessThan(100);
  });

  it('caps unknown keys too', () => {
    const keys = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`key${index}`, 1]));
    expect(issuesOf(AgentIR, { ...agent(), ...keys })).toHaveLength(101);
  });

  it('does not enter an unknown field', () => {
    const extra = JSON.parse(`${'['.repeat(100_000)}${']'.repeat(100_000)}`);
    expect(issuesOf(AgentIR, { ...agent(), extra })).toMatchObject([{ code: 'unknown-key' }]);
    expect(issuesOf(CogitaeAgent, { ...cogitae(), extra, name: extra })).toMatchObject([{ path: ['name'] }]);
    expect(BrainCard.is({ ...card(), extra })).toBe(true);
  });

  it.each([
    ['https://', 'a', ' '],
    ['https://', 'a:', ' '],
    ['https://a/', '%41/', '%'],
    ['https://[', '1:', ']'],
    ['https://[', ':1.', ']'],
    ['2026-01-31T09:30:00.', '1', '!'],
  ])('refuses a 10 MB near miss: %s%s…%s', (start, middle, end) => {
    const text = start + middle.repeat(10_000_000 / middle.length) + end;
    const input = {
      ...withIdentity({ icon: { kind: 'url', url: text } }),
      learnings: [{ id: 'a', text: 'a', createdAt: text }],
    };
    expect(issuesOf(AgentIR, input).filter((issue) => issue.code === 'format')).toHaveLength(2);
    expect(issuesOf(BrainCard, { ...card(), siteUrl: text, createdAt: text })).toHaveLength(2);
  });
});
