import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { agent, card } from '../../packages/core/test/validators/samples.ts';
import { emitFiles } from '../codegen/emit-files.ts';
import { type Format, formats, loadSpec, readModel } from '../codegen/formats.ts';
import { explainLimits, listFields } from '../codegen/index.ts';
import { UNWORDED_PATTERN } from '../codegen/wording.ts';
import { load } from './load.ts';

const [houston, rizom] = formats as [Format, Format];
const root = fileURLToPath(new URL('../..', import.meta.url));

/** A spec with the value at a JSON Pointer replaced. */
function edited(format: Format, pointer: string, value: unknown): never {
  const spec = loadSpec(format);
  const keys = pointer.split('/').slice(1);
  const last = keys.pop() ?? '';
  const parent = keys.reduce((part, key) => part[key] as typeof part, spec as Record<string, unknown>);
  parent[last] = value;
  return spec as never;
}

describe('a changed spec', () => {
  it('changes a limit everywhere', async () => {
    const spec = edited(houston, '/properties/instructions/maxLength', 7);
    const verdicts = load(readModel(houston, spec));
    expect(verdicts({ ...agent(), instructions: '1234567' })).toEqual([true, true]);
    expect(verdicts({ ...agent(), instructions: '12345678' })).toEqual([false, false]);
    const files = await emitFiles(houston, spec);
    expect(files['document.ts']).toContain('At most 7 code points.');
    expect(files['limits.ts']).toContain('"instructions": { "maxLength": 7 }');
  });

  it.each([
    [houston, '/properties/rank', agent()],
    [rizom, '/defs/main/record/properties/rank', card()],
  ])('gains an optional field (%#)', async (format, pointer, sample) => {
    const spec = edited(format, pointer, { type: 'integer', minimum: 1, maximum: 5 });
    const verdicts = load(readModel(format, spec));
    expect([sample, { ...sample, rank: 5 }].flatMap(verdicts)).toEqual([true, true, true, true]);
    expect(verdicts({ ...sample, rank: 6 })).toEqual([false, false]);
    const files = await emitFiles(format, spec);
    expect(files['document.ts']).toMatch(/From 1 to 5\.\s+\*\/\s+rank\?: number/);
    expect(files['shape.ts']).toContain('"rank": { "types": ["integer"] }');
  });

  it.each([
    [houston, '/properties/skills/uniqueItems', true],
    [houston, '/properties/identity/properties/icon/oneOf/1/properties/url/format', 'iri'],
    [houston, '/properties/instructions/type', 'text'],
    [houston, '/$schema', 'http://json-schema.org/draft-04/schema#'],
    [rizom, '/defs/skill/properties/name/maxGraphemes', 50],
    [rizom, '/defs/brain/properties/did/format', 'did'],
    [rizom, '/defs/main/record/properties/model/type', 'blob'],
    [rizom, '/defs/main/record/properties/brain/ref', 'com.example.other'],
  ])('stops the generator, which names the place (%#)', (format, pointer, value) => {
    expect(() => readModel(format, edited(format, pointer, value))).toThrow(`${format.file}#${pointer}: `);
  });
});

it('has words for every pattern in our specs', () => {
  const limits = formats
    .flatMap((format) => listFields(readModel(format)))
    .flatMap(({ model }) => explainLimits(model));
  expect(limits.join(' ')).toContain('lower-case letters');
  expect(limits.join(' ')).not.toContain(UNWORDED_PATTERN);
});

it('lists the fields of a format for a reference page', () => {
  const fields = new Map(listFields(readModel(houston)).map((field) => [field.path, field]));
  expect(fields.get('identity.icon.kind')).toMatchObject({ required: true, values: ['emoji', 'url'] });
  expect(fields.get('identity.icon.url')).toMatchObject({ required: false, types: ['string'] });
  const body = fields.get('skills[].body');
  expect(body && explainLimits(body.model)).toEqual(['From 1 to 200,000 code points.']);
});

it('finds a stale file and no other, and with --check writes nothing', () => {
  const copy = mkdtempSync(join(tmpdir(), 'agentfmt-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of [
    'scripts',
    'schemas',
    'packages/core/src/generated',
    'packages/core/src/specs/houston/categories.ts',
    'package.json',
    'biome.json',
    '.gitignore',
  ]) {
    cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const stale = join('packages', 'core', 'src', 'generated', 'rizom', 'limits.ts');
  writeFileSync(join(copy, stale), '// edited');

  const run = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/generate.ts', '--check'], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect([run.status, run.stderr]).toEqual([1, `${stale} is stale. Run \`npm run generate\`.\n`]);
  expect(readFileSync(join(copy, stale), 'utf8')).toBe('// edited');
});
