export { editToml } from './edit.ts';
export { parseToml } from './parse.ts';
