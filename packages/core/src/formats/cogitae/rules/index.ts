export { type EffectiveTools, effectiveTools } from '../../../model/tool-lists.ts';
export { CheckedCogitaeAgent } from './checked.ts';
export { type CogitaeLintCode, lintCogitae } from './lint.ts';
