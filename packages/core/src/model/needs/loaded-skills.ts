// The skills that a text tells its model to load. One that it only mentions, or can do without, does not count.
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
  // Most texts have no "skill" or "load", with either first letter, and this search is the quickest.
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
