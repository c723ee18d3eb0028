import { fileURLToPath } from 'node:url';
import * as cogitae from '@agentfmt/cogitae';
import * as houston from '@agentfmt/houston';
import * as rizom from '@agentfmt/rizom';
import fc from 'fast-check';
import ts from 'typescript';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';

const formats = [
  {
    name: 'houston',
    entry: houston,
    part: houston.Skill,
    checked: houston.CheckedAgentIR,
    start: houston.houstonAgent,
    document: houston
      .houstonAgent('Notes')
      .description('Takes notes.')
      .instructions('Be brief.')
      .icon('https://example.com/icon.png')
      .tags(['mail'])
      .addSkill({ name: 'sort', description: 'Sorts.', content: 'Go.' })
      .addSkill('Bare.')
      .addLearning({ text: 'One.', createdAt: new Date(0) })
      .build(),
  },
  {
    name: 'rizom',
    entry: rizom,
    part: rizom.Anchor,
    checked: rizom.CheckedBrainCard,
    start: rizom.brainCard,
    document: rizom
      .brainCard('Atlas')
      .siteUrl('https://example.com')
      .role('Librarian')
      .purpose('Finds papers.')
      .anchor({ name: 'Example', category: 'team' })
      .addSkill({ name: 'Find', description: 'Searches.', tags: ['search'] })
      .createdAt(new Date(0))
      .updatedAt(new Date(0))
      .build(),
  },
  {
    name: 'cogitae',
    entry: cogitae,
    part: cogitae.Trigger,
    checked: cogitae.CheckedCogitaeAgent,
    start: cogitae.cogitaeAgent,
    document: cogitae
      .cogitaeAgent('Digest')
      .prompt('Sum up.')
      .onTimer('every 2h')
      .tools(['read'])
      .disallowedTools(['shell'])
      .workspaces(['~/Work'])
      .modelSelection({ policy: { accountNames: ['Work'] } })
      .build(),
  },
];

const pathsIn = (value: unknown): string[][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) => [[key], ...pathsIn(part).map((path) => [key, ...path])])
    : [];

/** The document with up to four of its values replaced or removed. */
function damaged(document: object) {
  const value = fc.constantFrom(
    undefined,
    null,
    7,
    true,
    '',
    'a',
    'http://a',
    'https://a:99999',
    [],
    [null],
    {},
    { a: 1 },
  );
  return fc.array(fc.tuple(fc.constantFrom(...pathsIn(document)), value), { maxLength: 4 }).map((edits) => {
    const copy = structuredClone(document);
    for (const [path, part] of edits.toSorted(([a], [b]) => b.length - a.length))
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = part;
    return JSON.parse(JSON.stringify(copy));
  });
}

describe.each(formats)('$name', ({ entry, part, checked, start, document }) => {
  const seeded = { seed: 7, numRuns: 400 };

  it('has a checked validator that refuses just what lint calls an error', () => {
    const law = fc.property(damaged(document), (value) => {
      const errors = entry.lint(value).filter(({ severity }) => severity === 'error');
      const { issues = [] } = checked.safeParse(value);
      expect(issues.map(({ message }) => message)).toEqual(errors.map(({ message }) => message));
      expect(checked.is(value)).toBe(errors.length === 0);
      expect(v.is(checked.schema, value)).toBe(errors.length === 0);
    });
    fc.assert(law, seeded);
  });

  it('builds any draft into a checked document or issues, and never throws', () => {
    const law = fc.property(damaged(document), (value) => {
      const result = start(value).safeBuild();
      if (checked.is(value)) expect(result).toStrictEqual({ success: true, output: value });
      else if (result.success) expect(checked.is(result.output)).toBe(true);
      else expect(result.issues).not.toEqual([]);
    });
    fc.assert(law, seeded);
  });

  it('gives JSON Schema for its parts and its checked validator', () => {
    expect(entry.jsonSchema(part).required).not.toEqual([]);
    expect(Object.keys(entry.jsonSchema(checked).properties)).toEqual(
      expect.arrayContaining(Object.keys(document)),
    );
    expect(entry.structuredOutput(part)['~standard'].validate({})).toHaveProperty('issues');
  });
});

it("names the missing fields in the compiler's message", () => {
  const root = fileURLToPath(new URL('..', import.meta.url));
  const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const file = `${root}unfinished.ts`;
  const code = formats
    .map(
      ({ name, start }) => `import { ${start.name} } from '@agentfmt/${name}';\n${start.name}('A').build();`,
    )
    .join('\n');
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? code : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const named = program.getSemanticDiagnostics(program.getSourceFile(file)).map(({ messageText }) => {
    const [, fields] = /MissingFields<(.*?)>/.exec(ts.flattenDiagnosticMessageText(messageText, '\n'));
    return fields.replaceAll('"', '').split(' | ').sort();
  });
  expect(named).toEqual([
    ['description', 'instructions'],
    ['anchor', 'purpose', 'role', 'siteUrl'],
    ['prompt', 'tools', 'trigger'],
  ]);
});
