// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

import { isJsonObject, isKeyed } from '../../validators/checks/json.ts';
import {
  expected,
  missingKeys,
  notAnObject,
  wrongCodePoints,
  wrongNumber,
  wrongValue,
} from '../../validators/faults.ts';
import { below, type Place } from '../../validators/place.ts';

export function isStringList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' || expected(below(at, value, index), item, 'a string'))) return false;
  }
  return true;
}

export function isAgentTransitionList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (
      !(
        item === 'spawned' ||
        item === 'completed' ||
        item === 'failed' ||
        item === 'cancelled' ||
        item === 'progress' ||
        wrongValue(below(at, value, index), item, ['spawned', 'completed', 'failed', 'cancelled', 'progress'])
      )
    )
      return false;
  }
  return true;
}

export function isCustomConditions(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  for (const key in value) {
    const field = value[key];
    if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
  }
  return isJsonObject(value) || notAnObject(at, value);
}

export function isTriggerFilter(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'pathPatterns':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'appBundleIds':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'contentTypes':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'networkInterfaces':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'calendarIds':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'agentRoles':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'agentTransitions':
        if (
          !(
            field === undefined ||
            isAgentTransitionList(field) ||
            (at && isAgentTransitionList(field, below(at, value, key)))
          )
        )
          return false;
        found++;
        break;
      case 'customConditions':
        if (
          !(
            field === undefined ||
            isCustomConditions(field) ||
            (at && isCustomConditions(field, below(at, value, key)))
          )
        )
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value) || notAnObject(at, value);
}

export function isTrigger(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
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
      sourceField === 'custom' ||
      wrongValue(below(at, value, 'source'), sourceField, [
        'timer',
        'fileSystem',
        'clipboard',
        'calendar',
        'network',
        'appLifecycle',
        'workspace',
        'agentLifecycle',
        'custom',
      ])
    )
  )
    return false;
  const filterField = value.filter;
  if (
    !(
      filterField === undefined ||
      isTriggerFilter(filterField) ||
      (at && isTriggerFilter(filterField, below(at, value, 'filter')))
    )
  )
    return false;
  return true;
}

export function isAccountTypeList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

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
        item === 'OpenRouter' ||
        wrongValue(below(at, value, index), item, [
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
        ])
      )
    )
      return false;
  }
  return true;
}

export function isModelPolicy(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'accountTypes':
        if (
          !(
            field === undefined ||
            isAccountTypeList(field) ||
            (at && isAccountTypeList(field, below(at, value, key)))
          )
        )
          return false;
        found++;
        break;
      case 'accountNames':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'models':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'maxCostPerMillion':
        if (
          !(
            field === undefined ||
            (Number.isFinite(field) && (field as number) > 0) ||
            wrongNumber(below(at, value, key), field, 'a number', { above: 0 })
          )
        )
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value) || notAnObject(at, value);
}

export function isModelSelection(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'taskType':
        if (
          !(
            field === undefined ||
            field === 'mechanical' ||
            field === 'comprehension' ||
            field === 'code_generation' ||
            field === 'code_reasoning' ||
            field === 'agentic' ||
            field === 'design' ||
            field === 'scientific' ||
            field === 'instruction_following' ||
            wrongValue(below(at, value, key), field, [
              'mechanical',
              'comprehension',
              'code_generation',
              'code_reasoning',
              'agentic',
              'design',
              'scientific',
              'instruction_following',
            ])
          )
        )
          return false;
        found++;
        break;
      case 'minIntelligence':
        if (
          !(
            field === undefined ||
            (Number.isInteger(field) && (field as number) >= 0 && (field as number) <= 100) ||
            wrongNumber(below(at, value, key), field, 'a whole number', { min: 0, max: 100 })
          )
        )
          return false;
        found++;
        break;
      case 'minCoding':
        if (
          !(
            field === undefined ||
            (Number.isInteger(field) && (field as number) >= 0 && (field as number) <= 100) ||
            wrongNumber(below(at, value, key), field, 'a whole number', { min: 0, max: 100 })
          )
        )
          return false;
        found++;
        break;
      case 'policy':
        if (
          !(
            field === undefined ||
            isModelPolicy(field) ||
            (at && isModelPolicy(field, below(at, value, key)))
          )
        )
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value) || notAnObject(at, value);
}

export function isModelParameters(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'temperature':
        if (
          !(
            field === undefined ||
            Number.isFinite(field) ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a number or a string')
          )
        )
          return false;
        found++;
        break;
      case 'top_p':
        if (
          !(
            field === undefined ||
            Number.isFinite(field) ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a number or a string')
          )
        )
          return false;
        found++;
        break;
      case 'top_k':
        if (
          !(
            field === undefined ||
            Number.isInteger(field) ||
            expected(below(at, value, key), field, 'a whole number')
          )
        )
          return false;
        found++;
        break;
      case 'max_tokens':
        if (
          !(
            field === undefined ||
            (Number.isInteger(field) && (field as number) >= 1) ||
            wrongNumber(below(at, value, key), field, 'a whole number', { min: 1 })
          )
        )
          return false;
        found++;
        break;
      case 'frequency_penalty':
        if (
          !(
            field === undefined ||
            Number.isFinite(field) ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a number or a string')
          )
        )
          return false;
        found++;
        break;
      case 'presence_penalty':
        if (
          !(
            field === undefined ||
            Number.isFinite(field) ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a number or a string')
          )
        )
          return false;
        found++;
        break;
      case 'repeat_penalty':
        if (
          !(
            field === undefined ||
            Number.isFinite(field) ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a number or a string')
          )
        )
          return false;
        found++;
        break;
      case 'min_p':
        if (
          !(
            field === undefined ||
            Number.isFinite(field) ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a number or a string')
          )
        )
          return false;
        found++;
        break;
      case 'stop_sequences':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'reasoning_effort':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        found++;
        break;
      case 'verbosity':
        if (
          !(
            field === undefined ||
            field === 'low' ||
            field === 'medium' ||
            field === 'high' ||
            wrongValue(below(at, value, key), field, ['low', 'medium', 'high'])
          )
        )
          return false;
        found++;
        break;
      case 'json_schema_string':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value) || notAnObject(at, value);
}

