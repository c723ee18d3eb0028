import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import type { Block } from './blocks.ts';

export interface Compiled {
  /** The JavaScript file. */
  file: string;
  errors: string[];
}

/** Compiles the blocks in one program, as an app in `folder` would: against the built packages' declarations. */
export function compile(blocks: Block[], folder: string): Map<Block, Compiled> {
  const files = blocks.map((_, index) => join(folder, `example-${index}.mts`));
  for (const [index, { code }] of blocks.entries()) writeFileSync(files[index], code);
  const program = ts.createProgram(files, {
    strict: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    typeRoots: [join(folder, 'node_modules/@types')],
  });
  return new Map(
    blocks.map((block, index) => {
      const source = program.getSourceFile(files[index]);
      program.emit(source);
      const errors = ts.getPreEmitDiagnostics(program, source).map(({ start = 0, messageText }) => {
        const { line } = source.getLineAndCharacterOfPosition(start);
        return `line ${block.line + 1 + line}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
      });
      return [block, { file: files[index].replace(/ts$/, 'js'), errors }];
    }),
  );
}
