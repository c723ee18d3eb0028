import { spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HoustonClient } from '@agentfmt/houston';
import { StandInStore } from '@agentfmt/houston/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { agentfmt, bin } from '../../../test/support/command.ts';
import { corpusPath, noCorpus } from '../../../test/support/corpus.ts';
import { scratch } from '../../../test/support/scratch.ts';
import { agentNamed, collect, summary, tokenExpiringAt } from '../../houston/test/store-fixtures.ts';

const POINTER = '.houston/store-publication/store-publication.json';
const secret = ['gh', 'p_', 'Zq7'.repeat(12)].join('');

const folder = (more = {}) =>
  scratch({
    'houston.json': JSON.stringify({ id: 'helper', name: 'Helper', description: 'Helps.' }),
    'CLAUDE.md': 'Be exact.\n',
    ...more,
  });

const file = (agent: unknown) => join(scratch({ 'agent.json': JSON.stringify(agent) }), 'agent.json');

async function setUp(options = {}) {
  const store = new StandInStore(options);
  const { url, close } = await store.listen();
  onTestFinished(close);
  const run = (env: object, args: string[]) =>
    agentfmt(['houston', ...args], { env: { HOUSTON_STORE_URL: url, ...env } });
  const client = new HoustonClient({ baseUrl: url, token: 'owner' });
  return {
    store,
    url,
    client,
    mine: () => collect(client.myAgents()),
    changes: () => store.requests.filter((request) => !request.startsWith('GET')),
    anyone: (...args: string[]) => run({}, args),
    owner: (...args: string[]) => run({ HOUSTON_TOKEN: 'owner' }, args),
  };
}

const resultOf = ({ stdout }: { stdout: string }) => JSON.parse(stdout).results[0];

describe.skipIf(noCorpus)('the corpus', () => {
  it.each(['bookkeeping', 'legal', 'marketing', 'operations', 'outbound', 'people', 'sales', 'support'])(
    'comes back from publish, claim and pull as it was: %s',
    async (name) => {
      const { anyone, owner } = await setUp();
      const input = corpusPath('houston', name);
      const converted = async (...flags: string[]) =>
        agentfmt(['convert', input, '--to', 'houston', ...flags]);
      // The largest is just over the prototype's 256 KiB. Its conversion says so, and the step is followed.
      const isTooLarge = (await converted()).stderr.includes('If the store refuses it');
      expect(isTooLarge).toBe(name === 'bookkeeping');
      const flags = isTooLarge ? ['--skip', 'data-files'] : [];
      const expected = JSON.parse((await converted(...flags)).stdout);
      const published = await anyone('publish', input, '--yes', ...flags);
      const claimed = await owner('claim', published.stdout.trim(), '--publish', '--creator', 'New Owner');
      const pulled = await anyone('pull', claimed.stdout.trim());

      expect([published.code, claimed.code, pulled.code]).toEqual([0, 0, 0]);
      expect(expected.skills.length).toBeGreaterThan(0);
      expected.identity.creator = { displayName: 'New Owner' };
      expect(JSON.parse(pulled.stdout)).toStrictEqual(expected);
    },
  );
});

