import { measure } from '../../internal/text/index.ts';
import type { Draft } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { findRestriction } from '../../model/restrictions.ts';
import { writeTools } from '../../model/write-tools.ts';
import type { Writer } from '../../model/writer.ts';
import { isModelAlias, NAME_LIMIT, writeDescription, writeModel } from '../shared/agent-file.ts';
import { writeName } from '../shared/identity.ts';
import { writePrompt } from '../shared/prompt.ts';

export interface CopilotFields {
  name: string;
  description: string;
  tools?: readonly string[];
  model?: string;
  'disable-model-invocation'?: boolean;
  body: string;
}

/** Says what is wrong with a prompt that is over the limit of GitHub's docs. The command loads a longer one. */
export function lengthProblem(prompt: string): string | undefined {
  const length = measure(prompt, 'codePoints');
  return length > 30_000
    ? `the prompt has ${length} characters; Copilot's command loads it, but github.com takes only 30000`
    : undefined;
}

export function writeCopilotAgent(agent: Agent, out: Writer): Draft<CopilotFields> {
  const manual = findRestriction(agent.restrictions, 'manual-only');
  const body = writePrompt(agent, out, ['body']);
  const message = lengthProblem(body);
  if (message) out.note({ kind: 'changed', impact: 'breaks', path: [], message });
  const isKnown = (model: string): boolean => !isModelAlias(model) && !model.includes('/');
  return {
    name: writeName(agent, out, ['name'], NAME_LIMIT),
    description: writeDescription(agent, out),
    tools: writeTools(agent, out, { allowed: ['tools'], standsForReadOnly: true }).allowed,
    model: writeModel(agent, out, isKnown, 'Copilot has no model of this name'),
    'disable-model-invocation': out.carry(manual, ['disable-model-invocation']) && true,
    body,
  };
}
