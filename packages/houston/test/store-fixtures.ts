import type { AgentIR } from '@agentfmt/houston';

export const agentNamed = (name: string, more: Partial<AgentIR> = {}): AgentIR => ({
  irVersion: '2.0.0',
  identity: {
    slug: 'helper',
    name,
    description: 'Helps.',
    category: 'finance',
    tags: ['tax'],
    creator: { displayName: 'Unclaimed' },
  },
  instructions: 'Be exact.',
  skills: [{ slug: 'close', body: '---\ndescription: Close the month\n---\nReconcile.' }],
  learnings: [{ id: 'one', text: 'Invoices come on Fridays.' }],
  integrations: ['GMAIL'],
  provenance: { createdVia: 'agent-post' },
  ...more,
});

/** A listing as the store's own client describes it, written without the stand-in. */
export const summary = (more: object = {}) => ({
  id: '0b0e7f4c-6f3e-4a7b-9d55-0c5d1f6f1a01',
  slug: 'helper',
  name: 'Helper',
  tagline: null,
  description: 'Helps.',
  icon: null,
  color: null,
  category: 'finance',
  tags: [],
  integrations: [],
  creator: { displayName: 'Example Author' },
  installsCount: 3,
  publishedAt: '2026-08-01T00:00:00Z',
  updatedAt: '2026-08-02T00:00:00Z',
  state: 'published',
  visibility: 'public',
  ...more,
});

export async function collect<T>(items: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** An unsigned JWT. `exp` is in Unix seconds. */
export const tokenExpiringAt = (exp: number) =>
  [{ alg: 'none' }, { name: 'Zoë ???>>>', exp }, {}]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
