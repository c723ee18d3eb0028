import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { AgentCard, generateAgentCardSignature, verifyAgentCardSignature } from '@a2a-js/sdk';
import { DefaultAgentCardResolver } from '@a2a-js/sdk/client';
import { convert, diff, fix, readAgent } from '@agentfmt/core';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { corpusPath, noCorpus } from '../../../../test/support/corpus.ts';

const url = 'https://oven.example/a2a';
const tokenUrl = 'https://oven.example/token';
const authorizationUrl = 'https://oven.example/login';
const scopes = { bake: 'Start the oven.' };
const skill = (id, more = {}) => ({ id, name: id, description: `Can ${id}.`, tags: [id], ...more });
const common = {
  name: 'Oven',
  description: 'Bakes.',
  version: '1.0.0',
  capabilities: {},
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [skill('bake'), skill('clean')],
};
const v03 = (more = {}) => ({
  ...common,
  url,
  protocolVersion: '0.3.0',
  preferredTransport: 'JSONRPC',
  ...more,
});
const v1 = (more = {}) => ({
  ...common,
  supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  ...more,
});
const secured = () =>
  v03({
    securitySchemes: {
      key: { type: 'apiKey', in: 'header', name: 'X-Key', description: 'From the baker.' },
      bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
      oauth: { type: 'oauth2', flows: { authorizationCode: { authorizationUrl, tokenUrl, scopes } } },
      oidc: { type: 'openIdConnect', openIdConnectUrl: 'https://oven.example/oidc' },
      tls: { type: 'mutualTLS' },
    },
    security: [{ key: [], tls: [] }, { oauth: ['bake'] }],
    supportsAuthenticatedExtendedCard: true,
    skills: [skill('bake'), skill('clean', { security: [{ bearer: [] }] })],
  });
const toV1 = (card, more = {}) => convert(card, { to: 'a2a', a2aVersion: '1.0', ...more });
const toV03 = (card, more = {}) => convert(card, { to: 'a2a', ...more });
const losses = ({ report }) =>
  report.flatMap(({ impact, path }) => (impact === 'none' ? [] : `${impact} ${path.join('.')}`));

