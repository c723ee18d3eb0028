import type { ConversionFlags, TargetFlags } from '../shared/conversion-flags.ts';

export interface ConvertFlags extends ConversionFlags, TargetFlags {
  out?: string;
}
