// The sheet maker's form, which is the one home of its choices. The module says what they mean.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** These mean something else on another kind of sheet, so each kind has its own. */
const KEYS_OF_ONE_KIND = ["title", "instructions", "count", "per_page", "positions", "set", "part"];

const TICKABLE = "[type=radio], [type=checkbox]";

class MakerForm {
  /** @param {HTMLFormElement} root */
  constructor(root) {
    this.root = root;
    this.questions = part(root, ".questions");
    /** @type {Map<string, string>} What was chosen for the kinds that have been left, by kind and key. */
    this.setAside = new Map();
    this.previousKind = this.kind;
    // On a phone, a part that has just been unfolded may be behind the download.
    for (const fold of this.root.querySelectorAll("details")) {
      fold.firstElementChild?.addEventListener("click", () =>
        requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" })),
      );
    }
  }

  /** @returns {Control[]} In order, less the radio buttons that are not chosen. Hidden ones keep their values. */
  get controls() {
    return controlsIn(this.root).filter((control) => !control.matches("[type=radio]:not(:checked)"));
  }

  /** @returns {string} The kind of sheet that is chosen. */
  get kind() {
    return part(this.root, "[name=kind]:checked", HTMLInputElement).value;
  }

  /** @returns {string} The choices, as the module takes them. */
  get choices() {
    return JSON.stringify(this.controls.map((control) => ({ key: control.name, value: chosenValue(control) })));
  }

  /** @returns {string} The choices, as the fragment of a URL. */
  get address() {
    const others = this.controls.filter((control) => control.name !== "kind");
    // Fields are matched to controls in order. So a blank `ask` is kept if the rest of its question is not blank,
    // and so is one player's name if the other's is given.
    const isNeeded = (/** @type {Control} */ control) => {
      const question = control.name === "ask" && control.closest(".question");
      const namesakes = others.filter((other) => other.name === control.name && !other.closest(".question"));
      return [control, ...(question ? controlsIn(question) : namesakes)].some(isChanged);
    };
    const fields = others.filter(isNeeded).map((control) => [control.name, chosenValue(control)]);
    return `#${new URLSearchParams([...fields, ["kind", this.kind]])}`;
  }

  /**
   * Sets aside what was chosen for the previous kind alone, and brings back the present kind's.
   * @returns {void}
   */
  changeKind() {
    for (const control of this.controls.filter(({ name }) => KEYS_OF_ONE_KIND.includes(name))) {
      this.setAside.set(`${this.previousKind} ${control.name}`, chosenValue(control));
      control.value = this.setAside.get(`${this.kind} ${control.name}`) ?? "";
      if (control instanceof HTMLSelectElement && !control.value) control.selectedIndex = 0;
    }
    this.previousKind = this.kind;
    showOnly(this.root, "data-kind", [this.kind]);
  }

  /** @returns {HTMLElement} */
  addQuestion() {
    const question = copyOfTemplate("maker-question");
    this.questions.append(question);
    this.describeFields();
    return question;
  }

  /**
   * Puts the form back as it was at first, and then makes these choices.
   * @param {[string, string][]} choices
   * @returns {string[]} What could not be used.
   */
  fill(choices) {
    for (const box of this.root.querySelectorAll("textarea")) box.defaultValue = "";
    this.root.reset();
    this.questions.replaceChildren();
    let unfilled = controlsIn(this.root);
    for (const list of unfilled) if (list.type === "hidden") list.value = "";
    const unused = [];
    for (const [name, value] of choices) {
      if (name === "ask") unfilled = [...controlsIn(this.addQuestion()), ...unfilled];
      const control = unfilled.find((each) => each.name === name && canTake(each, value));
      if (control) Object.assign(control, control.matches(TICKABLE) ? { checked: true } : { value });
      else unused.push(`${name}=${value}`);
      unfilled = unfilled.filter((each) => each !== control);
    }
    if (!this.questions.firstChild) this.addQuestion();
    this.previousKind = this.kind;
    showOnly(this.root, "data-kind", [this.kind]);
    return unused;
  }

