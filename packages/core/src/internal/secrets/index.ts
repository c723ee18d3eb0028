export { maskSecrets } from './mask.ts';
export { findSecrets, refuseSecrets, type SecretFinding } from './scan.ts';
