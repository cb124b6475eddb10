import { join } from 'node:path'
import { defaultSearch, type Head } from '../engine/request.ts'
import { readNote } from '../models/model-store.ts'
import { contains, type Range } from '../text/range.ts'
import { writeWhole } from '../write-whole.ts'
import type { TextModel } from './text-model.ts'
import { wordLinks } from './word-links.ts'

/** Phrases with the same number translate each other. Most change places on the way. */
const PROBES = [
  [
    '1[Anna] 2[bought] a 3[red] 4[car] in 5[2019].',
    '1[Anna] đã 2[mua] một chiếc 4[xe] 3[đỏ] vào năm 5[2019].',
  ],
  [
    '1[My] 2[new] 3[teacher] 4[lives] in 5[London].',
    '3[Giáo viên] 2[mới] của 1[tôi] 4[sống] ở 5[London].',
  ],
  [
    'The 1[annual] 2[financial] 3[report] has 4[48] 5[pages].',
    '3[Báo cáo] 2[tài chính] 1[hàng năm] có 4[48] 5[trang].',
  ],
  [
    '1[Please] 2[send] 3[this] 4[letter] to 5[David].',
    '1[Vui lòng] 2[gửi] 4[lá thư] 3[này] cho 5[David].',
  ],
  [
    '1[Clean] 2[water] is a 3[big] 4[problem] for 5[poor] 6[countries].',
    '2[Nước] 1[sạch] là một 4[vấn đề] 3[lớn] đối với các 6[quốc gia] 5[nghèo].',
  ],
  [
    '1[We] 2[opened] the 3[kitchen] 4[door] 5[yesterday].',
    '5[Hôm qua] 1[chúng tôi] đã 2[mở] 4[cửa] 3[bếp].',
  ],
  [
    '1[Google] 2[changed] its 3[security] 4[policy].',
    '1[Google] đã 2[thay đổi] 4[chính sách] 3[bảo mật] của mình.',
  ],
  [
    'The 1[old] 2[man] 3[reads] 4[history] 5[books] at 6[night].',
    '2[Người đàn ông] 1[già] 3[đọc] 5[sách] 4[lịch sử] vào 6[ban đêm].',
  ],
] as const

const MOST_HEADS = 4
/** Heads are averaged, so only those nearly as good as the best are worth having. */
const NEARLY = 0.92

function parse(marked: string): { text: string; phrases: Map<string, Range> } {
  const phrases = new Map<string, Range>()
  const text = marked.replace(/(\d)\[(.*?)\]/g, (_, id: string, phrase: string, at: number) => {
    const start = at - 3 * phrases.size
    phrases.set(id, { start, end: start + phrase.length })
    return phrase
  })
  return { text, phrases }
}

async function chooseHeads(model: TextModel): Promise<Head[]> {
  const { decoderLayers, heads: perLayer } = model.converted.architecture
  const heads = Array.from({ length: decoderLayers * perLayer }, (_, i) =>
    ([0, 1] as const).map((lag) => ({ layer: Math.floor(i / perLayer), head: i % perLayer, lag })),
  ).flat()
  const probes = PROBES.map(([source, target]) => ({
    source: parse(source),
    target: parse(target),
  }))
  const sources = probes.map(({ source }) => source.text)
  const tokens = await model.tokenizer.encode(sources)
  const outputs = await model.score(
    sources,
    probes.map(({ target }) => target.text),
    { ...defaultSearch, heads },
  )

  const merit = (head: number): number =>
    probes.reduce((sum, { source, target }, i) => {
      const aligned = {
        source: source.text,
        tokens: tokens[i]!,
        target: target.text,
        output: outputs[i]!,
      }
      const right = wordLinks(model, aligned, heads.length, head).filter((link) =>
        [...target.phrases].some(
          ([id, phrase]) =>
            contains(phrase, link.target) && contains(source.phrases.get(id)!, link.source),
        ),
      )
      return right.reduce((total, { weight }) => total + weight, sum)
    }, 0)
  const ranked = heads
    .map((head, i) => ({ head, merit: merit(i) }))
    .sort((a, b) => b.merit - a.merit)
  return ranked
    .filter(({ merit }) => merit >= NEARLY * ranked[0]!.merit)
    .slice(0, MOST_HEADS)
    .map(({ head }) => head)
}

/** The cross-attention heads that follow meaning best: found once, and kept beside the graphs. */
export async function alignmentHeads(model: TextModel): Promise<Head[]> {
  const path = join(model.converted.folder, 'alignment-heads.json')
  const noted = readNote(path) as Head[] | undefined
  if (noted) return noted
  const heads = await chooseHeads(model)
  // If the note cannot be kept, they are only found again.
  await Promise.allSettled([writeWhole(path, JSON.stringify(heads), { replace: true })])
  return heads
}
