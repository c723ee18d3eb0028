// The packed validators in other libraries. tools/package.json pins `hono-openapi`.
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createApp, INSTALL_TIME } from './app.ts';
import { installPacked } from './packed.ts';

const root = mkdtempSync(join(tmpdir(), 'agentfmt-schemas-'));
const app = createApp(join(root, 'app'));

beforeAll(async () => {
  await installPacked(app.folder);
  for (const name of ['hono', 'hono-openapi'])
    symlinkSync(resolve('test/built/tools/node_modules', name), join(app.folder, 'node_modules', name));
}, INSTALL_TIME);
afterAll(() => rmSync(root, { recursive: true }));

const IMPORTS = `import * as cogitae from '@agentfmt/cogitae';
  import * as houston from '@agentfmt/houston';
  import * as rizom from '@agentfmt/rizom';
  const agent = houston.houstonAgent('Inbox').description('Tends mail.').instructions('Be brief.').build();`;

/** What the body of an async function returns in the app. */
async function resultOf(body: string) {
  app.write({ 'main.mjs': `${IMPORTS}\nconsole.log(JSON.stringify(await (async () => { ${body} })()));` });
  return JSON.parse(await app.run('node main.mjs'));
}

it('hono-openapi describes and checks a route with each Checked validator, and with a part', async () => {
  const { paths, statuses } = await resultOf(`
    const { Hono } = await import('hono');
    const { describeRoute, generateSpecs, resolver, validator } = await import('hono-openapi');
    const server = new Hono();
    const routes = {
      agent: houston.CheckedAgentIR,
      card: rizom.CheckedBrainCard,
      runner: cogitae.CheckedCogitaeAgent,
      skill: houston.withJsonSchema(houston.Skill),
    };
    for (const [name, schema] of Object.entries(routes)) {
      const responses = { 200: { description: 'Stored', content: { 'application/json': { schema: resolver(schema) } } } };
      server.post('/' + name, describeRoute({ responses }), validator('json', schema), (c) => c.json(c.req.valid('json')));
    }
    const post = async (body) =>
      (await server.request('/agent', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) })).status;
    const skill = { slug: 'triage', body: 'Sort.' };
    return { ...(await generateSpecs(server)), statuses: [await post(agent), await post({ ...agent, skills: [skill, skill] })] };`);
  expect(statuses).toEqual([200, 400]);
  const keys = { agent: 'identity', card: 'anchor', runner: 'trigger', skill: 'slug' };
  for (const [name, key] of Object.entries(keys)) {
    const { requestBody, responses } = paths[`/${name}`].post;
    for (const { content } of [requestBody, responses[200]])
      expect(content['application/json'].schema.required).toContain(key);
  }
});

it('a Standard Schema issue has its path apart, where our own keeps it in the message', async () => {
  const [standard, own] = await resultOf(`agent.identity.name = '';
    return [houston.CheckedAgentIR['~standard'].validate(agent), houston.AgentIR.safeParse(agent)];`);
  const problem = 'expected at least 1 character, found 0';
  expect(standard.issues).toMatchObject([{ path: ['identity', 'name'], message: problem }]);
  expect(own.issues[0].message).toBe(`identity.name: ${problem}`);
});

it("a schema for Anthropic names the store's categories, and one that cannot fit names the limit", async () => {
  const { identity, slugs, refusal, keys } = await resultOf(`const provider = 'anthropic';
    const { identity } = houston.structuredOutput(houston.CheckedAgentIR, { provider }).jsonSchema.properties;
    const fitted = cogitae.structuredOutput(cogitae.CogitaeAgent, { provider, omit: ['modelSelection', 'parameters'] });
    const slugs = houston.categories.map(({ slug }) => slug);
    try { cogitae.structuredOutput(cogitae.CogitaeAgent, { provider }); }
    catch (error) { return { identity, slugs, refusal: String(error), keys: Object.keys(fitted.jsonSchema.properties) }; }`);
  expect(identity.properties.category.description).toContain(`${slugs.join(', ')}.`);
  expect(identity.required).not.toContain('tagline');
  expect(refusal).toMatch(/^RangeError: CogitaeAgent has 44 optional fields.* allows 24/);
  expect(keys).toContain('tools');
  expect(keys).not.toContain('parameters');
});

it('v.parse keeps the unknown keys of a Cogitae agent and a card', async () => {
  const extra = { later: 1, constructor: 'kept' };
  const runner = {
    format: 'cogitae-agent',
    version: 1,
    name: 'a',
    prompt: '',
    ...extra,
    trigger: { source: 'clipboard', ...extra },
  };
  const card = {
    ...{
      model: 'm',
      version: '1',
      siteUrl: 'https://example.com',
      createdAt: '2026-01-31T09:30:00Z',
      ...extra,
    },
    brain: { did: 'did:web:example.com', name: 'a', role: 'b', purpose: 'c', values: [] },
    anchor: { did: 'did:web:example.com', kind: 'team', name: 'a', category: 'team' },
    skills: [{ id: 'a', name: 'a', description: 'b', ...extra }],
  };
  const parsed = await resultOf(`const v = await import('valibot');
    return [v.parse(cogitae.CheckedCogitaeAgent.schema, ${JSON.stringify(runner)}), v.parse(rizom.BrainCard.schema, ${JSON.stringify(card)})];`);
  expect(parsed).toEqual([runner, card]);
});

it("a draft's category is a string, and a route's body has its document's type", async () => {
  app.write({
    'typed.mts': `import { CheckedAgentIR } from '@agentfmt/houston';
      import type { BrainCardDraft } from '@agentfmt/rizom';
      import { Hono } from 'hono';
      import { validator } from 'hono-openapi';
      export const categoryOf = (draft: BrainCardDraft): string | undefined => draft.anchor?.category;
      new Hono().post('/', validator('json', CheckedAgentIR), (c) => {
        // @ts-expect-error: a name is text
        const wrong: number = c.req.valid('json').identity.name;
        return c.text(c.req.valid('json').identity.name);
      });`,
  });
  const tsc = `"${resolve('node_modules/.bin/tsc')}" --strict --noEmit --skipLibCheck --module nodenext`;
  expect(await app.run(`${tsc} typed.mts`)).toBe('');
});
