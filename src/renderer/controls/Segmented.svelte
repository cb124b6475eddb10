<script lang="ts" generics="T">
  interface Props {
    label: string
    options: readonly (readonly [value: T, name: string])[]
    value: T
    onchange: (value: T) => void
  }

  const { label, options, value, onchange }: Props = $props()
  const group = $props.id()
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as [option, name] (option)}
    <label>
      <input
        type="radio"
        name={group}
        checked={option === value}
        onchange={() => onchange(option)}
      />
      {name}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    padding: 2px;
    border-radius: 9px;
    background: var(--hover);
  }

  label {
    position: relative;
    padding: 0 12px;
    border-radius: 7px;
    color: var(--muted);
    font-size: 13px;
    font-weight: 520;
    line-height: 28px;
    white-space: nowrap;
  }

  label:hover {
    color: var(--ink);
  }

  label:has(:checked) {
    background: var(--raised);
    box-shadow:
      0 0 0 1px var(--line),
      0 1px 2px rgb(0 0 0 / 10%);
    color: var(--ink);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      text-decoration: underline;
    }
  }
</style>