  /**
   * Shows what the module has said about the present choices.
   * @param {Review} review
   * @returns {void}
   */
  show({ offered, objections, chosenBoards, made }) {
    const { controls } = this;
    const remarks = made?.cautions ?? objections;
    for (const field of this.root.querySelectorAll(".field")) {
      const [control] = controlsIn(field);
      field.toggleAttribute("hidden", !offered.includes(control.name));
      showRemark(field, remarks.find((each) => field.contains(controls[each.control]))?.words, !made);
      if (made && control.name in made.defaults) showDefault(control, made.defaults[control.name]);
    }
    showOnly(this.root, "data-with", offered);
    for (const boards of this.root.querySelectorAll(".boards")) showChosenBoards(boards, chosenBoards);
  }

  /** @returns {void} */
  focusOnRemark() {
    const field = this.root.querySelector(".objection strong")?.closest(".field");
    if (!field) return;
    field.closest("details")?.setAttribute("open", "");
    visibleControl(field).focus({ preventScroll: true });
    field.scrollIntoView({ block: "center" });
  }

  /**
   * Has a screen reader say each control's hint and objection with it.
   * @returns {void}
   */
  describeFields() {
    for (const [number, field] of this.root.querySelectorAll(".field").entries()) {
      const notes = [...field.querySelectorAll(".hint, .objection")];
      notes.forEach((note, index) => (note.id = `maker-note-${number}-${index}`));
      visibleControl(field).setAttribute("aria-describedby", notes.map((note) => note.id).join(" "));
    }
  }
}

/**
 * @param {Element} within
 * @returns {Control[]}
 */
function controlsIn(within) {
  return /** @type {Control[]} */ ([...within.querySelectorAll("[name]")]);
}

/**
 * @param {Control} control
 * @returns {string} Blank for a tick box that is not ticked, and for the sheet's own instructions.
 */
function chosenValue(control) {
  const isAsGiven = control instanceof HTMLTextAreaElement && control.value === control.defaultValue;
  return isAsGiven || control.matches("[type=checkbox]:not(:checked)") ? "" : control.value;
}

/**
 * Instructions start from the sheet's own words, to be added to. Other defaults are only shown.
 * @param {Control} control
 * @param {string} text
 * @returns {void}
 */
function showDefault(control, text) {
  control.setAttribute("placeholder", text);
  if (!(control instanceof HTMLTextAreaElement)) return;
  const isBeingRetyped = control.value === "" && control.matches(":focus");
  if (chosenValue(control) === "" && !isBeingRetyped) control.value = control.defaultValue = text;
}

/**
 * Of the elements that have an attribute, shows only those with one of these values.
 * @param {Element} within
 * @param {string} attribute
 * @param {string[]} values
 * @returns {void}
 */
function showOnly(within, attribute, values) {
  for (const each of within.querySelectorAll(`[${attribute}]`)) {
    each.toggleAttribute("hidden", !values.includes(each.getAttribute(attribute) ?? ""));
  }
}

/**
 * @param {Element} field
 * @returns {HTMLElement} For a list of boards, the button that picks them.
 */
