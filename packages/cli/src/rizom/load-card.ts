import type { BrainCard, ReportEntry } from '@agentfmt/core';
import { assertPublishable } from '@agentfmt/rizom';
import type { ConversionFlags } from '../shared/conversion-flags.ts';
import { conversionOptions } from '../shared/conversion-options.ts';
import { convertInput } from '../shared/convert-input.ts';
import { labelOf } from '../shared/inputs.ts';
import { countEntries, reportLines } from '../shared/report.ts';
import { paint, safe, tell } from '../shared/terminal.ts';

/** Any input as a card that is fit to be public. What the conversion changed is told, except under `--json`. */
export async function loadCard(
  input: string,
  flags: ConversionFlags & { json?: boolean },
): Promise<{ card: BrainCard; report: readonly ReportEntry[] }> {
  const { output: card, report, from } = await convertInput(input, conversionOptions('rizom', flags));
  assertPublishable(card);
  if (!flags.json && report.length > 0) {
    tell(
      `${paint('bold', `${safe(labelOf(input))} (${from}) → rizom`)}: ${countEntries(report)}`,
      ...reportLines(report),
    );
  }
  return { card, report };
}
