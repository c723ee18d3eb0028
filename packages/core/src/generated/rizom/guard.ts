// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import { isLexiconDateTime } from '../../validators/checks/date-time.ts';
import { isKeyed } from '../../validators/checks/json.ts';
import { fitsBytes } from '../../validators/checks/length.ts';
import { isLexiconUri } from '../../validators/checks/uri.ts';

function isStringList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 50)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' && (item.length <= 66 || fitsBytes(item, 200)))) return false;
  }
  return true;
}

export function isBrain(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const didField = value.did;
  if (!(typeof didField === 'string')) return false;
  const nameField = value.name;
  if (!(typeof nameField === 'string' && (nameField.length <= 66 || fitsBytes(nameField, 200)))) return false;
  const roleField = value.role;
  if (!(typeof roleField === 'string' && (roleField.length <= 166 || fitsBytes(roleField, 500))))
    return false;
  const valuesField = value.values;
  if (!isStringList(valuesField)) return false;
  const purposeField = value.purpose;
  if (!(typeof purposeField === 'string' && (purposeField.length <= 666 || fitsBytes(purposeField, 2000))))
    return false;
  return true;
}

export function isAnchor(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const didField = value.did;
  if (!(typeof didField === 'string')) return false;
  const kindField = value.kind;
  if (!(typeof kindField === 'string' && (kindField.length <= 66 || fitsBytes(kindField, 200)))) return false;
  const nameField = value.name;
  if (!(typeof nameField === 'string' && (nameField.length <= 66 || fitsBytes(nameField, 200)))) return false;
  const categoryField = value.category;
  if (!(typeof categoryField === 'string')) return false;
  return true;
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

export function isBrainSkill(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const idField = value.id;
  if (!(typeof idField === 'string' && (idField.length <= 66 || fitsBytes(idField, 200)))) return false;
  const nameField = value.name;
  if (!(typeof nameField === 'string' && (nameField.length <= 66 || fitsBytes(nameField, 200)))) return false;
  const tagsField = value.tags;
  if (tagsField !== undefined && !isStringList2(tagsField)) return false;
  const examplesField = value.examples;
  if (examplesField !== undefined && !isStringList3(examplesField)) return false;
  const descriptionField = value.description;
  if (
    !(
      typeof descriptionField === 'string' &&
      (descriptionField.length <= 666 || fitsBytes(descriptionField, 2000))
    )
  )
    return false;
  return true;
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
  const $typeField = value.$type;
  if ($typeField !== undefined && !($typeField === 'ai.rizom.brain.card')) return false;
  const brainField = value.brain;
  if (!isBrain(brainField)) return false;
  const modelField = value.model;
  if (!(typeof modelField === 'string')) return false;
  const anchorField = value.anchor;
  if (!isAnchor(anchorField)) return false;
  const skillsField = value.skills;
  if (!isBrainSkillList(skillsField)) return false;
  const siteUrlField = value.siteUrl;
  if (!(typeof siteUrlField === 'string' && isLexiconUri(siteUrlField))) return false;
  const versionField = value.version;
  if (!(typeof versionField === 'string')) return false;
  const createdAtField = value.createdAt;
  if (!(typeof createdAtField === 'string' && isLexiconDateTime(createdAtField))) return false;
  const updatedAtField = value.updatedAt;
  if (
    updatedAtField !== undefined &&
    !(typeof updatedAtField === 'string' && isLexiconDateTime(updatedAtField))
  )
    return false;
  return true;
}
