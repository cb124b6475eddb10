import { child, children } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import type { Job } from '../../job.ts'
import type { Part } from '../../part.ts'

/**
 * What a content control holds: any content, one `plain` value such as a title or a choice, or
 * `data` that Word writes itself.
 */
export function controlKind(control: XmlElement): 'rich' | 'plain' | 'data' {
  const has = (pattern: RegExp): boolean => settings(control, pattern).length > 0
  if (has(/^w:showingPlcHdr$/)) return 'plain'
  if (has(/^w:(date|citation|equation)$|:checkbox$/)) return 'data'
  return has(/^w:(text|dropDownList|comboBox|dataBinding)$/) ? 'plain' : 'rich'
}

/**
 * Word fills a bound control from the document's properties on opening, which would bring the
 * English back. A prompt or a list's choice is not stored there, so those stay bound.
 */
export function unbind(part: Part, control: XmlElement, changed: (job: Job) => boolean): void {
  if (settings(control, /^w:(showingPlcHdr|dropDownList)$/).length > 0) return
  for (const binding of settings(control, /:dataBinding$/)) {
    part.patch(binding, (job) => (changed(job) ? '' : undefined))
  }
}

function settings(control: XmlElement, pattern: RegExp): XmlElement[] {
  return children(child(control, 'w:sdtPr')).filter(({ name }) => pattern.test(name))
}