describe('publish', () => {
  it('shows learnings and home folders, and sends nothing without --yes or on a dry run', async () => {
    const { anyone, owner, store } = await setUp();
    const instructions = 'Read /Users/me/notes.md, C:\\Users\\me\\a.txt and https://example.com/home/page';
    const agent = agentNamed('Helper', { instructions });
    const unasked = await anyone('publish', file(agent));
    expect(unasked).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('--yes') });
    expect(unasked.stderr).toContain('Invoices come on Fridays.');
    expect(unasked.stderr).toContain('home folder: /Users/me/notes.md, C:\\Users\\me\\a.txt\n');

    expect((await anyone('publish', file(agent), '--dry-run')).code).toBe(0);
    expect(store.requests).toEqual([]);

    const dry = await owner('publish', file(agent), '--dry-run', '--yes', '--id', 'some-id');
    expect([dry.code, JSON.parse(dry.stdout)]).toEqual([0, agent]);
    expect(dry.stderr).toContain('a real run would stop: you have no agent');
    expect(store.requests).toEqual(['GET /v1/agentstore/me/agents']);
  });

  it.each([
    ['instructions', () => folder({ 'CLAUDE.md': `Use\n${secret}` })],
    [
      'an invalid field',
      () => file({ ...agentNamed('Helper'), integrations: [`${'x'.repeat(30)} ${secret}`] }),
    ],
    ['an unknown key', () => file({ ...agentNamed('Helper'), instructions: secret, [secret]: 1 })],
  ])('neither sends nor prints a credential in %s', async (_, input) => {
    const { anyone, store } = await setUp();
    for (const flags of [['--yes'], ['--dry-run', '--json']]) {
      const { code, stdout, stderr } = await anyone('publish', input(), ...flags);
      expect(code).toBe(1);
      expect(stdout + stderr).toContain('ghp_');
      expect(stdout + stderr).not.toContain('Zq7');
    }
    expect(store.requests).toEqual([]);
  });

  it('saves the claim link where stdout is closed', async () => {
    const { url } = await setUp();
    const child = spawn(process.execPath, [bin, 'houston', 'publish', folder(), '--yes', '--store', url], {
      env: {},
    });
    child.stdout.destroy();
    expect(await text(child.stderr)).toContain(`${url}/claim#c=`);
  });

  it('does not repeat an upload whose fate is unknown', async () => {
    const { anyone, store } = await setUp();
    store.failNext(new Response('<html>Bad gateway</html>', { status: 502 }));
    const failed = await anyone('publish', folder(), '--yes', '--json');
    expect(failed.code).toBe(1);
    expect(resultOf(failed)).toMatchObject({
      ok: false,
      issues: [{ code: 'unreachable', status: 502, outcomeUnknown: true }],
    });
    expect(store.requests).toHaveLength(1);
  });

  it("updates a folder's listing, and keeps what the folder does not say", async () => {
    const { owner, client, mine, url } = await setUp();
    const input = folder();
    expect((await owner('publish', input, '--yes')).stdout).toBe(`${url}/a/helper\n`);
    const id = (await mine())[0]?.id ?? '';
    expect(JSON.parse(readFileSync(join(input, POINTER), 'utf8'))).toEqual({
      storeAgentId: id,
      slug: 'helper',
      shareUrl: `${url}/a/helper`,
      publishedAt: expect.stringMatching(/^\d{4}-.+Z$/),
      storeUrl: `${url}/v1/agentstore`,
      sourceName: 'Helper',
    });

    const identity = { category: 'finance', tagline: 'Set on the site', creator: { displayName: 'Owner' } };
    await client.update(id, { identity: { ...identity, tags: ['old'] }, unpublish: true });
    writeFileSync(join(input, 'CLAUDE.md'), 'Be brief.\n');
    expect((await owner('publish', input, '--yes', '--set', 'identity.tags=[]')).code).toBe(0);
    expect(await mine()).toHaveLength(1);
    expect((await client.getAgent('helper')).ir).toMatchObject({
      instructions: 'Be brief.\n',
      identity: { ...identity, tags: [] },
    });
  });

  it("follows the file that Houston's app wrote, BOM and all, and undoes its choices only with --override-app", async () => {
    const { owner, client, changes } = await setUp();
    const provenance = { createdVia: 'houston', exporter: 'houston-app', anonymized: true } as const;
    const inApp = agentNamed('Typed', { instructions: 'Serve [company].', skills: [], provenance });
    const { agentId } = await client.create(inApp, { publish: true });
    const pointer = `\uFEFF${JSON.stringify({ storeAgentId: agentId, slug: 'typed', shareUrl: '', publishedAt: '' })}\r\n`;
    const input = scratch({
      [POINTER]: pointer,
      'CLAUDE.md': 'Serve Harbour Mill.',
      '.agents/skills/payroll/SKILL.md': skill('payroll'),
    });
    expect(await owner('publish', input, '--yes')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/the skill payroll.+not anonymised.+--override-app/s),
    });
    expect(resultOf(await owner('publish', input, '--yes', '--json')).issues[0].code).toBe('app-choices');
    expect((await owner('publish', input, '--override-app', '--dry-run')).stderr).toContain('Serve Harbour');
    expect(changes()).toHaveLength(1);

    const { stderr } = await owner('publish', input, '--yes', '--override-app');
    expect(stderr).toContain('Kept from the listing: name');
    expect((await client.getAgent('typed')).ir).toMatchObject({
      identity: { name: 'Typed' },
      instructions: 'Serve Harbour Mill.',
    });
  });

  it('refuses a copy of a published folder that has a new name and new skills', async () => {
    const { owner, mine } = await setUp();
    const [alpha, beta] = [folder(), scratch()];
    await owner('publish', alpha, '--yes');
    cpSync(alpha, beta, { recursive: true });
    const edits = { 'houston.json': '{ "name": "Beta" }', '.agents/skills/sing/SKILL.md': skill('sing') };
    cpSync(scratch(edits), beta, { recursive: true });
    expect(await owner('publish', beta, '--yes')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/another agent.+--id helper.+--new/s),
    });
    expect(await mine()).toMatchObject([{ name: 'Helper', skills: [] }]);
  });

  it('remembers a claimed listing after one --id', async () => {
    const { owner, anyone, mine } = await setUp();
    const input = folder();
    const link = (await anyone('publish', input, '--yes')).stdout.trim();
    const { agentId } = resultOf(await owner('claim', link, '--json')).output;
    await owner('publish', input, '--yes', '--id', agentId);
    expect((await owner('publish', input, '--yes')).stderr).toContain('Unchanged');
    expect(await mine()).toMatchObject([{ id: agentId, state: 'published' }]);
  });

  it('updates by --id, and never by name', async () => {
    const { owner, mine } = await setUp();
    const { output } = resultOf(await owner('publish', file(agentNamed('Helper')), '--yes', '--json'));
    const namesake = await owner('publish', file(agentNamed('Helper')), '--yes');
    expect(namesake).toMatchObject({ code: 1, stderr: expect.stringMatching(/--id helper\b.+--new/) });
    await owner('publish', file(agentNamed('Helper')), '--yes', '--new');
    await owner('publish', file(agentNamed('Renamed')), '--yes', '--id', output.shareUrl);
    expect(await mine()).toMatchObject([{ name: 'Renamed' }, { name: 'Helper' }]);
  });

  it.each([
    [
      'names another store',
      { storeAgentId: 'id', storeUrl: 'https://other.invalid/v1/agentstore' },
      /other.invalid/,
    ],
    ['names a listing that this store lacks', { storeAgentId: 'id' }, /no agent with the id/],
    ['is damaged', '{', /store-publication.json cannot be read: broken JSON/],
    ['names no listing', {}, /expected JSON with a storeAgentId/],
  ])(
    "changes nothing where the folder's file %s, and --new leaves that file alone",
    async (_, fields, message) => {
      const { owner, anyone, changes, mine } = await setUp();
      const pointer = typeof fields === 'string' ? fields : JSON.stringify(fields);
      const input = folder({ [POINTER]: pointer });
      expect(await owner('publish', input, '--yes')).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(message),
      });
      expect(await anyone('publish', input, '--yes')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('--new'),
      });
      expect(changes()).toEqual([]);

      expect((await owner('publish', input, '--yes', '--new')).stderr).toContain(
        `--id ${(await mine())[0]?.id}`,
      );
      expect(readFileSync(join(input, POINTER), 'utf8')).toBe(pointer);
    },
  );

  it('starts afresh after a delete', async () => {
    const { owner, mine } = await setUp();
    const input = folder();
    await owner('publish', input, '--yes');
    await owner('delete', 'helper', '--yes');
    expect((await owner('publish', input, '--yes')).stderr).toContain('since helper is deleted');
    expect((await owner('publish', input, '--yes')).stderr).toContain('Unchanged');
    expect(await mine()).toMatchObject([{ slug: 'helper-2' }]);
  });

  it('succeeds where the folder cannot take the note', async () => {
    const { owner } = await setUp();
    const blocked = await owner('publish', folder({ '.houston/store-publication': '' }), '--yes');
    expect(blocked).toMatchObject({ code: 0, stderr: expect.stringMatching(/was not written.+--id/s) });
  });
});

