import type { Format } from '@agentfmt/core';
import type { SearchQuery } from '@agentfmt/houston';
import type { ConversionFlags } from '../shared/conversion-flags.ts';

export interface StoreFlags {
  store?: string;
  json?: boolean;
}

export interface ChangeFlags extends StoreFlags {
  yes?: boolean;
  dryRun?: boolean;
}

export interface PublishFlags extends ChangeFlags, ConversionFlags {
  id?: string;
  new?: boolean;
  overrideApp?: boolean;
  public?: boolean;
}

export interface ClaimFlags extends StoreFlags {
  publish?: boolean;
  public?: boolean;
  creator?: string;
}

export interface PullFlags extends StoreFlags, ConversionFlags {
  to: Format;
  out?: string;
  force?: boolean;
}

export interface SearchFlags extends StoreFlags, Omit<SearchQuery, 'q'> {
  limit: number;
}
