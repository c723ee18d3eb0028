export { openFolder } from './open-folder.ts';
export { readInput } from './read-input.ts';
export * from './write/index.ts';
