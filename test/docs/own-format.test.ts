import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { agents } from '../../packages/core/test/convert/agents.ts';
import { describeLaws } from '../../packages/core/test/convert/laws.ts';

// The guide's format, as it is printed there, meets the same law tests as the built-in ones.
const guide = readFileSync(new URL('../../docs/guide/own-format.md', import.meta.url), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'agentfmt-format-'));
writeFileSync(join(folder, 'note.ts'), /```ts\n(.*?)console\.log/s.exec(guide)[1]);
const { converter } = await import(join(folder, 'note.ts'));
rmSync(folder, { recursive: true });

const note = fc.noBias(fc.uuid()).map((id) => {
  const input = { title: `name${id.slice(0, 8)}`, text: `private${id.slice(-8)}`, mood: 'calm' };
  return { input, values: input };
});

describeLaws(converter, { note });
describeLaws(
  converter,
  {
    houston: agents.houston,
    cogitae: agents.cogitae,
    claude: agents.claude,
    'claude-subagent': agents['claude-subagent'],
  },
  ['note'],
);
