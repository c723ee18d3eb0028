export const skill = (name, description = `Does ${name}.`) =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\nSteps of ${name}.\n`;

export const houston = (changes = {}, identity = {}) => ({
  irVersion: '2.0.0',
  identity: {
    slug: 'books',
    name: 'Bookkeeper',
    tagline: 'Keeps the books',
    description: 'Closes each month.',
    category: 'finance',
    tags: ['ledger'],
    creator: { displayName: 'Example Team', url: 'https://example.com' },
    ...identity,
  },
  instructions: 'Draft, and never post.\n',
  skills: [
    { slug: 'close', body: skill('close') },
    { slug: 'audit', body: skill('audit') },
  ],
  learnings: [{ id: 'vat', text: 'VAT is quarterly.', createdAt: '2026-01-31T09:00:00Z' }],
  integrations: ['XERO'],
  provenance: { createdVia: 'houston' },
  ...changes,
});

export const cogitae = (changes = {}) => ({
  format: 'cogitae-agent',
  version: 1,
  name: 'Inbox Sweep',
  description: 'Sorts downloads.',
  prompt: 'Sort the files.',
  trigger: { source: 'timer', filter: { customConditions: { schedule: 'weekdays at 17:00' } } },
  ...changes,
});

export const card = (changes = {}) => ({
  $type: 'ai.rizom.brain.card',
  siteUrl: 'https://example.com/',
  brain: {
    did: 'did:web:example.com',
    name: 'Atlas',
    role: 'Librarian',
    purpose: 'Finds papers.',
    values: ['Cite sources'],
  },
  anchor: { did: 'did:web:example.com:anchor', name: 'Example Team', category: 'team', kind: 'lab' },
  skills: [
    {
      id: 'Find Papers',
      name: 'Find papers',
      description: 'Searches archives.',
      tags: ['search'],
      examples: ['Find work on soil'],
    },
  ],
  model: 'rover',
  version: '2.1.0',
  createdAt: '2026-07-25T00:00:00Z',
  ...changes,
});

export const subagent = (header = '', body = 'Review the diff.\n') =>
  `---\nname: reviewer\ndescription: Reviews code.\n${header && `${header}\n`}---\n\n${body}`;

export const toCogitae = { to: 'cogitae', supply: { trigger: { source: 'clipboard' } } };
export const toRizom = {
  to: 'rizom',
  supply: { siteUrl: 'https://example.com', anchor: { category: 'team' } },
};

/** The report's entries of one kind, as dotted paths. */
export const paths = (report, kind) =>
  report.filter((entry) => entry.kind === kind).map(({ path }) => path.join('.'));

export function thrown(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

/** A skill with further frontmatter lines, and a body of its own. */
export const skillWith = (name, header, body = `Steps of ${name}.\n`) =>
  `---\nname: ${name}\ndescription: Does ${name}.\n${header && `${header}\n`}---\n\n${body}`;

export const plugin = (files, manifest = {}) => ({
  '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', description: 'A kit.', ...manifest }),
  ...files,
});

/** What breaks, as `path: message`. */
export const breaks = (report) =>
  report
    .filter(({ impact }) => impact === 'breaks')
    .map(({ path, message }) => `${path.join('.')}: ${message}`);
