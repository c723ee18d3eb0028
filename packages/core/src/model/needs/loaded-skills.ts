// The skills that a text tells its model to load, and the agents that it is to call. One that it only mentions, or can do without, does not count.
import { isOptional, namesAt } from './find.ts';

const NAME = '(?:[\\w-]{1,60}:)?([a-z][a-z\\d-]{1,60})';

const ORDERS = /* @__PURE__ */ (() =>
  [
    `\\b(?:[Ll]oad|[Ii]nvoke|[Ff]ollow|[Cc]all)(?: the)? \\*{0,2}\`/?${NAME}\`\\*{0,2} skill\\b`,
    `\\b[Ss]kill\\((?:\\{? ?(?:name|skill)[:=] ?)?["']?${NAME}["']?[ ,)}]`,
    `\\b[Rr]ead and follow (?:the )?\`${NAME}\`[^.\\n]{0,80} skill\\b`,
    `\\bSkill\`? tool with (?:the )?(?:skill )?(?:name )?["'\`]${NAME}["'\`]`,
    // A name of several words, with no ending, is hardly anything else.
    '\\b[Ll]oad `([a-z]{1,30}(?:-[a-z\\d]{1,30}){1,6})`(?= before\\b| first\\b|[.,]?$)',
    // Codex's spelling.
    '\\b(?:[Uu]se|and) `?\\$([a-z]{1,30}(?:-[a-z\\d]{1,30}){1,6})(?![\\w-])',
  ].map((source) => new RegExp(source, 'g')))();

export function skillsLoaded(text: string): string[] {
  if (!['kill', '$', 'oad `'].some((sign) => text.includes(sign))) return [];
  const ordered = text
    .split('\n')
    .filter((line) => /[Ss]kill|\$[a-z]|oad `/.test(line) && !isOptional(line))
    .flatMap((line) => ORDERS.flatMap((order) => namesAt(line, order)));
  // A skill that it names, and from whose folder it takes a file.
  const folders = new Set(namesAt(text, /\bskills\/([a-z\d-]{1,60})\/(?!SKILL)[\w/-]{1,100}\.\w/g));
  const opened = folders.size > 0 ? namesAt(text, /`([a-z\d-]{1,60})` skill\b/g) : [];
  return [...new Set([...ordered, ...opened.filter((name) => folders.has(name))])].filter(
    (name) => !/^((my|your|other)-|(skill|name|skill-name)s?$)/.test(name),
  );
}

/** One of a plugin, as in `subagent_type: "tides:pilot"`. Any other may be built in. */
const OF_PLUGIN = /\bsubagent_type\b[`"'*]{0,2} ?[=:] ?[`"']{1,2}[\w-]{1,60}:([a-z][a-z\d-]{1,60})["'`]/g;

const BY_NAME =
  /\b(?:[Ii]nvoke|[Dd]elegate to|[Hh]and (?:off|over) to) (?:the )?(?:\*\*|`)@?([a-z][a-z\d-]{1,60})(?:\*\*|`) (?:sub-?)?agent\b/g;

const BUILT_IN = /^(general(-purpose)?|explore|plan|build|main|((my|your|other)-.*)|(agent-)?name)$/;

export function agentsCalled(text: string): string[] {
  if (!text.includes('agent')) return [];
  const lines = text.split('\n').filter((line) => line.includes('agent') && !isOptional(line));
  const names = lines.flatMap((line) => [...namesAt(line, OF_PLUGIN), ...namesAt(line, BY_NAME)]);
  return [...new Set(names)].filter((name) => !BUILT_IN.test(name));
}
