/** ISO Strict files have the same elements under other addresses. */
function standard(family: string, name: string, prefix: string): Record<string, string> {
  return {
    [`http://schemas.openxmlformats.org/${family}/2006/${name}`]: prefix,
    [`http://purl.oclc.org/ooxml/${family}/${name}`]: prefix,
  }
}

const microsoft = 'http://schemas.microsoft.com/office'

export const prefixes: Readonly<Record<string, string>> = {
  ...standard('wordprocessingml', 'main', 'w'),
  ...standard('presentationml', 'main', 'p'),
  ...standard('spreadsheetml', 'main', 'x'),
  ...standard('drawingml', 'main', 'a'),
  ...standard('drawingml', 'chart', 'c'),
  ...standard('officeDocument', 'relationships', 'r'),
  ...standard('officeDocument', 'math', 'm'),
  'http://schemas.openxmlformats.org/package/2006/relationships': 'rel',
  'http://schemas.openxmlformats.org/markup-compatibility/2006': 'mc',
  'urn:schemas-microsoft-com:vml': 'v',
  [`${microsoft}/word/2010/wordml`]: 'w14',
  [`${microsoft}/drawing/2008/diagram`]: 'dsp',
  [`${microsoft}/drawing/2014/chartex`]: 'cx',
  [`${microsoft}/excel/2006/main`]: 'xm',
  [`${microsoft}/spreadsheetml/2009/9/main`]: 'x14',
  [`${microsoft}/spreadsheetml/2018/threadedcomments`]: 'thread',
}
