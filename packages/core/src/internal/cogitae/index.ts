// Only an entry, for @agentfmt/cogitae. With `export *`, esbuild leaves these modules uninitialised behind a dynamic import.
export {
  CheckedCogitaeAgent,
  type CogitaeLintCode,
  cogitaeSpec,
  type EffectiveTools,
  effectiveTools,
  lintCogitae,
} from '../../specs/cogitae/index.ts';
