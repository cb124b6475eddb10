import { limits } from '../../core/limits.ts'
import type { Flag } from '../../core/translate/translation.ts'
import type { Failure } from '../../preload/outcome.ts'
import type { Notice } from '../../preload/state.ts'

/** What went wrong, or may have, and what to do about it. */
export interface FailureWords {
  readonly flags: Readonly<Record<Flag, string>>
  readonly failures: Readonly<Record<Failure['code'], string>>
  readonly notices: Readonly<Record<Notice['code'], string>>
}

export const failuresEn: FailureWords = {
  flags: {
    'number-repaired': 'A number was lost or changed, and was put back. Check its place.',
    'span-repaired': 'A link, address or code was lost, and was put back. Check its place.',
    'too-short': 'Much shorter than the English. Something may be missing.',
    'too-long': 'Much longer than the English. Something may have been added.',
    repetition: 'Some words repeat where the English does not.',
    untranslated: 'Some of it may still be in English.',
    'ambiguous-date': 'The date can be read day first or month first. It was left as typed.',
    'date-changed': 'A month or a day of the week may be wrong or missing.',
    'low-confidence': 'The model was unsure of this sentence.',
    'doubtful-scan': 'The text was read from a picture, and some words may be misread.',
    'does-not-fit': 'The translation does not fit its place on the page.',
  },
  failures: {
    'missing-file': 'The file is not there any more.',
    unreadable: 'The file cannot be read. Close any program that has it open, and try again.',
    unsupported: 'Dịch does not translate this kind of file.',
    empty: 'The file is empty.',
    damaged: 'The file is damaged. Save or download it again.',
    encrypted: 'The file is encrypted. Save a copy without the protection, and translate that.',
    'password-needed': 'The file needs its password.',
    misnamed: 'The file is not of the kind that its name says. Correct its extension.',
    'old-format': 'The file is in an old Office format. Save it as .docx, .xlsx or .pptx.',
    'too-large': 'The file is too large. Split it into parts.',
    'no-text': 'No text was found to translate.',
    conflict: 'The file gives one term two translations. Keep one of each.',
    exists: 'There is already a translation of this file.',
    unwritable:
      'The file cannot be saved. Close any program that has it open, and check the folder’s permissions and free space.',
    'missing-model': 'The model was not found. Check its name, or choose another under Models.',
    'bad-model': 'The model cannot be used. Choose another under Models.',
    'unsupported-model': 'Dịch cannot run this kind of model.',
    'shipped-model': 'This model comes with Dịch. It cannot be added or removed.',
    'model-busy': 'This model is being installed or removed. Wait for that to end.',
    offline: 'The model hub cannot be reached. Check the network or proxy, and try again.',
    'not-on-hub': 'The hub has no model of that name.',
    'hub-refused': 'The hub refused. The name may be wrong, the model private, or the hub blocked.',
    'hub-busy': 'The hub is busy. Try again later; the download goes on where it stopped.',
    checksum: 'The download arrived damaged, and was discarded. Try again.',
    'disk-full': 'There is not enough free space. Make room, and try again.',
    device: 'The model cannot run on the chosen device. Settings says why, and offers others.',
    cancelled: 'The translation was cancelled.',
    crashed: 'The translator keeps stopping, perhaps for lack of memory. Close other programs.',
    bug: 'Something went wrong in Dịch. The details are in dich.log, in the data folder.',
    'empty-clipboard': 'There is nothing to translate. Copy some text or a picture first.',
    'too-long': `That is over ${limits.clipboardCharacters.toLocaleString('en')} characters. Save it as a file and translate it under Documents.`,
    'no-documents': 'There is no file there that Dịch can translate.',
  },
  notices: {
    'settings-damaged': 'The settings file was damaged, so the defaults apply. It was kept as:',
    'history-damaged': 'The history file was damaged, so a new one was begun. It was kept as:',
    'history-newer': 'The history is from a newer Dịch, and was left untouched. Update to use it:',
    'history-unavailable': 'The history cannot be read or written. Check the disk and this file:',
    'aids-damaged':
      'The file of the glossary and the memory was damaged, so a new one was begun. It was kept as:',
    'aids-newer':
      'The glossary and the memory are from a newer Dịch, and were left untouched. Update to use them:',
    'aids-unavailable':
      'The glossary and the memory cannot be read or written. Check the disk and this file:',
  },
}
