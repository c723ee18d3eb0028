import { fitsBytes } from './length.ts';

// Each repeat is over one character class, which needs no backtracking stack however long the text is.
// So `%` passes here as a plain character, and BAD_ESCAPE checks what follows it.
// A busy process stops optimising patterns, so the IP address, which has at most 45 characters, and USUAL are bounded.
const RFC_3986 =
  /^[a-z][a-z\d+.-]*:(?:\/\/(?:[\w.~!$&'()*+,;=:%-]*@)?(?:\[([\w.~!$&'()*+,;=:-]{1,99})\]|[\w.~!$&'()*+,;=%-]*)(?::\d*)?(?![^/?#])|(?!\/\/))[\w.~!$&'()*+,;=:@/?%-]*(?:#[\w.~!$&'()*+,;=:@/?%-]*)?$/i;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
/** What nearly every URI is: a web address with no user, port, escape or fragment. */
const USUAL = /^https?:\/\/[\w.-]+(?:\/[\w.~/?&=-]*)?$/;

/** JSON Schema's `uri`: RFC 3986, so with a scheme, and with spaces and non-ASCII text escaped. */
export function isUri(text: string): boolean {
  if (text.length < 999 && USUAL.test(text)) return true;
  const match = RFC_3986.exec(text);
  if (!match || BAD_ESCAPE.test(text)) return false;
  const address = match[1];
  // The URL Standard's IPv6 addresses are RFC 3986's, which also has `v1.…` for future versions.
  return !address || /^v[\da-f]+\../i.test(address) || URL.canParse(`https://[${address}]`);
}

const LEXICON_URI = /^[A-Za-z][A-Za-z\d+.-]*:[^\s\p{Cc}]+$/u;
const LEXICON_URI_BYTES = 8192;

/**
 * Lexicon's `uri`: an RFC 3986 scheme and a remainder without white space, in at most 8 KB.
 * The remainder cannot be held to RFC 3986, which `at://did:plc:…` breaks.
 */
export function isLexiconUri(text: string): boolean {
  return fitsBytes(text, LEXICON_URI_BYTES) && LEXICON_URI.test(text);
}
