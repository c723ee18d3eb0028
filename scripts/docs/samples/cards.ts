import type { A2aCardV03, BrainCard } from '@agentfmt/core';

const skills = [
  {
    id: 'find-papers',
    name: 'Paper search',
    description: 'Searches archives.',
    tags: ['literature'],
    examples: ['Find work on soil'],
  },
];

export const rizom: BrainCard = {
  $type: 'ai.rizom.brain.card',
  siteUrl: 'https://example.com/',
  brain: {
    did: 'did:web:example.com',
    name: 'Atlas',
    role: 'Librarian',
    purpose: 'Answers questions from the literature.',
    values: ['Cite sources'],
  },
  anchor: { did: 'did:web:example.com:anchor', name: 'Example Group', category: 'team', kind: 'laboratory' },
  skills,
  model: 'rover',
  version: '2.1.0',
  createdAt: '2026-07-25T00:00:00Z',
  updatedAt: '2026-08-01T00:00:00Z',
};

export const a2a: A2aCardV03 = {
  protocolVersion: '0.3.0',
  name: 'Atlas',
  description: 'Answers questions about papers.',
  url: 'https://example.com/a2a',
  preferredTransport: 'JSONRPC',
  version: '2.1.0',
  iconUrl: 'https://images.example.com/icon.png',
  documentationUrl: 'https://docs.example.com',
  provider: { organization: 'Example Group', url: 'https://group.example.com' },
  capabilities: { streaming: true, pushNotifications: false },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/markdown'],
  skills,
};
