// A Cogitae agent with no `tools` may use every tool, unattended. A model that says nothing must not grant that.
import { isJsonObject } from '../checks/json.ts';
import type { JsonSchema } from './types.ts';

const isCogitaeAgent = ({ title }: JsonSchema): boolean => title === 'CogitaeAgent';

/** Requires the list, where the model is asked for it at all. */
export function askForTools(schema: JsonSchema): JsonSchema {
  const { properties, required = [] } = schema;
  if (!isCogitaeAgent(schema) || !properties?.tools) return schema;
  // The spec's own words say to leave it out.
  const tools = {
    ...properties.tools,
    description: 'The only tools that the agent may use. Empty for none.',
  };
  return { ...schema, properties: { ...properties, tools }, required: [...required, 'tools'] };
}

/** An answer that names no tools gets none. */
export function withToolList(schema: JsonSchema, answer: unknown): unknown {
  return isCogitaeAgent(schema) && isJsonObject(answer) ? { ...answer, tools: answer.tools ?? [] } : answer;
}
