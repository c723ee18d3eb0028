import { run } from './program.ts';
import { EXIT_FAILURE } from './shared/exit.ts';
import { printError } from './shared/terminal.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is not a failure.
  if (error.code === 'EPIPE') process.exit();
  printError(`the output was cut short: ${error.message}`);
  process.exit(EXIT_FAILURE);
});

void run(process.argv);