const skill = (name: string, body = 'Work.') =>
  `---\nname: ${name}\ndescription: Does ${name}.\n---\n${body}\n`;

describe('the publish loop', () => {
  it('lists companion files, sends nothing twice, and shows the diff of an edit', async () => {
    const { owner, changes, client } = await setUp();
    const input = scratch({
      'SKILL.md': skill('tidy', 'Run run.sh.'),
      'run.sh': 'echo one\n',
      'lib.sh': 'true\n',
    });
    const first = await owner('publish', input, '--yes', '--strict');
    expect(first.stderr).toMatch(/files +tidy\/run.sh \(1 line, 9 bytes\)\n +tidy\/lib.sh/);
    expect(first.stderr).toContain('.agentfmt-listings.json remembers');

    const again = await owner('publish', join(input, 'SKILL.md'), '--strict');
    expect(again).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^Unchanged: the store already has this agent\.\nTo install it .*\n$/),
    });

    writeFileSync(join(input, 'run.sh'), 'echo two\n');
    const dry = await owner('publish', input, '--dry-run', '--json');
    expect(dry.stderr).toMatch(
      /Changes to the live agent: 1 changed\n.+run.sh.*\n +-echo one\n +\+echo two\n/,
    );
    expect(resultOf(dry).differences).toHaveLength(1);
    expect(changes()).toHaveLength(1);
    expect(resultOf(await owner('publish', input, '--yes', '--json')).status).toBe('updated');
    expect(JSON.stringify((await client.getAgent('tidy')).ir)).not.toContain('agentfmt-listings');
  });

  it('makes one listing of runs at once', async () => {
    const { owner, mine } = await setUp();
    const input = scratch({ 'SKILL.md': skill('tidy') });
    await Promise.all([1, 2, 3].map(() => owner('publish', input, '--yes')));
    expect(await mine()).toMatchObject([{ slug: 'tidy' }]);
    expect(resultOf(await owner('publish', input, '--json')).status).toBe('unchanged');
  });

  it('names the largest parts after a 413, and flags that then work', async () => {
    const { owner, anyone } = await setUp({ maxBodyBytes: 20_000 });
    const input = () =>
      scratch({
        '.claude-plugin/plugin.json': '{ "name": "kit" }',
        'skills/small/SKILL.md': skill('small'),
        'skills/big/SKILL.md': skill('big', 'Read notes.md.'),
        'skills/big/notes.md': 'A note.\n'.repeat(3000),
      });
    const { code, stderr } = await owner('publish', input(), '--yes');
    expect(code).toBe(1);
    expect(stderr).toMatch(/413.+the skill big \(28 kB\).+--skip big:.+--skills.+--no-embed-files.+24 kB/s);
    for (const flags of [['--skip', 'big'], ['--skills', 'small'], ['--no-embed-files']])
      expect((await anyone('publish', input(), '--yes', ...flags)).code).toBe(0);
  });
});

