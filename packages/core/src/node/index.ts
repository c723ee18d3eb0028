export { batchPaths } from './batch-paths.ts';
export { besideSource } from './beside.ts';
export { currentConverter, withConverter } from './converter.ts';
export { inProject, inProjects } from './in-project.ts';
export { openFolder } from './open-folder.ts';
export * from './project/index.ts';
export { readInput } from './read-input.ts';
export { withKeptSettings } from './settings/merge.ts';
export * from './write/index.ts';
