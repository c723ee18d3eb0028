// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

import { isJsonObject, isKeyed } from '../../validators/checks/json.ts';

function isStringList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string')) return false;
  }
  return true;
}

function isAgentTransitionList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (
      !(
        item === 'spawned' ||
        item === 'completed' ||
        item === 'failed' ||
        item === 'cancelled' ||
        item === 'progress'
      )
    )
      return false;
  }
  return true;
}

export function isCustomConditions(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  for (const key in value) {
    const field = value[key];
    if (!(typeof field === 'string')) return false;
  }
  return isJsonObject(value);
}

export function isTriggerFilter(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'pathPatterns':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'appBundleIds':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'contentTypes':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'networkInterfaces':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'calendarIds':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'agentRoles':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'agentTransitions':
        if (field !== undefined && !isAgentTransitionList(field)) return false;
        found++;
        break;
      case 'customConditions':
        if (field !== undefined && !isCustomConditions(field)) return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value);
}

export function isTrigger(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const sourceField = value.source;
  if (
    !(
      sourceField === 'timer' ||
      sourceField === 'fileSystem' ||
      sourceField === 'clipboard' ||
      sourceField === 'calendar' ||
      sourceField === 'network' ||
      sourceField === 'appLifecycle' ||
      sourceField === 'workspace' ||
      sourceField === 'agentLifecycle' ||
      sourceField === 'custom'
    )
  )
    return false;
  const filterField = value.filter;
  if (filterField !== undefined && !isTriggerFilter(filterField)) return false;
  return true;
}

function isAccountTypeList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (
      !(
        item === 'Anthropic' ||
        item === 'Custom' ||
        item === 'DeepSeek' ||
        item === 'Google' ||
        item === 'xAI' ||
        item === 'Llama.cpp' ||
        item === 'MistralAI' ||
        item === 'MLX' ||
        item === 'OpenAI' ||
        item === 'OpenRouter'
      )
    )
      return false;
  }
  return true;
}

export function isModelPolicy(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'accountTypes':
        if (field !== undefined && !isAccountTypeList(field)) return false;
        found++;
        break;
      case 'accountNames':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'models':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'maxCostPerMillion':
        if (field !== undefined && !(typeof field === 'number' && Number.isFinite(field) && field > 0))
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value);
}

export function isModelSelection(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'taskType':
        if (
          field !== undefined &&
          !(
            field === 'mechanical' ||
            field === 'comprehension' ||
            field === 'code_generation' ||
            field === 'code_reasoning' ||
            field === 'agentic' ||
            field === 'design' ||
            field === 'scientific' ||
            field === 'instruction_following'
          )
        )
          return false;
        found++;
        break;
      case 'minIntelligence':
        if (
          field !== undefined &&
          !(typeof field === 'number' && Number.isInteger(field) && field >= 0 && field <= 100)
        )
          return false;
        found++;
        break;
      case 'minCoding':
        if (
          field !== undefined &&
          !(typeof field === 'number' && Number.isInteger(field) && field >= 0 && field <= 100)
        )
          return false;
        found++;
        break;
      case 'policy':
        if (field !== undefined && !isModelPolicy(field)) return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value);
}

export function isModelParameters(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'temperature':
        if (
          field !== undefined &&
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string')
        )
          return false;
        found++;
        break;
      case 'top_p':
        if (
          field !== undefined &&
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string')
        )
          return false;
        found++;
        break;
      case 'top_k':
        if (field !== undefined && !(typeof field === 'number' && Number.isInteger(field))) return false;
        found++;
        break;
      case 'max_tokens':
        if (field !== undefined && !(typeof field === 'number' && Number.isInteger(field) && field >= 1))
          return false;
        found++;
        break;
      case 'frequency_penalty':
        if (
          field !== undefined &&
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string')
        )
          return false;
        found++;
        break;
      case 'presence_penalty':
        if (
          field !== undefined &&
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string')
        )
          return false;
        found++;
        break;
      case 'repeat_penalty':
        if (
          field !== undefined &&
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string')
        )
          return false;
        found++;
        break;
      case 'min_p':
        if (
          field !== undefined &&
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string')
        )
          return false;
        found++;
        break;
      case 'stop_sequences':
        if (field !== undefined && !isStringList(field)) return false;
        found++;
        break;
      case 'reasoning_effort':
        if (field !== undefined && !(typeof field === 'string')) return false;
        found++;
        break;
      case 'verbosity':
        if (field !== undefined && !(field === 'low' || field === 'medium' || field === 'high')) return false;
        found++;
        break;
      case 'json_schema_string':
        if (field !== undefined && !(typeof field === 'string')) return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value);
}