describe('publishing several', () => {
  const marketplace = () =>
    scratch({
      '.claude-plugin/marketplace.json': JSON.stringify({
        name: 'shop',
        plugins: [
          { name: 'own', source: './plugins/own' },
          { name: 'left', source: './', skills: ['./skills/left'] },
          { name: 'right', source: './', skills: ['./skills/right'] },
          { name: 'far', source: { source: 'github', repo: 'example/far' } },
        ],
      }),
      'plugins/own/.claude-plugin/plugin.json': '{ "name": "own" }',
      'plugins/own/skills/one/SKILL.md': skill('one'),
      'skills/left/SKILL.md': skill('left'),
      'skills/right/SKILL.md': skill('right'),
    });
  const statuses = ({ stdout }: { stdout: string }) =>
    JSON.parse(stdout).results.map(({ status, issues }) => status ?? issues[0].code);

  it.each([[[]], [['--new']]])('goes on after a run that stopped halfway, with %j', async (flags) => {
    let isExpired = true;
    const { owner, mine, changes } = await setUp({
      authenticate: (token) => (isExpired && changes().length > 1 ? undefined : token),
    });
    const publish = ['publish', marketplace(), '--yes', '--json', ...flags];
    const stopped = await owner(...publish);
    expect([stopped.code, statuses(stopped), changes().length]).toEqual([
      1,
      ['created', 'auth', 'not-tried'],
      2,
    ]);
    isExpired = false;
    expect(statuses(await owner(...publish))).toEqual(['unchanged', 'created', 'created']);
    expect(statuses(await owner(...publish))).toEqual(['unchanged', 'unchanged', 'unchanged']);
    expect((await mine()).map(({ slug }) => slug)).toEqual(['own', 'left', 'right']);
  });

  it('lets no bad input stop the others, and counts them', async () => {
    const { owner } = await setUp();
    const shop = marketplace();
    const { code, stdout, stderr } = await owner('publish', file({}), shop, '--yes');
    expect([code, stdout.match(/^created /gm)?.length]).toEqual([1, 3]);
    expect(stderr).toMatch(/Left out 1 agent .+\n4 agents: 1 not sent, 3 created.\n/);
    expect((await owner('publish', join(shop, 'plugins/own'))).stderr).toContain('Unchanged');
  });

  it('needs a token, and takes no --id', async () => {
    const { owner, anyone, store } = await setUp();
    expect((await anyone('publish', marketplace(), '--yes')).code).toBe(2);
    expect((await owner('publish', marketplace(), '--yes', '--id', 'own')).code).toBe(2);
    expect((await anyone('publish', marketplace(), '--dry-run')).code).toBe(0);
    expect(store.requests).toEqual([]);
  });
});

