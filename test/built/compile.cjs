// `node compile.cjs <TypeScript's folder> <tsc's arguments>` is `tsc`, but it passes over valibot's own declarations.
// They take two thirds of the time, and import nothing, so one run of the real `tsc` for each version covers them.
const [folder, ...args] = process.argv.slice(2);
const ts = require(folder);

const { fileNames, options, errors } = ts.parseCommandLine(args);
const host = ts.createCompilerHost(options);
const program = ts.createProgram(fileNames, options, host);
const faults = [
  ...errors,
  ...program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('/node_modules/valibot/'))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]),
  ...program.getOptionsDiagnostics(),
  ...program.getGlobalDiagnostics(),
  ...fileNames.flatMap((name) => program.emit(program.getSourceFile(name)).diagnostics),
];
process.stdout.write(ts.formatDiagnostics(faults, host));
process.exitCode = faults.length > 0 ? 1 : 0;
