/* global document, addEventListener */

/**
 * The rating page's script. It goes into the page as source text, so it may use nothing from
 * outside itself. It is JavaScript so that the browser's types stay out of the rest of the core.
 */
export async function runRating(task, resultsOf) {
  // A file that opens its storage while it loads is now and then given, by Chromium, an empty one
  // that keeps nothing. Any answer from the browser shows that the moment for that has passed.
  await Promise.allSettled([navigator.storage?.estimate()])

  const { items } = task
  const key = `dich-rating-${task.id}`
  const element = (id) => document.getElementById(id)
  const form = element('form')
  const questions = [...form.querySelectorAll('[role=radiogroup]')]
  let state = { at: 0, answers: [], isRevealed: false }

  /** A browser may refuse storage to a file. Rating goes on, with a warning. */
  function withStorage(use) {
    try {
      use(localStorage)
    } catch {
      element('unsaved').hidden = false
    }
  }
  const load = () => withStorage((storage) => (state = JSON.parse(storage.getItem(key)) ?? state))

  function update(change) {
    state = { ...state, ...change }
    withStorage((storage) => storage.setItem(key, JSON.stringify(state)))
    show()
  }

  const isWhole = (answer) => Object.keys(answer ?? {}).length === questions.length
  const wholeAnswers = () => state.answers.map((answer) => (isWhole(answer) ? answer : undefined))

  function showItem() {
    const { original, candidates } = items[state.at]
    const answer = state.answers[state.at] ?? {}
    const rated = state.answers.filter(isWhole).length
    element('place').textContent = `Line ${state.at + 1} of ${items.length} · ${rated} rated`
    element('progress').value = rated / items.length
    element('original').textContent = original
    candidates.forEach(({ text }, side) => (element(`text${side}`).textContent = text))
    for (const input of form.querySelectorAll('input'))
      input.checked = answer[input.name] === input.value
    element('back').disabled = state.at === 0
    element('next').disabled = !isWhole(answer)
    element('next').textContent = state.at + 1 < items.length ? 'Next' : 'Finish'
    element('stop').disabled = rated === 0
  }

  function showResults() {
    const results = resultsOf(task, wholeAnswers())
    element('tallies').replaceChildren()
    for (const { name, rated, adequacy, fluency, won, tied, lost, p } of results.systems) {
      const row = element('tallies').insertRow()
      row.insertCell().textContent = name
      const means = [adequacy, fluency].map((mean) => (rated > 0 ? mean.toFixed(2) : '–'))
      const contest =
        task.systems.length > 1 ? [won, tied, lost, p < 0.001 ? '< 0.001' : p.toFixed(3)] : []
      for (const textContent of [rated, ...means, ...contest]) {
        Object.assign(row.insertCell(), { textContent, className: 'numeric' })
      }
    }
    const file = new Blob([JSON.stringify(results, null, 2)], { type: 'application/json' })
    element('export').href = URL.createObjectURL(file)
  }

  function show() {
    form.hidden = state.isRevealed
    element('results').hidden = !state.isRevealed
    if (state.isRevealed) showResults()
    else showItem()
  }

  const focusOn = (question) =>
    (
      question?.querySelector(':checked') ??
      question?.querySelector('input') ??
      element('next')
    ).focus()

  function goTo(at) {
    update({ at })
    focusOn(questions[0])
    element('place').scrollIntoView({ block: 'nearest' })
  }

  function askThen(question, change) {
    if (globalThis.confirm(question)) update(change)
  }
  const reveal = () =>
    askThen('Show who wrote what? The ratings cannot be changed after that.', { isRevealed: true })

  form.addEventListener('change', () => {
    const answers = [...state.answers]
    answers[state.at] = Object.fromEntries(new FormData(form))
    update({ answers })
  })
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    if (state.at + 1 < items.length) goTo(state.at + 1)
    else reveal()
  })
  // A key answers the question in focus, or else the first open one, and moves on.
  addEventListener('keydown', ({ key, target, ctrlKey, metaKey, altKey, repeat }) => {
    if (state.isRevealed || ctrlKey || metaKey || altKey || repeat) return
    const question =
      questions.find((other) => other.contains(target)) ??
      questions.find((other) => !other.querySelector(':checked'))
    const input = [...(question?.querySelectorAll('input') ?? [])].find(
      ({ dataset }) => dataset.key === key.toLowerCase(),
    )
    if (!input) return
    input.click()
    focusOn(questions[questions.indexOf(question) + 1])
  })
  element('back').addEventListener('click', () => goTo(state.at - 1))
  element('stop').addEventListener('click', reveal)
  element('restart').addEventListener('click', () =>
    askThen('Erase these ratings and start again?', { at: 0, answers: [], isRevealed: false }),
  )
  // The same page, open in a second tab, must not write an older state over a newer.
  addEventListener('storage', () => {
    load()
    show()
  })

  load()
  show()
}
