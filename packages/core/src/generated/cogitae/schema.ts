// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

import {
  array,
  finite,
  gtValue,
  integer,
  literal,
  maxValue,
  minCodePoints,
  minValue,
  number,
  picklist,
  pipe,
  string,
  union,
} from 'valibot';
import { mapOf, openObject, optional, plain } from '../../validators/valibot.ts';

export function buildCustomConditions() {
  return mapOf(string());
}

export function buildTriggerFilter() {
  return openObject({
    pathPatterns: optional(array(string())),
    appBundleIds: optional(array(string())),
    contentTypes: optional(array(string())),
    networkInterfaces: optional(array(string())),
    calendarIds: optional(array(string())),
    agentRoles: optional(array(string())),
    agentTransitions: optional(array(picklist(['spawned', 'completed', 'failed', 'cancelled', 'progress']))),
    customConditions: optional(buildCustomConditions()),
  });
}

export function buildTrigger() {
  return openObject({
    source: picklist([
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
    filter: optional(plain(buildTriggerFilter())),
  });
}

export function buildModelPolicy() {
  return openObject({
    accountTypes: optional(
      array(
        picklist([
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
    accountNames: optional(array(string())),
    models: optional(array(string())),
    maxCostPerMillion: optional(pipe(number(), finite(), gtValue(0))),
  });
}

export function buildModelSelection() {
  return openObject({
    taskType: optional(
      picklist([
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
    minIntelligence: optional(pipe(number(), integer(), minValue(0), maxValue(100))),
    minCoding: optional(pipe(number(), integer(), minValue(0), maxValue(100))),
    policy: optional(plain(buildModelPolicy())),
  });
}

export function buildModelParameters() {
  return openObject({
    temperature: optional(union([pipe(number(), finite()), string()])),
    top_p: optional(union([pipe(number(), finite()), string()])),
    top_k: optional(pipe(number(), integer())),
    max_tokens: optional(pipe(number(), integer(), minValue(1))),
    frequency_penalty: optional(union([pipe(number(), finite()), string()])),
    presence_penalty: optional(union([pipe(number(), finite()), string()])),
    repeat_penalty: optional(union([pipe(number(), finite()), string()])),
    min_p: optional(union([pipe(number(), finite()), string()])),
    stop_sequences: optional(array(string())),
    reasoning_effort: optional(string()),
    verbosity: optional(picklist(['low', 'medium', 'high'])),
    json_schema_string: optional(string()),
  });
}

export function buildRunLimits() {
  return openObject({
    tokenBudget: optional(pipe(number(), integer(), minValue(1))),
    cooldownSeconds: optional(pipe(number(), integer(), minValue(0))),
    maxActivationsPerHour: optional(pipe(number(), integer(), minValue(1))),
    maxContinuations: optional(pipe(number(), integer(), minValue(0))),
  });
}

export function buildActiveHours() {
  return openObject({
    startHour: pipe(number(), integer(), minValue(0), maxValue(23)),
    endHour: pipe(number(), integer(), minValue(0), maxValue(23)),
    daysOfWeek: array(pipe(number(), integer(), minValue(1), maxValue(7))),
  });
}

export function buildCogitaeAgent() {
  return openObject({
    format: literal('cogitae-agent'),
    version: literal(1),
    name: pipe(string(), minCodePoints(1)),
    description: optional(string()),
    prompt: string(),
    model: optional(string()),
    tools: optional(array(string())),
    disallowedTools: optional(array(string())),
    trigger: buildTrigger(),
    modelSelection: optional(plain(buildModelSelection())),
    parameters: optional(plain(buildModelParameters())),
    actionPolicy: optional(picklist(['notifyOnly', 'askFirst', 'actSilently', 'actAndNotify'])),
    limits: optional(plain(buildRunLimits())),
    activeHours: optional(buildActiveHours()),
    workspaces: optional(array(string())),
    author: optional(string()),
    homepage: optional(string()),
  });
}
