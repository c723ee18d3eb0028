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

function isCustomConditions(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  for (const key in value) {
    const field = value[key];
    if (!(typeof field === 'string')) return false;
  }
  return true;
}

function isTriggerFilter(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'pathPatterns':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'appBundleIds':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'contentTypes':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'networkInterfaces':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'calendarIds':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'agentRoles':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'agentTransitions':
        if (!isAgentTransitionList(field) && field !== undefined) return false;
        break;
      case 'customConditions':
        if (!isCustomConditions(field) && field !== undefined) return false;
        break;
    }
  }
  return true;
}

function isTrigger(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'source':
        if (
          !(
            field === 'timer' ||
            field === 'fileSystem' ||
            field === 'clipboard' ||
            field === 'calendar' ||
            field === 'network' ||
            field === 'appLifecycle' ||
            field === 'workspace' ||
            field === 'agentLifecycle' ||
            field === 'custom'
          )
        )
          return false;
        found++;
        break;
      case 'filter':
        if (!isTriggerFilter(field) && field !== undefined) return false;
        break;
    }
  }
  return found === 1;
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

function isModelPolicy(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'accountTypes':
        if (!isAccountTypeList(field) && field !== undefined) return false;
        break;
      case 'accountNames':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'models':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'maxCostPerMillion':
        if (!(typeof field === 'number' && Number.isFinite(field) && field > 0) && field !== undefined)
          return false;
        break;
    }
  }
  return true;
}

function isModelSelection(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'taskType':
        if (
          !(
            field === 'mechanical' ||
            field === 'comprehension' ||
            field === 'code_generation' ||
            field === 'code_reasoning' ||
            field === 'agentic' ||
            field === 'design' ||
            field === 'scientific' ||
            field === 'instruction_following'
          ) &&
          field !== undefined
        )
          return false;
        break;
      case 'minIntelligence':
        if (
          !(typeof field === 'number' && Number.isInteger(field) && field >= 0 && field <= 100) &&
          field !== undefined
        )
          return false;
        break;
      case 'minCoding':
        if (
          !(typeof field === 'number' && Number.isInteger(field) && field >= 0 && field <= 100) &&
          field !== undefined
        )
          return false;
        break;
      case 'policy':
        if (!isModelPolicy(field) && field !== undefined) return false;
        break;
    }
  }
  return true;
}

function isModelParameters(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'temperature':
        if (
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string') &&
          field !== undefined
        )
          return false;
        break;
      case 'top_p':
        if (
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string') &&
          field !== undefined
        )
          return false;
        break;
      case 'top_k':
        if (!(typeof field === 'number' && Number.isInteger(field)) && field !== undefined) return false;
        break;
      case 'max_tokens':
        if (!(typeof field === 'number' && Number.isInteger(field) && field >= 1) && field !== undefined)
          return false;
        break;
      case 'frequency_penalty':
        if (
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string') &&
          field !== undefined
        )
          return false;
        break;
      case 'presence_penalty':
        if (
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string') &&
          field !== undefined
        )
          return false;
        break;
      case 'repeat_penalty':
        if (
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string') &&
          field !== undefined
        )
          return false;
        break;
      case 'min_p':
        if (
          !((typeof field === 'number' && Number.isFinite(field)) || typeof field === 'string') &&
          field !== undefined
        )
          return false;
        break;
      case 'stop_sequences':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'reasoning_effort':
        if (!(typeof field === 'string') && field !== undefined) return false;
        break;
      case 'verbosity':
        if (!(field === 'low' || field === 'medium' || field === 'high') && field !== undefined) return false;
        break;
      case 'json_schema_string':
        if (!(typeof field === 'string') && field !== undefined) return false;
        break;
    }
  }
  return true;
}

function isRunLimits(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'tokenBudget':
        if (!(typeof field === 'number' && Number.isInteger(field) && field >= 1) && field !== undefined)
          return false;
        break;
      case 'cooldownSeconds':
        if (!(typeof field === 'number' && Number.isInteger(field) && field >= 0) && field !== undefined)
          return false;
        break;
      case 'maxActivationsPerHour':
        if (!(typeof field === 'number' && Number.isInteger(field) && field >= 1) && field !== undefined)
          return false;
        break;
      case 'maxContinuations':
        if (!(typeof field === 'number' && Number.isInteger(field) && field >= 0) && field !== undefined)
          return false;
        break;
    }
  }
  return true;
}

function isIntegerList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'number' && Number.isInteger(item) && item >= 1 && item <= 7)) return false;
  }
  return true;
}

function isActiveHours(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'startHour':
        if (!(typeof field === 'number' && Number.isInteger(field) && field >= 0 && field <= 23))
          return false;
        found++;
        break;
      case 'endHour':
        if (!(typeof field === 'number' && Number.isInteger(field) && field >= 0 && field <= 23))
          return false;
        found++;
        break;
      case 'daysOfWeek':
        if (!isIntegerList(field)) return false;
        found++;
        break;
    }
  }
  return found === 3;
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
        if (!(typeof field === 'string') && field !== undefined) return false;
        break;
      case 'prompt':
        if (!(typeof field === 'string')) return false;
        found++;
        break;
      case 'model':
        if (!(typeof field === 'string') && field !== undefined) return false;
        break;
      case 'tools':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'disallowedTools':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'trigger':
        if (!isTrigger(field)) return false;
        found++;
        break;
      case 'modelSelection':
        if (!isModelSelection(field) && field !== undefined) return false;
        break;
      case 'parameters':
        if (!isModelParameters(field) && field !== undefined) return false;
        break;
      case 'actionPolicy':
        if (
          !(
            field === 'notifyOnly' ||
            field === 'askFirst' ||
            field === 'actSilently' ||
            field === 'actAndNotify'
          ) &&
          field !== undefined
        )
          return false;
        break;
      case 'limits':
        if (!isRunLimits(field) && field !== undefined) return false;
        break;
      case 'activeHours':
        if (!isActiveHours(field) && field !== undefined) return false;
        break;
      case 'workspaces':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'author':
        if (!(typeof field === 'string') && field !== undefined) return false;
        break;
      case 'homepage':
        if (!(typeof field === 'string') && field !== undefined) return false;
        break;
    }
  }
  return found === 5;
}