describe('how callers sign in', () => {
  it('goes to 1.0 as the official SDK translates it', async () => {
    const resolver = new DefaultAgentCardResolver({
      fetchImpl: async () => Response.json(secured()),
      legacyCompat: { enabled: true },
    });
    const { supportedInterfaces, ...official } = await resolver.resolve('https://oven.example');
    const result = toV1(secured());
    expect(AgentCard.toJSON({ ...AgentCard.fromJSON(result.output), supportedInterfaces: [] })).toEqual(
      AgentCard.toJSON({ ...official, supportedInterfaces: [] }),
    );
    expect(result.output.securityRequirements[1]).toEqual({ schemes: { oauth: { list: ['bake'] } } });
    expect(losses(result)).toEqual([]);
    expect(diff(secured(), result.output)).toEqual([]);
  });

  it('comes back from 1.0, whose empty lists may be left out', () => {
    const served = AgentCard.toJSON(AgentCard.fromJSON(toV1(secured()).output));
    expect(toV03(served).output).toEqual(secured());
  });

  it.skipIf(noCorpus)('passes the official JSON Schema of 0.3', () => {
    const schema = JSON.parse(readFileSync(corpusPath('a2a/a2a-v0.3.0.schema.json'), 'utf8'));
    const isCard = new Ajv({ strict: false }).compile({ ...schema, $ref: '#/definitions/AgentCard' });
    const oauth = { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl } } } };
    for (const card of [toV1(secured()).output, v1({ securitySchemes: { oauth } })])
      expect(isCard(toV03(card).output) || isCard.errors).toBe(true);
  });

  it('stays in a card that is written anew', () => {
    expect(toV03(secured(), { textMap: { bread: 'cake' } }).output).toEqual(secured());
    const data = JSON.parse(JSON.stringify(readAgent(secured())));
    expect(toV03(data).output).toEqual(secured());
    expect(toV1(data).output).toEqual(toV1(secured()).output);
  });

  it('stays with its skill where another is skipped, or it is renamed', () => {
    expect(toV1(secured(), { skip: ['bake'] }).output.skills).toEqual([
      skill('clean', { securityRequirements: [{ schemes: { bearer: { list: [] } } }] }),
    ]);
    const supply = { anchor: { name: 'Baker', category: 'person' } };
    const { output } = convert(secured(), { to: 'rizom', supply });
    output.skills[1].id = 'scrub';
    expect(toV03(output, { base: secured() }).output.skills[1]).toMatchObject({
      id: 'scrub',
      security: [{ bearer: [] }],
    });
  });

  it('is reported where the target has no place for it', () => {
    expect(losses(convert(secured(), { to: 'houston' }))).toEqual(
      expect.arrayContaining(['loses securitySchemes', 'loses security', 'loses skills.1.security']),
    );
  });

  it('keeps one OAuth flow in 1.0, and names the other', () => {
    const flows = { password: { tokenUrl, scopes }, clientCredentials: { tokenUrl, scopes } };
    const result = toV1(v03({ securitySchemes: { oauth: { type: 'oauth2', flows } } }));
    expect(result.output.securitySchemes.oauth.oauth2SecurityScheme.flows).toEqual({
      clientCredentials: { tokenUrl, scopes },
    });
    expect(result.report[0]).toMatchObject({
      impact: 'loses',
      message: expect.stringContaining('"password"'),
    });
  });

  const newer = () =>
    v1({
      securitySchemes: {
        device: { oauth2SecurityScheme: { flows: { deviceCode: { tokenUrl, scopes } } } },
        code: {
          oauth2SecurityScheme: {
            flows: { authorizationCode: { authorizationUrl, tokenUrl, scopes, pkceRequired: true } },
          },
        },
      },
      securityRequirements: [{ schemes: { device: {} } }],
    });

  it('breaks where 0.3 cannot say a scheme, and still asks for it', () => {
    const result = toV03(newer());
    expect(result).toMatchObject({ verdict: 'breaks', output: { security: [{ device: [] }] } });
    expect(losses(result)).toEqual(['breaks securitySchemes.device', 'loses securitySchemes.code']);
  });

  it('takes an edit into a base of the other version, which keeps the rest', () => {
    const { output } = toV03(newer());
    const unedited = toV03(output, { base: newer() });
    expect([unedited.output, losses(unedited)]).toEqual([newer(), []]);
    output.securitySchemes.bearer = { type: 'http', scheme: 'bearer' };
    output.security.push({ bearer: [] });
    expect(toV03(output, { base: newer() }).output).toEqual({
      ...newer(),
      securitySchemes: {
        ...newer().securitySchemes,
        bearer: { httpAuthSecurityScheme: { scheme: 'bearer' } },
      },
      securityRequirements: [{ schemes: { device: {} } }, { schemes: { bearer: { list: [] } } }],
    });
  });

  it.each([
    [v03({ security: [{ bearer: null }] }), v03({ security: [{ bearer: [] }] })],
    [
      v1({ securityRequirements: [{ schemes: { bearer: null } }] }),
      v1({ securityRequirements: [{ schemes: { bearer: {} } }] }),
    ],
  ])('is still required where its scopes are null', (served, clean) => {
    expect(toV03(served).output.security).toEqual([{ bearer: [] }]);
    expect(JSON.parse(fix(JSON.stringify({ ...served, iconUrl: null })).output)).toEqual(clean);
  });
});

describe('signatures', () => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const sign = async (card) =>
    JSON.parse(
      JSON.stringify(
        await generateAgentCardSignature(privateKey, { alg: 'ES256', kid: 'a', typ: 'JOSE' })(card),
      ),
    );
  const verify = verifyAgentCardSignature(async () => publicKey);

  it.each([
    ['copied', (card) => toV1(card)],
    ['copied with a value that it has', (card) => toV1(card, { supply: { name: 'Oven' } })],
    ['updated with no edit', (card) => toV1(toV03(card).output, { base: card })],
    ['put over an older one', (card) => toV1(card, { base: v1({ name: 'Old' }) })],
  ])('stay, and verify, where the card is %s', async (_, run) => {
    const result = run(await sign(v1()));
    await verify(result.output);
    expect(losses(result)).toEqual([]);
  });

  it.each([
    ['a supplied value', (card) => toV1(card, { supply: { name: 'Stove' } })],
    ['a skipped skill', (card) => toV1(card, { skip: ['clean'] })],
    ['another version', (card) => toV03(card)],
    [
      'an update',
      (card) => toV1(convert(v1({ description: 'Roasts.' }), { to: 'houston' }).output, { base: card }),
    ],
    ['an update from an edited copy', (card) => toV1({ ...card, name: 'Stove' }, { base: card })],
    ['an edit of its data', (card) => toV1({ ...readAgent(card), name: 'Stove' })],
  ])('are dropped and reported after %s', async (_, run) => {
    const result = run(await sign(v1()));
    expect(result.output).not.toHaveProperty('signatures');
    expect(result.report.filter(({ path }) => path[0] === 'signatures')).toMatchObject([
      { kind: 'dropped', impact: 'loses', message: expect.stringContaining('would not verify') },
    ]);
  });

  it('are taken as they are supplied', async () => {
    const { signatures } = await sign(v1({ name: 'Stove' }));
    await verify(toV1(await sign(v1()), { supply: { name: 'Stove', signatures } }).output);
  });
});
