"""Moves any control of any lab, in the page. The benchmark and the tests share it."""

# `move` changes a control to the value at a `share` of its range, or else to the next one, and
# resolves when the lab has answered. Buttons that set controls count as one control.
MOVES = """(lab) => {
  const BUTTONS = "buttons";
  const all = (selector) => [...lab.querySelectorAll(selector)];
  const fields = () => all("input[name]:not([hidden], [type=file]), select[name]");
  const named = (name) => fields().filter((field) => field.name === name);
  const first = new Map(fields().map((field) => [field.name, field.value]));
  const answer = () => new Promise((done) => lab.addEventListener("frame", done, { once: true }));
  const send = (field) => {
    const answered = answer();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return answered;
  };
  const pick = (items, share, isPresent) => {
    const at = Math.floor(share * items.length);
    return items[isPresent(items[at]) ? (at + 1) % items.length : at];
  };

  function press(share) {
    const buttons = all("button[data-set]:enabled");
    const at = Math.floor(share * buttons.length);
    const answered = answer();
    let changed = false;
    lab.addEventListener("input", () => (changed = true), { once: true });
    [...buttons.slice(at), ...buttons].some((button) => (button.click(), changed));
    return changed && answered;
  }

  function move(name, share) {
    if (name === BUTTONS) return press(share);
    let [field] = named(name);
    if (!field) return false;
    const { type, value, min, max } = field;
    if (type === "radio") {
      field = pick(named(name), share, (radio) => radio.checked);
      field.checked = true;
    } else if (type === "checkbox") {
      field.checked = !field.checked;
    } else if (type === "select-one") {
      field.value = pick([...field.options], share, (option) => option.selected).value;
    } else if (type === "text") {
      field.value = share.toFixed(3);
    } else {
      const wanted = Number(min) + share * (Number(max || 20) - Number(min));
      field.value = type === "range" ? wanted : Math.ceil(wanted);
      if (field.value === value) field[value === max ? "stepDown" : "stepUp"]();
    }
    return send(field);
  }

  return {
    move,
    controls: () => [
      ...new Set(fields().map((field) => field.name)),
      ...(all("button[data-set]").length ? [BUTTONS] : []),
    ],
    /** Another choice in a list may take other controls away. */
    restore(name) {
      const [field] = named(name);
      if (field?.type !== "select-one") return false;
      field.value = first.get(name);
      return send(field);
    },
  };
}"""
# The view and a fresh rendering of `html`, if they differ in more than the page's own additions.
DIFFERENCE = """(lab, html) => {
  const shown = lab.querySelector(".lab-view").cloneNode(true);
  const fresh = Object.assign(shown.cloneNode(), { innerHTML: html });
  for (const link of shown.querySelectorAll("a[data-lesson]")) link.removeAttribute("href");
  for (const foldOut of shown.querySelectorAll("details")) foldOut.open = false;
  shown.normalize(); // an emptied textarea keeps an empty text node
  return shown.isEqualNode(fresh) ? [] : [`${shown.innerHTML} is not ${fresh.innerHTML}`];
}"""
