export interface SyncFlags {
  check?: boolean;
  dryRun?: boolean;
  force?: boolean;
  prune?: boolean;
  verbose?: boolean;
  json?: boolean;
}
