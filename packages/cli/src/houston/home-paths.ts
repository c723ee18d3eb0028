import type { AgentIR, Finding, Path } from '@agentfmt/core';
import { issueAt } from '@agentfmt/core/internal/issues';

/** A path into someone's home folder on macOS, Linux or Windows, but not the like in a web address. */
const HOME_PATH =
  /(?:(?<![\w.-])(?:\/(?:Users|home|root)|~)\/|\b[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2})[^\s"'`<>)\]]{1,80}(?<![.,;:])/g;

const LISTED_PATHS = 3;

/** Home-folder paths tell a user's name and habits, and work on no other machine. */
export function findHomePaths({ identity, instructions, skills = [], learnings = [] }: AgentIR): Finding[] {
  const texts: [Path, string | undefined][] = [
    [['identity', 'tagline'], identity.tagline],
    [['identity', 'description'], identity.description],
    [['instructions'], instructions],
    ...skills.map(({ body }, index): [Path, string] => [['skills', index, 'body'], body]),
    ...learnings.map(({ text }, index): [Path, string] => [['learnings', index, 'text'], text]),
  ];
  return texts.flatMap(([path, text]): Finding[] => {
    const found = [...new Set(text?.match(HOME_PATH))];
    if (found.length === 0) return [];
    const more = found.length > LISTED_PATHS ? ` and ${found.length - LISTED_PATHS} more` : '';
    const problem = `mentions a home folder: ${found.slice(0, LISTED_PATHS).join(', ')}${more}`;
    return [{ ...issueAt('home-path', path, problem), severity: 'warning' }];
  });
}
