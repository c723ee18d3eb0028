export { type ApplyOptions, applyWrites } from './apply.ts';
export { type DiskBase, readBase } from './base.ts';
export { WriteError } from './error.ts';
export {
  type FileWrite,
  planWrites,
  type WritePlan,
  type WriteStep,
  type WriteTarget,
  writePlanner,
} from './plan.ts';
