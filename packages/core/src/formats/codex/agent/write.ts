import type { Draft } from '../../../internal/values/index.ts';
import {
  type Agent,
  findRestriction,
  type Writer,
  writeDescription,
  writeModel,
  writeName,
  writePrompt,
} from '../../../kit/index.ts';
import { SANDBOX_IGNORED } from './read.ts';

export interface CodexFields {
  name: string;
  description: string;
  model?: string;
  sandbox_mode?: string;
  developer_instructions: string;
}

const isOpenAiModel = (model: string): boolean => /^(gpt-|o\d|codex-)[a-z\d.-]*$/.test(model);

export function writeCodexAgent(agent: Agent, out: Writer): Draft<CodexFields> {
  const readOnly = findRestriction(agent.restrictions, 'read-only');
  if (!out.isKept(readOnly)) out.drop(readOnly, SANDBOX_IGNORED);
  const description = writeDescription(agent, out, ['description'], { isRequired: true });
  const at = ['developer_instructions'];
  const prompt = writePrompt(agent, out, at);
  return {
    name: writeName(agent, out, ['name']),
    description,
    model: writeModel(agent, out, isOpenAiModel, "Codex needs the id of one of OpenAI's models"),
    // It is never counted on, but older releases obey it, and it tells a reader what was meant.
    sandbox_mode: readOnly && 'read-only',
    developer_instructions: prompt.trim()
      ? prompt
      : out.derive(at, description, 'Codex needs instructions, so the description stands in'),
  };
}
