export { type EffectiveTools, effectiveTools, lintCogitae as lint } from '@agentfmt/core/internal/cogitae';
export {
  cronToSchedule,
  describeSchedule,
  formatSchedule,
  type NextRunsOptions,
  nextRuns,
  parseSchedule,
  type Schedule,
  scheduleToCron,
} from '@agentfmt/core/internal/schedule';
export {
  type AccountType,
  type ActionPolicy,
  type ActiveHours,
  type AgentTransition,
  CogitaeAgent,
  type CustomConditions,
  cogitaeLimits as limits,
  type Finding,
  type Issue,
  type ModelParameters,
  type ModelPolicy,
  type ModelSelection,
  type ParseResult,
  type Path,
  type RunLimits,
  type TaskType,
  type Trigger,
  type TriggerFilter,
  type TriggerSource,
  ValidationError,
  type Verbosity,
} from '@agentfmt/core/validators';
export { type ActiveHoursOptions, type DayName, isWithinActiveHours } from './active-hours.ts';
export { type ActiveHoursInput, type CogitaeBuilder, cogitaeAgent } from './builder.ts';
export { type MatchOptions, matchesTrigger, type TriggerEvent } from './trigger.ts';
