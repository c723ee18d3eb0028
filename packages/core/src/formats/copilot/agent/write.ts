import { fits, measure } from '../../../internal/text/index.ts';
import type { Draft } from '../../../internal/values/index.ts';
import {
  type Agent,
  findRestriction,
  isModelAlias,
  type Writer,
  writeDescription,
  writeModel,
  writeName,
  writePrompt,
  writeTools,
} from '../../../kit/index.ts';

export interface CopilotFields {
  name: string;
  description: string;
  tools?: readonly string[];
  model?: string;
  'disable-model-invocation'?: boolean;
  body: string;
}

/** In characters, by GitHub's docs. */
const LONGEST_PROMPT = 30_000;

export function lengthProblem(prompt: string): string | undefined {
  if (fits(prompt, LONGEST_PROMPT, 'codePoints')) return undefined;
  return `the prompt has ${measure(prompt, 'codePoints')} characters; Copilot's command loads it, but github.com takes only ${LONGEST_PROMPT}`;
}

export function writeCopilotAgent(agent: Agent, out: Writer): Draft<CopilotFields> {
  const manual = findRestriction(agent.restrictions, 'manual-only');
  const body = writePrompt(agent, out, ['body']);
  const message = lengthProblem(body);
  if (message) out.note({ kind: 'changed', impact: 'breaks', path: [], message });
  const isKnown = (model: string): boolean => !isModelAlias(model) && !model.includes('/');
  const { allowed, comment } = writeTools(agent, out, { allowed: ['tools'], standsForReadOnly: true });
  return {
    ...comment,
    name: writeName(agent, out, ['name'], { maxLength: 500 }),
    description: writeDescription(agent, out, ['description'], { isRequired: true }),
    tools: allowed,
    model: writeModel(agent, out, isKnown, 'Copilot has no model of this name'),
    'disable-model-invocation': out.carry(manual, ['disable-model-invocation']) && true,
    body,
  };
}