it('names an expired token before any request', async () => {
  const { url, store } = await setUp();
  const env = { HOUSTON_TOKEN: tokenExpiringAt(1_700_000_000) };
  expect(await agentfmt(['houston', 'publish', folder(), '--yes', '--store', url], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/expired at 2023-11-14T22:13:20.+lasts an hour.+HOUSTON_TOKEN/s),
  });
  expect(store.requests).toEqual([]);
});

describe('claim', () => {
  it("keeps a draft until --publish, and names the profile's owner", async () => {
    const { owner, anyone, client, mine } = await setUp();
    await client.updateProfile({ handle: 'maker', displayName: 'Maker' });
    const { claimUrl } = await client.upload(agentNamed('Helper'));
    expect(await anyone('claim', claimUrl)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('HOUSTON_TOKEN'),
    });
    await owner('claim', claimUrl);
    expect(await mine()).toMatchObject([{ state: 'draft' }]);
    expect(resultOf(await owner('claim', claimUrl, '--publish', '--json')).output.slug).toBe('helper');
    expect((await client.getAgent('helper')).ir.identity.creator).toEqual({ displayName: 'Maker' });
  });
});

describe('pull', () => {
  it('writes any format, and replaces nothing without --force', async () => {
    const { anyone, client } = await setUp();
    const { agentId, shareUrl } = await client.create(agentNamed('Helper'), { publish: true });
    const out = join(scratch(), 'helper');
    const pull = ['pull', `${shareUrl}`, '--to', 'claude', '--out', out];
    expect((await anyone(...pull)).code).toBe(0);
    expect(readFileSync(join(out, 'CLAUDE.md'), 'utf8')).toContain('Be exact.');
    expect(await anyone(...pull)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });

    const skill = join(out, '.claude/skills/close/SKILL.md');
    expect(existsSync(skill)).toBe(true);
    await client.update(agentId, { ir: agentNamed('Helper', { skills: [] }) });
    expect((await anyone(...pull, '--base', out, '--force', '--prune')).code).toBe(0);
    expect(existsSync(skill)).toBe(false);
  });

  it("reports what a newer store's agent loses, and refuses that under --strict", async () => {
    const { anyone, store } = await setUp();
    const agent = agentNamed('Helper');
    for (const _ of [1, 2])
      store.failNext(Response.json({ agent: summary(), ir: { ...agent, routines: [] } }));
    expect(resultOf(await anyone('pull', 'helper', '--json'))).toMatchObject({
      output: agent,
      report: [{ kind: 'dropped', path: ['routines'] }],
    });
    expect(await anyone('pull', 'helper', '--strict')).toMatchObject({ code: 1, stdout: '' });
  });
});

