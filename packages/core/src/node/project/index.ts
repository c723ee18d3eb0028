export type { HandEdit, MergeBack, MergeObstacle } from './edits.ts';
export type { LeftOut } from './first-targets.ts';
export { type InitOptions, type InitPlan, planInit } from './init.ts';
export type { ProjectIssue } from './json-file.ts';
export { type ProjectAgent, type ProjectConfig, type ProjectTarget, projectSchema } from './schema.ts';
export { applySync, planSync } from './sync.ts';
export type { SkippedAgent, SyncOptions, SyncPlan, SyncTarget } from './sync-plan.ts';
export { withoutOutputs } from './without-outputs.ts';
