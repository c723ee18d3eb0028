// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

import {
  exactOptional,
  finite,
  gtValue,
  integer,
  literal,
  maxValue,
  minValue,
  number,
  pipe,
  string,
  union,
} from 'valibot';
import { minCodePoints } from '../../validators/valibot/actions.ts';
import { enumOf } from '../../validators/valibot/choices.ts';
import { arrayOf, mapOf, openObject } from '../../validators/valibot/containers.ts';

export function buildCustomConditions() {
  return mapOf(string());
}

export function buildTriggerFilter() {
  return openObject({
    pathPatterns: exactOptional(arrayOf(string())),
    appBundleIds: exactOptional(arrayOf(string())),
    contentTypes: exactOptional(arrayOf(string())),
    networkInterfaces: exactOptional(arrayOf(string())),
    calendarIds: exactOptional(arrayOf(string())),
    agentRoles: exactOptional(arrayOf(string())),
    agentTransitions: exactOptional(
      arrayOf(enumOf(['spawned', 'completed', 'failed', 'cancelled', 'progress'])),
    ),
    customConditions: exactOptional(buildCustomConditions()),
  });
}

export function buildTrigger() {
  return openObject({
    source: enumOf([
      'timer',
      'fileSystem',
      'clipboard',
      'calendar',
      'network',
      'appLifecycle',
      'workspace',
      'agentLifecycle',
      'custom',
    ]),
    filter: exactOptional(buildTriggerFilter()),
  });
}

export function buildModelPolicy() {
  return openObject({
    accountTypes: exactOptional(
      arrayOf(
        enumOf([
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
        ]),
      ),
    ),
    accountNames: exactOptional(arrayOf(string())),
    models: exactOptional(arrayOf(string())),
    maxCostPerMillion: exactOptional(pipe(number(), finite(), gtValue(0))),
  });
}

export function buildModelSelection() {
  return openObject({
    taskType: exactOptional(
      enumOf([
        'mechanical',
        'comprehension',
        'code_generation',
        'code_reasoning',
        'agentic',
        'design',
        'scientific',
        'instruction_following',
      ]),
    ),
    minIntelligence: exactOptional(pipe(number(), integer(), minValue(0), maxValue(100))),
    minCoding: exactOptional(pipe(number(), integer(), minValue(0), maxValue(100))),
    policy: exactOptional(buildModelPolicy()),
  });
}

export function buildModelParameters() {
  return openObject({
    temperature: exactOptional(union([pipe(number(), finite()), string()])),
    top_p: exactOptional(union([pipe(number(), finite()), string()])),
    top_k: exactOptional(pipe(number(), integer())),
    max_tokens: exactOptional(pipe(number(), integer(), minValue(1))),
    frequency_penalty: exactOptional(union([pipe(number(), finite()), string()])),
    presence_penalty: exactOptional(union([pipe(number(), finite()), string()])),
    repeat_penalty: exactOptional(union([pipe(number(), finite()), string()])),
    min_p: exactOptional(union([pipe(number(), finite()), string()])),
    stop_sequences: exactOptional(arrayOf(string())),
    reasoning_effort: exactOptional(string()),
    verbosity: exactOptional(enumOf(['low', 'medium', 'high'])),
    json_schema_string: exactOptional(string()),
  });
}

export function buildRunLimits() {
  return openObject({
    tokenBudget: exactOptional(pipe(number(), integer(), minValue(1))),
    cooldownSeconds: exactOptional(pipe(number(), integer(), minValue(0))),
    maxActivationsPerHour: exactOptional(pipe(number(), integer(), minValue(1))),
    maxContinuations: exactOptional(pipe(number(), integer(), minValue(0))),
  });
}

export function buildActiveHours() {
  return openObject({
    startHour: pipe(number(), integer(), minValue(0), maxValue(23)),
    endHour: pipe(number(), integer(), minValue(0), maxValue(23)),
    daysOfWeek: arrayOf(pipe(number(), integer(), minValue(1), maxValue(7))),
  });
}

export function buildCogitaeAgent() {
  return openObject({
    format: literal('cogitae-agent'),
    version: literal(1),
    name: pipe(string(), minCodePoints(1)),
    description: exactOptional(string()),
    prompt: string(),
    model: exactOptional(string()),
    tools: exactOptional(arrayOf(string())),
    disallowedTools: exactOptional(arrayOf(string())),
    trigger: buildTrigger(),
    modelSelection: exactOptional(buildModelSelection()),
    parameters: exactOptional(buildModelParameters()),
    actionPolicy: exactOptional(enumOf(['notifyOnly', 'askFirst', 'actSilently', 'actAndNotify'])),
    limits: exactOptional(buildRunLimits()),
    activeHours: exactOptional(buildActiveHours()),
    workspaces: exactOptional(arrayOf(string())),
    author: exactOptional(string()),
    homepage: exactOptional(string()),
  });
}