function visibleControl(field) {
  return part(field, "[name]:not([type=hidden]), button");
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function copyOfTemplate(id) {
  const { content } = part(document.body, `#${id}`, HTMLTemplateElement);
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

/**
 * @param {Element} field
 * @param {Phrase | undefined} words
 * @param {boolean} isObjection Or else it is only a caution.
 * @returns {void}
 */
function showRemark(field, words, isObjection) {
  const className = isObjection ? "refusal" : "caution";
  write(part(field, ".objection"), words ? [make("strong", { className }, phraseSpan(words))] : []);
  const isInvalid = words !== undefined && isObjection;
  field.querySelector("[type=text], select, textarea")?.setAttribute("aria-invalid", String(isInvalid));
  if (isInvalid) field.closest("details")?.setAttribute("open", "");
}

// The picker chooses positions by sight. A hidden control lists their names, in the order in which they were picked.

/**
 * @param {Element} boards A field of boards.
 * @returns {string[]}
 */
function pickedNames(boards) {
  return controlsIn(boards)[0].value.match(/[^\s,]+/g) ?? [];
}

/**
 * Adds a board to a field, or takes it out if it is there.
 * @param {Element} boards
 * @param {string} name
 * @returns {void}
 */
function togglePicked(boards, name) {
  const names = pickedNames(boards);
  const [list] = controlsIn(boards);
  list.value = (names.includes(name) ? names.filter((each) => each !== name) : [...names, name]).join(" ");
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {BoardChoice} board
 * @returns {HTMLButtonElement}
 */
function boardButton({ svg, mover, turn }) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return make("button", { type: "button" }, picture, make("span", { className: `turn ${mover}` }, phraseSpan(turn)));
}

/**
 * Shows each board of a field, as a button that takes it out.
 * @param {Element} boards
 * @param {BoardChoice[]} pictures
 * @returns {void}
 */
function showChosenBoards(boards, pictures) {
  const items = pickedNames(boards).map((name) => {
    const picture = pictures.find((each) => each.name === name);
    const button = picture ? boardButton(picture) : make("button", { type: "button" }, name);
    button.append(copyOfTemplate("maker-take-out"));
    button.addEventListener("click", () => {
      visibleControl(boards).focus();
      togglePicked(boards, name);
    });
    return make("li", {}, button);
  });
  const gallery = part(boards, ".gallery");
  const fresh = make("ul", { className: gallery.className }, ...items);
  // Buttons that stay the same keep the focus.
  if (!fresh.isEqualNode(gallery)) gallery.replaceWith(fresh);
}

/**
 * @param {Element} boards The field to pick for.
 * @param {BoardChoice[]} offered
 * @returns {void}
 */
function fillPicker(boards, offered) {
  const items = offered.map((board) => {
    const button = boardButton(board);
    const mark = () => button.setAttribute("aria-pressed", String(pickedNames(boards).includes(board.name)));
    button.addEventListener("click", () => {
      togglePicked(boards, board.name);
      mark();
    });
    mark();
    return make("li", {}, button);
  });
  part(document.body, ".picker .gallery").replaceChildren(...items);
}

// The maker's choices as the fragment of a URL. Teachers keep these, so the format must stay readable:
//   #level=easy&versions=28&ask=Why%3F&answer=Because&kind=puzzles
// Each name is that of a control, and each `ask` begins a question. `kind` is always there and is
// last, so that a link that has been cut short can be told from a whole one.

/** A mail program encodes the `=` too. Once the first is plain, any escapes left are of what a teacher typed. */
const FIRST_KEY_IN_CLEAR = /^[^%]*=/;

/**
 * @param {Control} control
 * @returns {boolean} Whether it differs from its default.
 */
function isChanged(control) {
  return control instanceof HTMLSelectElement ? control.selectedIndex > 0 : chosenValue(control) !== "";
}

/** @returns {[string, string][] | undefined} The page's choices, unless its fragment is an anchor. */
function choicesInAddress() {
  const address = decodedFragment(FIRST_KEY_IN_CLEAR);
  if (!address.includes("=")) return undefined;
  // `kind` is last, so it gets any full stop or bracket that followed the link.
  return fieldsIn(address).map(([name, value]) => [name, name === "kind" ? value.replace(/\W+$/, "") : value]);
}

/**
 * @param {Control} control
 * @param {string} value
 * @returns {boolean}
 */
function canTake(control, value) {
  if (control instanceof HTMLSelectElement) return [...control.options].some((option) => option.value === value);
  return !control.matches(TICKABLE) || control.value === value;
}
