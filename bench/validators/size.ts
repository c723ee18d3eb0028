import { gzipSync } from 'node:zlib';
import { type BuildOptions, buildSync } from 'esbuild';
import { kilobytes, printTable } from '../harness/report.ts';
import { contests } from './contest.ts';
import { writePrograms } from './programs.ts';

function bundledBytes(entry: Pick<BuildOptions, 'entryPoints' | 'stdin'>): number {
  const options = { bundle: true, minify: true, format: 'esm', write: false, tsconfigRaw: {} } as const;
  return gzipSync(buildSync({ ...options, ...entry }).outputFiles[0]?.contents ?? '').length;
}

const rows = contests.map((contest) => {
  const [ours, ...peers] = Object.entries(writePrograms(contest)).map(([who, program]) => ({
    who,
    bytes: bundledBytes({ entryPoints: [program] }),
  }));
  const listed = peers
    .sort((a, b) => a.bytes - b.bytes)
    .map(({ who, bytes }) => `${who} ${kilobytes(bytes)}`);
  return [contest.name, kilobytes(ours?.bytes ?? Number.NaN), listed.join(', ')];
});

printTable(
  'A browser bundle, minified and gzipped',
  ['Validator', 'agentfmt', 'Peers, smallest first'],
  rows,
);

const converterOf = (names: string): string => `import { createConverter } from '@agentfmt/core';
  import { ${names} } from '@agentfmt/core/formats';
  export const { convert } = createConverter([${names}]);`;

const imports = {
  houstonAgent: "export { houstonAgent } from '@agentfmt/houston';",
  brainCard: "export { brainCard } from '@agentfmt/rizom';",
  cogitaeAgent: "export { cogitaeAgent } from '@agentfmt/cogitae';",
  'createConverter, with houston and cogitae': converterOf('houston, cogitae'),
  'createConverter, with claude and houston': converterOf('claude, houston'),
  'convert, with every format': "export { convert } from '@agentfmt/core';",
};

printTable(
  'The builders and converters in a browser bundle, minified and gzipped',
  ['Import', 'Size'],
  Object.entries(imports).map(([name, contents]) => [
    name,
    kilobytes(bundledBytes({ stdin: { contents, resolveDir: import.meta.dirname } })),
  ]),
);
