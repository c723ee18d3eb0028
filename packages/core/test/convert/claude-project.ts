/** A Claude Code project as a team might keep one. Every private file holds the word PRIVATE. */
export const project = {
  'CLAUDE.md': `# Shop

Read @docs/testing.md before you change a test.

@docs/commits.md

Ask @maintainers about \`@docs/commits.md\` or @types/node.

\`\`\`md
@docs/unused.md
\`\`\`

@~/.claude/personal.md
@.env
@../outside.md
`,
  'CLAUDE.local.md': 'PRIVATE notes\n',
  '.env': 'TOKEN=PRIVATE\n',
  '.mcp.json': '{ "mcpServers": { "db": { "env": { "PASSWORD": "PRIVATE" } } } }',
  'docs/testing.md': 'Run the unit tests first.\n\n@./fixtures.md\n',
  'docs/fixtures.md': 'Use real data in fixtures.\n',
  'docs/commits.md': 'Commits are short and imperative.\n',
  'docs/unused.md': 'Never imported.\n',
  'src/index.ts': 'export {};\n',
  '.claude/settings.json': '{ "env": { "KEY": "PRIVATE" } }',
  '.claude/rules/style.md': 'Prefer early returns.\n',
  '.claude/rules/api/requests.md': '---\npaths:\n  - src/api/**/*.ts\n---\n\nValidate every request.\n',
  '.claude/agents/reviewer.md':
    '---\nname: reviewer\ndescription: Reviews code.\ntools: Read\n---\nReview.\n',
  '.claude/commands/fix.md': 'Fix $ARGUMENTS.\n',
  '.claude/hooks/format.sh': '#!/bin/sh\n',
  '.claude/skills/deploy/SKILL.md':
    '---\nname: deploy\ndescription: Use when: shipping\n---\n\nRun scripts/ship.sh.\n',
  '.claude/skills/deploy/scripts/ship.sh': '#!/bin/sh\n',
  '.claude/skills/deploy/.env.production': 'TOKEN=PRIVATE\n',
  '.claude/skills/DB Migrate/SKILL.md':
    '---\nname: DB Migrate\ndescription: >\n  Writes a\n  migration.\n---\n\nOne change each.\n',
};
