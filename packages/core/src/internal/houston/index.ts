// Only an entry, for @agentfmt/houston. With `export *`, esbuild leaves these modules uninitialised behind a dynamic import.
export {
  CheckedAgentIR,
  type HoustonCategory,
  type HoustonErrorCode,
  type HoustonLintCode,
  houstonCategories,
  houstonChecker,
  houstonDefaults,
  houstonErrors,
  houstonSpec,
  lintHouston,
  runtimeName,
  shortenUtf16,
  skillText,
  toAppName,
  toHoustonDate,
} from '../../specs/houston/index.ts';
