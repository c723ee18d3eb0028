// Writes the generated pages of the site: docs/reference and docs/api.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { formats } from '@agentfmt/core';
import { formats as specs } from '../codegen/index.ts';
import { writeApi } from './api.ts';
import { conversionPage } from './conversion-page.ts';
import { demandCoverage } from './coverage.ts';
import { fieldPage } from './field-page.ts';
import { samplesOf } from './samples/index.ts';

const reference = new URL('../../docs/reference/', import.meta.url);

function write(folder: string, name: string, page: string): void {
  mkdirSync(new URL(folder, reference), { recursive: true });
  writeFileSync(new URL(`${folder}/${name}.md`, reference), page);
}

rmSync(reference, { recursive: true, force: true });
for (const spec of specs) {
  demandCoverage(spec, samplesOf(spec.id));
  write('fields', spec.id, fieldPage(spec));
}
for (const format of formats) write('conversions', format, conversionPage(format, samplesOf(format)));
await writeApi();
