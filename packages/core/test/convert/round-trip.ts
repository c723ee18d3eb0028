import { convert } from '@agentfmt/core';
import { thrown } from './samples.ts';

/** Takes a Claude folder to Houston, lets `edit` change the agent there, and updates the folder from it. */
export function editInHouston(base, edit, back = {}, out = {}) {
  const there = convert(base, { to: 'houston', name: 'kit', dropRestrictions: true, ...out });
  const agent = structuredClone(there.output);
  edit(agent);
  return convert(agent, { to: 'claude', base, name: 'kit', ...back });
}

/** Replaces text in a skill's body. It throws where there is none, so that no test passes on an edit never made. */
export function replaceIn(agent, slug, from, to) {
  const skill = agent.skills.find((one) => one.slug === slug);
  const body = skill.body.replace(from, to);
  if (body === skill.body) throw new Error(`${slug} does not hold ${from}`);
  skill.body = body;
}

export const section = (path, text) => `\n<agentfmt-file path="${path}">\n${text}\n</agentfmt-file>\n`;

/** The files that came along in a skill's body. */
export const sectionsOf = ({ body }) =>
  Array.from(body.matchAll(/<agentfmt-file path="([^"]+)"/g), ([, path]) => path).sort();

/** The report's entries about one file, as `impact: message`. */
export const saidOf = (report, file) =>
  report.filter(({ path }) => path[0] === file).map(({ impact, message }) => `${impact}: ${message}`);

/** Why a conversion was refused, as `code: message`. */
export function refusalsOf(action) {
  const error = thrown(action);
  if (!error.issues) throw error;
  return error.issues.map(({ code, message }) => `${code}: ${message}`);
}
