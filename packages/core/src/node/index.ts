export { openFolder } from './open-folder.ts';
export * from './project/index.ts';
export { readInput } from './read-input.ts';
export * from './write/index.ts';
