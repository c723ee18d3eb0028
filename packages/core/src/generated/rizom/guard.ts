// Generated from schemas/ai.rizom.brain.card.json by `npm run generate`. Do not edit.

import { isLexiconDateTime } from '../../validators/checks/date-time.ts';
import { isKeyed } from '../../validators/checks/json.ts';
import { fitsBytes } from '../../validators/checks/length.ts';
import { isLexiconUri } from '../../validators/checks/uri.ts';
import { expected, notAnObject, wrongBytes, wrongItemCount, wrongValue } from '../../validators/faults.ts';
import { below, type Place } from '../../validators/place.ts';

export function isStringList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 50 || wrongItemCount(at, value, 0, 50))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (
      !(
        (typeof item === 'string' && (item.length <= 66 || fitsBytes(item, 200))) ||
        wrongBytes(below(at, value, index), item, 0, 200)
      )
    )
      return false;
  }
  return true;
}

export function isBrain(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const didField = value.did;
  if (!(typeof didField === 'string' || expected(below(at, value, 'did'), didField, 'a string')))
    return false;
  const nameField = value.name;
  if (
    !(
      (typeof nameField === 'string' && (nameField.length <= 66 || fitsBytes(nameField, 200))) ||
      wrongBytes(below(at, value, 'name'), nameField, 0, 200)
    )
  )
    return false;
  const roleField = value.role;
  if (
    !(
      (typeof roleField === 'string' && (roleField.length <= 166 || fitsBytes(roleField, 500))) ||
      wrongBytes(below(at, value, 'role'), roleField, 0, 500)
    )
  )
    return false;
  const valuesField = value.values;
  if (!(isStringList(valuesField) || (at && isStringList(valuesField, below(at, value, 'values')))))
    return false;
  const purposeField = value.purpose;
  if (
    !(
      (typeof purposeField === 'string' && (purposeField.length <= 666 || fitsBytes(purposeField, 2000))) ||
      wrongBytes(below(at, value, 'purpose'), purposeField, 0, 2000)
    )
  )
    return false;
  return true;
}

export function isAnchor(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const didField = value.did;
  if (!(typeof didField === 'string' || expected(below(at, value, 'did'), didField, 'a string')))
    return false;
  const kindField = value.kind;
  if (
    !(
      (typeof kindField === 'string' && (kindField.length <= 66 || fitsBytes(kindField, 200))) ||
      wrongBytes(below(at, value, 'kind'), kindField, 0, 200)
    )
  )
    return false;
  const nameField = value.name;
  if (
    !(
      (typeof nameField === 'string' && (nameField.length <= 66 || fitsBytes(nameField, 200))) ||
      wrongBytes(below(at, value, 'name'), nameField, 0, 200)
    )
  )
    return false;
  const categoryField = value.category;
  if (
    !(typeof categoryField === 'string' || expected(below(at, value, 'category'), categoryField, 'a string'))
  )
    return false;
  return true;
}

export function isStringList2(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 50 || wrongItemCount(at, value, 0, 50))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' || expected(below(at, value, index), item, 'a string'))) return false;
  }
  return true;
}

export function isStringList3(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 20 || wrongItemCount(at, value, 0, 20))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' || expected(below(at, value, index), item, 'a string'))) return false;
  }
  return true;
}

export function isBrainSkill(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const idField = value.id;
  if (
    !(
      (typeof idField === 'string' && (idField.length <= 66 || fitsBytes(idField, 200))) ||
      wrongBytes(below(at, value, 'id'), idField, 0, 200)
    )
  )
    return false;
  const nameField = value.name;
  if (
    !(
      (typeof nameField === 'string' && (nameField.length <= 66 || fitsBytes(nameField, 200))) ||
      wrongBytes(below(at, value, 'name'), nameField, 0, 200)
    )
  )
    return false;
  const tagsField = value.tags;
  if (
    !(
      tagsField === undefined ||
      isStringList2(tagsField) ||
      (at && isStringList2(tagsField, below(at, value, 'tags')))
    )
  )
    return false;
  const examplesField = value.examples;
  if (
    !(
      examplesField === undefined ||
      isStringList3(examplesField) ||
      (at && isStringList3(examplesField, below(at, value, 'examples')))
    )
  )
    return false;
  const descriptionField = value.description;
  if (
    !(
      (typeof descriptionField === 'string' &&
        (descriptionField.length <= 666 || fitsBytes(descriptionField, 2000))) ||
      wrongBytes(below(at, value, 'description'), descriptionField, 0, 2000)
    )
  )
    return false;
  return true;
}

export function isBrainSkillList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 100 || wrongItemCount(at, value, 0, 100))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isBrainSkill(item) || (at && isBrainSkill(item, below(at, value, index))))) return false;
  }
  return true;
}

export function isString(value: unknown, at?: Place): boolean {
  return typeof value === 'string'
    ? isLexiconUri(value) ||
        expected(at, value, 'a URI such as https://example.com, without spaces, up to 8 KB', 'format')
    : expected(at, value, 'a string');
}

export function isString2(value: unknown, at?: Place): boolean {
  return typeof value === 'string'
    ? isLexiconDateTime(value) ||
        expected(at, value, 'a date and time such as 2026-01-31T09:30:00Z', 'format')
    : expected(at, value, 'a string');
}

export function isBrainCard(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const $typeField = value.$type;
  if (
    !(
      $typeField === undefined ||
      $typeField === 'ai.rizom.brain.card' ||
      wrongValue(below(at, value, '$type'), $typeField, ['ai.rizom.brain.card'])
    )
  )
    return false;
  const brainField = value.brain;
  if (!(isBrain(brainField) || (at && isBrain(brainField, below(at, value, 'brain'))))) return false;
  const modelField = value.model;
  if (!(typeof modelField === 'string' || expected(below(at, value, 'model'), modelField, 'a string')))
    return false;
  const anchorField = value.anchor;
  if (!(isAnchor(anchorField) || (at && isAnchor(anchorField, below(at, value, 'anchor'))))) return false;
  const skillsField = value.skills;
  if (!(isBrainSkillList(skillsField) || (at && isBrainSkillList(skillsField, below(at, value, 'skills')))))
    return false;
  const siteUrlField = value.siteUrl;
  if (!(isString(siteUrlField) || (at && isString(siteUrlField, below(at, value, 'siteUrl'))))) return false;
  const versionField = value.version;
  if (!(typeof versionField === 'string' || expected(below(at, value, 'version'), versionField, 'a string')))
    return false;
  const createdAtField = value.createdAt;
  if (!(isString2(createdAtField) || (at && isString2(createdAtField, below(at, value, 'createdAt')))))
    return false;
  const updatedAtField = value.updatedAt;
  if (
    !(
      updatedAtField === undefined ||
      isString2(updatedAtField) ||
      (at && isString2(updatedAtField, below(at, value, 'updatedAt')))
    )
  )
    return false;
  return true;
}
