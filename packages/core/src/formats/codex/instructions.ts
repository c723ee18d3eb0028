// Beside a source, the instructions that Codex lacks go into its settings. A subagent's own take their place there.
import { type Fields, oncePerCall } from '../../internal/values/index.ts';
import { type Agent, type Placed, type ProjectWriter, writePrompt } from '../../kit/index.ts';
import { CONFIG } from './settings.ts';

export const INSTRUCTIONS = 'AGENTS.md';
export const AGENTS = '.codex/agents';

/** Characters. A longer text is written once, in `SHARED`, and not into every subagent. */
const MAX_REPEATED = 16_000;
const SHARED = '.codex/instructions.md';
const READ_SHARED = `Before you start, read \`${SHARED}\` in the project's root. Its instructions hold for you too.\n`;

export function writeApart(text: string, out: ProjectWriter, { skills }: Agent): Placed[] {
  const path = [CONFIG, 'developer_instructions'];
  const message =
    "in Codex a subagent's own instructions take the place of these, so those that you keep by hand go without them";
  if (out.beside?.list(AGENTS).length) out.note({ kind: 'changed', impact: 'loses', path, message });
  const isShared = text.length > MAX_REPEATED && skills.some(({ kind }) => kind === 'subagent');
  return [[path, text], ...(isShared ? [[[SHARED], text] as const] : [])];
}

/** A subagent's fields, with those instructions before its own. */
export function withProjectInstructions(fields: Fields, agent: Agent, out: ProjectWriter): Fields {
  if (!out.beside) return fields;
  const text = oncePerCall([withProjectInstructions, out], () =>
    writePrompt({ ...agent, skills: [] }, out, [INSTRUCTIONS]),
  );
  if (!text) return fields;
  const first = text.length > MAX_REPEATED ? READ_SHARED : text;
  return { ...fields, developer_instructions: `${first}\n${fields.developer_instructions}` };
}
