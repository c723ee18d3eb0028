// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import { isLexiconDateTime } from '../../validators/checks/date-time.ts';
import { isKeyed } from '../../validators/checks/json.ts';
import { fitsBytes } from '../../validators/checks/length.ts';
import { isLexiconUri } from '../../validators/checks/uri.ts';

function isStringList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 50)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' && fitsBytes(item, 200))) return false;
  }
  return true;
}

function isBrain(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'did':
        if (!(typeof field === 'string')) return false;
        found++;
        break;
      case 'name':
        if (!(typeof field === 'string' && fitsBytes(field, 200))) return false;
        found++;
        break;
      case 'role':
        if (!(typeof field === 'string' && fitsBytes(field, 500))) return false;
        found++;
        break;
      case 'values':
        if (!isStringList(field)) return false;
        found++;
        break;
      case 'purpose':
        if (!(typeof field === 'string' && fitsBytes(field, 2000))) return false;
        found++;
        break;
    }
  }
  return found === 5;
}

function isAnchor(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'did':
        if (!(typeof field === 'string')) return false;
        found++;
        break;
      case 'kind':
        if (!(typeof field === 'string' && fitsBytes(field, 200))) return false;
        found++;
        break;
      case 'name':
        if (!(typeof field === 'string' && fitsBytes(field, 200))) return false;
        found++;
        break;
      case 'category':
        if (!(typeof field === 'string')) return false;
        found++;
        break;
    }
  }
  return found === 4;
}

function isStringList2(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 50)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string')) return false;
  }
  return true;
}

function isStringList3(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 20)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string')) return false;
  }
  return true;
}

function isBrainSkill(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'id':
        if (!(typeof field === 'string' && fitsBytes(field, 200))) return false;
        found++;
        break;
      case 'name':
        if (!(typeof field === 'string' && fitsBytes(field, 200))) return false;
        found++;
        break;
      case 'tags':
        if (!isStringList2(field) && field !== undefined) return false;
        break;
      case 'examples':
        if (!isStringList3(field) && field !== undefined) return false;
        break;
      case 'description':
        if (!(typeof field === 'string' && fitsBytes(field, 2000))) return false;
        found++;
        break;
    }
  }
  return found === 3;
}

function isBrainSkillList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 100)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!isBrainSkill(item)) return false;
  }
  return true;
}

export function isBrainCard(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case '$type':
        if (!(field === 'ai.rizom.brain.card') && field !== undefined) return false;
        break;
      case 'brain':
        if (!isBrain(field)) return false;
        found++;
        break;
      case 'model':
        if (!(typeof field === 'string')) return false;
        found++;
        break;
      case 'anchor':
        if (!isAnchor(field)) return false;
        found++;
        break;
      case 'skills':
        if (!isBrainSkillList(field)) return false;
        found++;
        break;
      case 'siteUrl':
        if (!(typeof field === 'string' && isLexiconUri(field))) return false;
        found++;
        break;
      case 'version':
        if (!(typeof field === 'string')) return false;
        found++;
        break;
      case 'createdAt':
        if (!(typeof field === 'string' && isLexiconDateTime(field))) return false;
        found++;
        break;
      case 'updatedAt':
        if (!(typeof field === 'string' && isLexiconDateTime(field)) && field !== undefined) return false;
        break;
    }
  }
  return found === 7;
}
