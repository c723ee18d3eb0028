export interface InitFlags {
  yes?: boolean;
  dryRun?: boolean;
  json?: boolean;
}