export function isRunLimits(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'tokenBudget':
        if (
          !(
            field === undefined ||
            (Number.isInteger(field) && (field as number) >= 1) ||
            wrongNumber(below(at, value, key), field, 'a whole number', { min: 1 })
          )
        )
          return false;
        found++;
        break;
      case 'cooldownSeconds':
        if (
          !(
            field === undefined ||
            (Number.isInteger(field) && (field as number) >= 0) ||
            wrongNumber(below(at, value, key), field, 'a whole number', { min: 0 })
          )
        )
          return false;
        found++;
        break;
      case 'maxActivationsPerHour':
        if (
          !(
            field === undefined ||
            (Number.isInteger(field) && (field as number) >= 1) ||
            wrongNumber(below(at, value, key), field, 'a whole number', { min: 1 })
          )
        )
          return false;
        found++;
        break;
      case 'maxContinuations':
        if (
          !(
            field === undefined ||
            (Number.isInteger(field) && (field as number) >= 0) ||
            wrongNumber(below(at, value, key), field, 'a whole number', { min: 0 })
          )
        )
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value) || notAnObject(at, value);
}

export function isIntegerList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (
      !(
        (Number.isInteger(item) && (item as number) >= 1 && (item as number) <= 7) ||
        wrongNumber(below(at, value, index), item, 'a whole number', { min: 1, max: 7 })
      )
    )
      return false;
  }
  return true;
}

export function isActiveHours(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const startHourField = value.startHour;
  if (
    !(
      (Number.isInteger(startHourField) &&
        (startHourField as number) >= 0 &&
        (startHourField as number) <= 23) ||
      wrongNumber(below(at, value, 'startHour'), startHourField, 'a whole number', { min: 0, max: 23 })
    )
  )
    return false;
  const endHourField = value.endHour;
  if (
    !(
      (Number.isInteger(endHourField) && (endHourField as number) >= 0 && (endHourField as number) <= 23) ||
      wrongNumber(below(at, value, 'endHour'), endHourField, 'a whole number', { min: 0, max: 23 })
    )
  )
    return false;
  const daysOfWeekField = value.daysOfWeek;
  if (
    !(
      isIntegerList(daysOfWeekField) ||
      (at && isIntegerList(daysOfWeekField, below(at, value, 'daysOfWeek')))
    )
  )
    return false;
  return true;
}

export function isCogitaeAgent(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'format':
        if (!(field === 'cogitae-agent' || wrongValue(below(at, value, key), field, ['cogitae-agent'])))
          return false;
        found++;
        break;
      case 'version':
        if (!(field === 1 || wrongValue(below(at, value, key), field, [1]))) return false;
        found++;
        break;
      case 'name':
        if (
          !(
            (typeof field === 'string' && field.length > 0) ||
            wrongCodePoints(below(at, value, key), field, 1)
          )
        )
          return false;
        found++;
        break;
      case 'description':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
      case 'prompt':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'model':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
      case 'tools':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        break;
      case 'disallowedTools':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        break;
      case 'trigger':
        if (!(isTrigger(field) || (at && isTrigger(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'modelSelection':
        if (
          !(
            field === undefined ||
            isModelSelection(field) ||
            (at && isModelSelection(field, below(at, value, key)))
          )
        )
          return false;
        break;
      case 'parameters':
        if (
          !(
            field === undefined ||
            isModelParameters(field) ||
            (at && isModelParameters(field, below(at, value, key)))
          )
        )
          return false;
        break;
      case 'actionPolicy':
        if (
          !(
            field === undefined ||
            field === 'notifyOnly' ||
            field === 'askFirst' ||
            field === 'actSilently' ||
            field === 'actAndNotify' ||
            wrongValue(below(at, value, key), field, [
              'notifyOnly',
              'askFirst',
              'actSilently',
              'actAndNotify',
            ])
          )
        )
          return false;
        break;
      case 'limits':
        if (!(field === undefined || isRunLimits(field) || (at && isRunLimits(field, below(at, value, key)))))
          return false;
        break;
      case 'activeHours':
        if (
          !(
            field === undefined ||
            isActiveHours(field) ||
            (at && isActiveHours(field, below(at, value, key)))
          )
        )
          return false;
        break;
      case 'workspaces':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        break;
      case 'author':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
      case 'homepage':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
    }
  }
  return found === 5 || missingKeys(at, value, ['format', 'version', 'name', 'prompt', 'trigger']);
}
