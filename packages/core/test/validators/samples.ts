import type { AgentIR, BrainCard, CogitaeAgent } from '@agentfmt/core/validators';

export const agent = (): AgentIR => ({
  irVersion: '2.0.0',
  identity: {
    slug: 'release-notes',
    name: 'Release notes',
    description: 'Writes release notes.',
    category: 'other',
    creator: { displayName: 'Docs team' },
  },
  instructions: 'Summarise merged changes.',
  provenance: { createdVia: 'agent-post' },
});

export const card = (): BrainCard => ({
  siteUrl: 'https://example.com',
  brain: {
    did: 'did:web:example.com',
    name: 'Docs',
    role: 'Writer',
    purpose: 'Explains releases.',
    values: [],
  },
  anchor: { did: 'did:web:example.com:anchor', name: 'Docs team', category: 'team', kind: 'team' },
  skills: [],
  model: 'brain-app',
  version: '1.0.0',
  createdAt: '2026-01-31T09:30:00Z',
});

export const cogitae = (): CogitaeAgent => ({
  format: 'cogitae-agent',
  version: 1,
  name: 'Release notes',
  prompt: 'Summarise merged changes.',
  trigger: { source: 'clipboard' },
});

export const withIdentity = (fields: object) => ({
  ...agent(),
  identity: { ...agent().identity, ...fields },
});
export const withBrain = (fields: object) => ({ ...card(), brain: { ...card().brain, ...fields } });