describe('search, list, unpublish and delete', () => {
  it('searches across pages up to --limit', async () => {
    const { anyone, client, store } = await setUp();
    for (let n = 0; n < 30; n++)
      store.approve((await client.create(agentNamed(`Agent ${n}`), { publish: true })).agentId);
    expect(resultOf(await anyone('search', '--limit', '26', '--json')).output).toHaveLength(26);
    expect((await anyone('search', 'agent', '17')).stdout).toMatch(
      /^SLUG.+\nagent-17 +0 +Agent 17 +Helps.\n$/,
    );
  });

  it('unpublishes by slug, and deletes only with consent', async () => {
    const { owner, client, mine } = await setUp();
    const { agentId } = await client.create(agentNamed('Helper'), { publish: true });
    await owner('unpublish', 'helper');
    expect((await owner('list')).stdout).toMatch(new RegExp(`${agentId} +archived`));
    expect((await owner('delete', agentId)).code).toBe(2);
    expect((await owner('delete', agentId, '--yes', '--dry-run')).code).toBe(0);
    expect((await owner('delete', 'other', '--yes')).code).toBe(1);
    expect(await mine()).toHaveLength(1);
    await owner('delete', agentId, '--yes');
    expect(await mine()).toEqual([]);
  });

  it("lets none of the store's control codes reach the terminal", async () => {
    const { owner, anyone, store } = await setUp();
    const hostile = 'x\u001B[2J\u009B\u202E\r';
    const listing = summary({ name: hostile, tagline: hostile, state: hostile });
    const body = {
      items: [listing],
      agent: listing,
      ir: { ...agentNamed('Helper'), [hostile]: 1 },
      claimUrl: hostile,
    };
    const commands = [
      ['search'],
      ['list'],
      ['list', '--json'],
      ['pull', 'helper'],
      ['delete', 'helper', '--dry-run'],
      ['publish', folder(), '--yes'],
    ];
    for (const command of commands) {
      store.failNext(Response.json(body));
      const { stdout, stderr } = await (command[0] === 'publish' ? anyone : owner)(...command);
      expect(stdout + stderr).toContain('[2J');
      expect(stdout + stderr).not.toMatch(/[^\P{C}\n]/u);
    }
  });

  it('refuses a blank store address, rather than turn to the real store', async () => {
    const { anyone } = await setUp();
    expect(await anyone('publish', folder(), '--dry-run', '--store', '')).toMatchObject({ code: 2 });
  });
});

describe('--public', () => {
  it('asks for a listing, with consent even for an unchanged agent, until it is listed', async () => {
    const { owner, store, mine, changes } = await setUp();
    const input = folder();
    const first = await owner('publish', input, '--yes');
    expect(first.stderr).toContain('a Houston app that uses this store: houston://store/install?slug=helper');
    expect((await owner('publish', input, '--public', '--dry-run')).stderr).toContain('are to be asked');
    expect((await owner('publish', input, '--public')).code).toBe(2);
    expect(store.reviewQueue).toEqual([]);

    const { output } = resultOf(await owner('publish', input, '--public', '--yes', '--json'));
    expect(output).toMatchObject({
      installUrl: 'houston://store/install?slug=helper',
      webInstallUrl: null,
      publicListing: 'requested',
    });
    expect(store.reviewQueue).toEqual([output.agentId]);
    expect(await mine()).toMatchObject([{ visibility: 'unlisted' }]);

    store.approve(output.agentId);
    const sent = changes();
    expect((await owner('publish', input, '--public')).stderr).toContain('listed in search already');
    expect([changes(), store.reviewQueue]).toEqual([sent, []]);
  });

  it('needs an owner, and publishes a claimed agent', async () => {
    const { anyone, owner, store, mine } = await setUp();
    expect((await anyone('publish', folder(), '--public', '--yes')).code).toBe(2);
    expect(store.requests).toEqual([]);
    const link = (await anyone('publish', folder(), '--yes')).stdout.trim();
    expect((await owner('claim', link, '--public')).stderr).toMatch(
      /install\?slug=helper\nAsked for a public/,
    );
    expect(await mine()).toMatchObject([{ id: store.reviewQueue[0], state: 'published' }]);
  });

  it('still gives the link where only the request fails', async () => {
    const isRequest = () => setup.store.requests.at(-1)?.startsWith('PATCH');
    const setup = await setUp({ authenticate: (token: string) => (isRequest() ? undefined : token) });
    const { code, stderr } = await setup.owner('publish', folder(), '--public', '--yes');
    expect(code).toBe(1);
    expect(stderr).toContain(`${setup.url}/a/helper is published, but asking for a public listing failed.`);
  });
});
