// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

import { createValidator, type Validator } from '../../validators/validator.ts';
import {
  isActiveHours,
  isCogitaeAgent,
  isCustomConditions,
  isModelParameters,
  isModelPolicy,
  isModelSelection,
  isRunLimits,
  isTrigger,
  isTriggerFilter,
} from './guard.ts';
import {
  buildActiveHours,
  buildCogitaeAgent,
  buildCustomConditions,
  buildModelParameters,
  buildModelPolicy,
  buildModelSelection,
  buildRunLimits,
  buildTrigger,
  buildTriggerFilter,
} from './schema.ts';

export type TriggerSource =
  | 'timer'
  | 'fileSystem'
  | 'clipboard'
  | 'calendar'
  | 'network'
  | 'appLifecycle'
  | 'workspace'
  | 'agentLifecycle'
  | 'custom';

export type AgentTransition = 'spawned' | 'completed' | 'failed' | 'cancelled' | 'progress';

export type TaskType =
  | 'mechanical'
  | 'comprehension'
  | 'code_generation'
  | 'code_reasoning'
  | 'agentic'
  | 'design'
  | 'scientific'
  | 'instruction_following';

export type AccountType =
  | 'Anthropic'
  | 'Custom'
  | 'DeepSeek'
  | 'Google'
  | 'xAI'
  | 'Llama.cpp'
  | 'MistralAI'
  | 'MLX'
  | 'OpenAI'
  | 'OpenRouter';

export type Verbosity = 'low' | 'medium' | 'high';

/**
 * The default is `"askFirst"`.
 */
export type ActionPolicy = 'notifyOnly' | 'askFirst' | 'actSilently' | 'actAndNotify';

/**
 * One Cogitae event agent. Cogitae ignores fields it does not recognize.
 */
export interface CogitaeAgent {
  format: 'cogitae-agent';
  version: 1;

  /**
   * At least 1 code point.
   */
  name: string;
  description?: string;

  /**
   * The agent's instructions.
   */
  prompt: string;

  /**
   * A model id to always use; leave it out to choose the model automatically.
   */
  model?: string;

  /**
   * Tools the agent may use; leave it out for every tool.
   */
  tools?: string[];
  disallowedTools?: string[];
  trigger: Trigger;
  modelSelection?: ModelSelection;
  parameters?: ModelParameters;
  actionPolicy?: ActionPolicy;
  limits?: RunLimits;
  activeHours?: ActiveHours;

  /**
   * Folders the agent needs; ~/ is the home folder.
   */
  workspaces?: string[];
  author?: string;
  homepage?: string;
}

export interface Trigger {
  source: TriggerSource;
  filter?: TriggerFilter;
}

export interface TriggerFilter {
  /**
   * Globs; ~/ is the home folder. A bare folder matches everything below it.
   */
  pathPatterns?: string[];
  appBundleIds?: string[];
  contentTypes?: string[];
  networkInterfaces?: string[];
  calendarIds?: string[];
  agentRoles?: string[];
  agentTransitions?: AgentTransition[];
  customConditions?: CustomConditions;
}

/**
 * A timer's schedule: {"schedule": "every 2h"}, "at 09:00", "weekdays at 17:00" or "ct:MIN HOUR DOM MON DOW".
 */
export interface CustomConditions {
  [k: string]: string;
}

export interface ModelSelection {
  taskType?: TaskType;

  /**
   * A whole number. From 0 to 100.
   */
  minIntelligence?: number;

  /**
   * A whole number. From 0 to 100.
   */
  minCoding?: number;
  policy?: ModelPolicy;
}

export interface ModelPolicy {
  accountTypes?: AccountType[];

  /**
   * Accounts by name; an import is refused if one is missing.
   */
  accountNames?: string[];
  models?: string[];

  /**
   * More than 0.
   */
  maxCostPerMillion?: number;
}