export function isRunLimits(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'tokenBudget':
        if (field !== undefined && !(typeof field === 'number' && Number.isInteger(field) && field >= 1))
          return false;
        found++;
        break;
      case 'cooldownSeconds':
        if (field !== undefined && !(typeof field === 'number' && Number.isInteger(field) && field >= 0))
          return false;
        found++;
        break;
      case 'maxActivationsPerHour':
        if (field !== undefined && !(typeof field === 'number' && Number.isInteger(field) && field >= 1))
          return false;
        found++;
        break;
      case 'maxContinuations':
        if (field !== undefined && !(typeof field === 'number' && Number.isInteger(field) && field >= 0))
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value);
}

function isIntegerList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'number' && Number.isInteger(item) && item >= 1 && item <= 7)) return false;
  }
  return true;
}

export function isActiveHours(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const startHourField = value.startHour;
  if (
    !(
      typeof startHourField === 'number' &&
      Number.isInteger(startHourField) &&
      startHourField >= 0 &&
      startHourField <= 23
    )
  )
    return false;
  const endHourField = value.endHour;
  if (
    !(
      typeof endHourField === 'number' &&
      Number.isInteger(endHourField) &&
      endHourField >= 0 &&
      endHourField <= 23
    )
  )
    return false;
  const daysOfWeekField = value.daysOfWeek;
  if (!isIntegerList(daysOfWeekField)) return false;
  return true;
}

export function isCogitaeAgent(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'format':
        if (!(field === 'cogitae-agent')) return false;
        found++;
        break;
      case 'version':
        if (!(field === 1)) return false;
        found++;
        break;
      case 'name':
        if (!(typeof field === 'string' && field.length > 0)) return false;
        found++;
        break;
      case 'description':
        if (field !== undefined && !(typeof field === 'string')) return false;
        break;
      case 'prompt':
        if (!(typeof field === 'string')) return false;
        found++;
        break;
      case 'model':
        if (field !== undefined && !(typeof field === 'string')) return false;
        break;
      case 'tools':
        if (field !== undefined && !isStringList(field)) return false;
        break;
      case 'disallowedTools':
        if (field !== undefined && !isStringList(field)) return false;
        break;
      case 'trigger':
        if (!isTrigger(field)) return false;
        found++;
        break;
      case 'modelSelection':
        if (field !== undefined && !isModelSelection(field)) return false;
        break;
      case 'parameters':
        if (field !== undefined && !isModelParameters(field)) return false;
        break;
      case 'actionPolicy':
        if (
          field !== undefined &&
          !(
            field === 'notifyOnly' ||
            field === 'askFirst' ||
            field === 'actSilently' ||
            field === 'actAndNotify'
          )
        )
          return false;
        break;
      case 'limits':
        if (field !== undefined && !isRunLimits(field)) return false;
        break;
      case 'activeHours':
        if (field !== undefined && !isActiveHours(field)) return false;
        break;
      case 'workspaces':
        if (field !== undefined && !isStringList(field)) return false;
        break;
      case 'author':
        if (field !== undefined && !(typeof field === 'string')) return false;
        break;
      case 'homepage':
        if (field !== undefined && !(typeof field === 'string')) return false;
        break;
    }
  }
  return found === 5;
}
