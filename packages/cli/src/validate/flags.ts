import type { Format } from '@agentfmt/core';

export interface ValidateFlags {
  from?: Format;
  strict?: boolean;
  json?: boolean;
  fix?: boolean;
  dryRun?: boolean;
}
