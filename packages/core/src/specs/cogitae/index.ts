export { type EffectiveTools, effectiveTools } from '../../model/permissions/tool-lists.ts';
export { CheckedCogitaeAgent } from './checked.ts';
export { type CogitaeLintCode, lintCogitae } from './lint.ts';
export { cogitaeSpec } from './spec.ts';
