// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

import type { JsonSchema } from '../../validators/json-schema/types.ts';

function makeCustomConditions(): JsonSchema {
  return {
    title: 'CustomConditions',
    description:
      'A timer\'s schedule: {"schedule": "every 2h"}, "at 09:00", "weekdays at 17:00" or "ct:MIN HOUR DOM MON DOW".',
    type: 'object',
    additionalProperties: { type: 'string' },
  };
}

function makeTriggerFilter(): JsonSchema {
  return {
    title: 'TriggerFilter',
    type: 'object',
    properties: {
      pathPatterns: {
        description: 'Globs; ~/ is the home folder. A bare folder matches everything below it.',
        type: 'array',
        items: { type: 'string' },
      },
      appBundleIds: { type: 'array', items: { type: 'string' } },
      contentTypes: { type: 'array', items: { type: 'string' } },
      networkInterfaces: { type: 'array', items: { type: 'string' } },
      calendarIds: { type: 'array', items: { type: 'string' } },
      agentRoles: { type: 'array', items: { type: 'string' } },
      agentTransitions: {
        type: 'array',
        items: { type: 'string', enum: ['spawned', 'completed', 'failed', 'cancelled', 'progress'] },
      },
      customConditions: makeCustomConditions(),
    },
  };
}

function makeTrigger(): JsonSchema {
  return {
    title: 'Trigger',
    type: 'object',
    required: ['source'],
    properties: {
      source: {
        type: 'string',
        enum: [
          'timer',
          'fileSystem',
          'clipboard',
          'calendar',
          'network',
          'appLifecycle',
          'workspace',
          'agentLifecycle',
          'custom',
        ],
      },
      filter: makeTriggerFilter(),
    },
  };
}

function makeModelPolicy(): JsonSchema {
  return {
    title: 'ModelPolicy',
    type: 'object',
    properties: {
      accountTypes: {
        type: 'array',
        items: {
          type: 'string',
          enum: [
            'Anthropic',
            'Custom',
            'DeepSeek',
            'Google',
            'xAI',
            'Llama.cpp',
            'MistralAI',
            'MLX',
            'OpenAI',
            'OpenRouter',
          ],
        },
      },
      accountNames: {
        description: 'Accounts by name; an import is refused if one is missing.',
        type: 'array',
        items: { type: 'string' },
      },
      models: { type: 'array', items: { type: 'string' } },
      maxCostPerMillion: { type: 'number', exclusiveMinimum: 0 },
    },
  };
}

function makeModelSelection(): JsonSchema {
  return {
    title: 'ModelSelection',
    type: 'object',
    properties: {
      taskType: {
        type: 'string',
        enum: [
          'mechanical',
          'comprehension',
          'code_generation',
          'code_reasoning',
          'agentic',
          'design',
          'scientific',
          'instruction_following',
        ],
      },
      minIntelligence: { type: 'integer', minimum: 0, maximum: 100 },
      minCoding: { type: 'integer', minimum: 0, maximum: 100 },
      policy: makeModelPolicy(),
    },
  };
}

function makeModelParameters(): JsonSchema {
  return {
    title: 'ModelParameters',
    type: 'object',
    properties: {
      temperature: { anyOf: [{ type: 'number' }, { type: 'string' }] },
      top_p: { anyOf: [{ type: 'number' }, { type: 'string' }] },
      top_k: { type: 'integer' },
      max_tokens: { type: 'integer', minimum: 1 },
      frequency_penalty: { anyOf: [{ type: 'number' }, { type: 'string' }] },
      presence_penalty: { anyOf: [{ type: 'number' }, { type: 'string' }] },
      repeat_penalty: { anyOf: [{ type: 'number' }, { type: 'string' }] },
      min_p: { anyOf: [{ type: 'number' }, { type: 'string' }] },
      stop_sequences: { type: 'array', items: { type: 'string' } },
      reasoning_effort: { type: 'string' },
      verbosity: { type: 'string', enum: ['low', 'medium', 'high'] },
      json_schema_string: { type: 'string' },
    },
  };
}

function makeRunLimits(): JsonSchema {
  return {
    title: 'RunLimits',
    type: 'object',
    properties: {
      tokenBudget: { type: 'integer', minimum: 1 },
      cooldownSeconds: { type: 'integer', minimum: 0 },
      maxActivationsPerHour: { type: 'integer', minimum: 1 },
      maxContinuations: { type: 'integer', minimum: 0 },
    },
  };
}

function makeActiveHours(): JsonSchema {
  return {
    title: 'ActiveHours',
    type: 'object',
    required: ['startHour', 'endHour', 'daysOfWeek'],
    properties: {
      startHour: { type: 'integer', minimum: 0, maximum: 23 },
      endHour: { type: 'integer', minimum: 0, maximum: 23 },
      daysOfWeek: {
        description: '1 = Sunday to 7 = Saturday; empty means every day.',
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 7 },
      },
    },
  };
}

function makeCogitaeAgent(): JsonSchema {
  return {
    title: 'CogitaeAgent',
    description: 'One Cogitae event agent. Cogitae ignores fields it does not recognize.',
    type: 'object',
    required: ['format', 'version', 'name', 'prompt', 'trigger'],
    properties: {
      format: { type: 'string', const: 'cogitae-agent' },
      version: { type: 'integer', const: 1 },
      name: { type: 'string', minLength: 1 },
      description: { type: 'string' },
      prompt: { description: "The agent's instructions.", type: 'string' },
      model: {
        description: 'A model id to always use; leave it out to choose the model automatically.',
        type: 'string',
      },
      tools: {
        description: 'Tools the agent may use; leave it out for every tool.',
        type: 'array',
        items: { type: 'string' },
      },
      disallowedTools: { type: 'array', items: { type: 'string' } },
      trigger: makeTrigger(),
      modelSelection: makeModelSelection(),
      parameters: makeModelParameters(),
      actionPolicy: {
        type: 'string',
        enum: ['notifyOnly', 'askFirst', 'actSilently', 'actAndNotify'],
        default: 'askFirst',
      },
      limits: makeRunLimits(),
      activeHours: makeActiveHours(),
      workspaces: {
        description: 'Folders the agent needs; ~/ is the home folder.',
        type: 'array',
        items: { type: 'string' },
      },
      author: { type: 'string' },
      homepage: { type: 'string' },
    },
  };
}

export const cogitaeJsonSchemas = {
  CogitaeAgent: makeCogitaeAgent,
  Trigger: makeTrigger,
  TriggerFilter: makeTriggerFilter,
  CustomConditions: makeCustomConditions,
  ModelSelection: makeModelSelection,
  ModelPolicy: makeModelPolicy,
  ModelParameters: makeModelParameters,
  RunLimits: makeRunLimits,
  ActiveHours: makeActiveHours,
};
