import type { AgentIR } from '@agentfmt/core';
import { skillFile } from './files.ts';
import type { Sample } from './sample.ts';

const agent: AgentIR = {
  irVersion: '2.0.0',
  identity: {
    slug: 'month-end',
    name: 'Bookkeeper',
    tagline: 'Keeps the books',
    description: 'Closes each month.',
    icon: { kind: 'emoji', value: '📒' },
    color: 'green',
    category: 'finance',
    tags: ['ledger'],
    creator: { displayName: 'Example Team', url: 'https://team.example.com' },
  },
  instructions: 'Draft, and never post.',
  skills: [{ slug: 'reconcile', body: skillFile }],
  learnings: [{ id: 'vat-dates', text: 'VAT is quarterly.', createdAt: '2026-01-31T09:00:00Z' }],
  integrations: ['XERO'],
  provenance: { createdVia: 'houston', exporter: 'desktop', houstonVersion: '0.5.2', anonymized: true },
};

const icon = { kind: 'url', url: 'https://images.example.com/icon.png' } as const;

export const houston: Sample[] = [
  { input: agent },
  { input: { ...agent, identity: { ...agent.identity, icon } }, when: 'if the icon is a URL' },
];