export interface ModelParameters {
  temperature?: number | string;
  top_p?: number | string;

  /**
   * A whole number.
   */
  top_k?: number;

  /**
   * A whole number. At least 1.
   */
  max_tokens?: number;
  frequency_penalty?: number | string;
  presence_penalty?: number | string;
  repeat_penalty?: number | string;
  min_p?: number | string;
  stop_sequences?: string[];
  reasoning_effort?: string;
  verbosity?: Verbosity;
  json_schema_string?: string;
}

export interface RunLimits {
  /**
   * A whole number. At least 1.
   */
  tokenBudget?: number;

  /**
   * A whole number. At least 0.
   */
  cooldownSeconds?: number;

  /**
   * A whole number. At least 1.
   */
  maxActivationsPerHour?: number;

  /**
   * A whole number. At least 0.
   */
  maxContinuations?: number;
}

export interface ActiveHours {
  /**
   * A whole number. From 0 to 23.
   */
  startHour: number;

  /**
   * A whole number. From 0 to 23.
   */
  endHour: number;

  /**
   * 1 = Sunday to 7 = Saturday; empty means every day.
   *
   * Each item: A whole number. From 1 to 7.
   */
  daysOfWeek: number[];
}

/** Checks a value against the `CogitaeAgent` spec. */
export const CogitaeAgent: Validator<
  CogitaeAgent,
  ReturnType<typeof buildCogitaeAgent>
> = /* @__PURE__ */ createValidator('CogitaeAgent', isCogitaeAgent, buildCogitaeAgent);

/** Checks a value against `Trigger`, a part of `CogitaeAgent`. */
export const Trigger: Validator<Trigger, ReturnType<typeof buildTrigger>> = /* @__PURE__ */ createValidator(
  'Trigger',
  isTrigger,
  buildTrigger,
);

/** Checks a value against `TriggerFilter`, a part of `CogitaeAgent`. */
export const TriggerFilter: Validator<
  TriggerFilter,
  ReturnType<typeof buildTriggerFilter>
> = /* @__PURE__ */ createValidator('TriggerFilter', isTriggerFilter, buildTriggerFilter);

/** Checks a value against `CustomConditions`, a part of `CogitaeAgent`. */
export const CustomConditions: Validator<
  CustomConditions,
  ReturnType<typeof buildCustomConditions>
> = /* @__PURE__ */ createValidator('CustomConditions', isCustomConditions, buildCustomConditions);

/** Checks a value against `ModelSelection`, a part of `CogitaeAgent`. */
export const ModelSelection: Validator<
  ModelSelection,
  ReturnType<typeof buildModelSelection>
> = /* @__PURE__ */ createValidator('ModelSelection', isModelSelection, buildModelSelection);

/** Checks a value against `ModelPolicy`, a part of `CogitaeAgent`. */
export const ModelPolicy: Validator<
  ModelPolicy,
  ReturnType<typeof buildModelPolicy>
> = /* @__PURE__ */ createValidator('ModelPolicy', isModelPolicy, buildModelPolicy);

/** Checks a value against `ModelParameters`, a part of `CogitaeAgent`. */
export const ModelParameters: Validator<
  ModelParameters,
  ReturnType<typeof buildModelParameters>
> = /* @__PURE__ */ createValidator('ModelParameters', isModelParameters, buildModelParameters);

/** Checks a value against `RunLimits`, a part of `CogitaeAgent`. */
export const RunLimits: Validator<
  RunLimits,
  ReturnType<typeof buildRunLimits>
> = /* @__PURE__ */ createValidator('RunLimits', isRunLimits, buildRunLimits);

/** Checks a value against `ActiveHours`, a part of `CogitaeAgent`. */
export const ActiveHours: Validator<
  ActiveHours,
  ReturnType<typeof buildActiveHours>
> = /* @__PURE__ */ createValidator('ActiveHours', isActiveHours, buildActiveHours);
