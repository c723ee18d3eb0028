// The API reference is made from these comments, as the built declarations hold them.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { blocksOf } from './support/blocks.ts';
import { compile } from './support/compile.ts';
import { openWorkshop } from './support/workshop.ts';

const MAIN = {
  core: 'assign convert convertToDraft createConverter defineAgent describeVerdict detectFormat diff diffLines findAgents fix formatInfo groupReport readAgent readBlob reportLines validate',
  houston: 'addSkill combineAgents houstonAgent planPublish readSkill renameSkill writeSkill',
  rizom: 'brainCard',
  cogitae: 'cogitaeAgent',
  cli: 'run',
};
const functions = Object.entries(MAIN).flatMap(([entry, names]) =>
  names.split(' ').map((name) => ({ entry, name })),
);

let workshop: Awaited<ReturnType<typeof openWorkshop>>;
let found: Map<string, { comment: string; examples: ReturnType<typeof blocksOf> }>;
let compiled: ReturnType<typeof compile>;

beforeAll(async () => {
  workshop = await openWorkshop();
  const file = join(workshop.folder, 'all.mts');
  writeFileSync(
    file,
    functions.map(({ entry, name }) => `export { ${name} } from '@agentfmt/${entry}';`).join('\n'),
  );
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  found = new Map(
    symbols.map((symbol) => {
      // Only a function's declaration shows its parameters in the reference.
      const declaration = checker.getAliasedSymbol(symbol).declarations?.find(ts.isFunctionDeclaration);
      const comment = declaration?.getFullText().replace(/^ \* ?/gm, '') ?? '';
      return [symbol.name, { comment, examples: blocksOf(comment) }];
    }),
  );
  rmSync(file);
  compiled = compile(
    [...found.values()].flatMap(({ examples }) => examples),
    workshop.folder,
  );
}, 120_000);
afterAll(() => workshop?.close());

it.each(functions)(
  '$name has a signature, says what it throws, and has an example that runs',
  async ({ name }) => {
    const { comment, examples } = found.get(name);
    expect(comment).toMatch(/@throws|throws nothing/);
    expect(examples).toHaveLength(1);
    expect(examples[0].code).toContain(`${name}(`);
    const { file, errors } = compiled.get(examples[0]);
    expect(errors).toEqual([]);
    expect(await workshop.run(`node '${file}'`, workshop.newDesk())).toMatchObject({ code: 0 });
  },
);
