// Search in the browser. The index is a script, and not JSON, since a page on disk may not fetch a file.
const SHOWN = 100;
const input = document.querySelector("#q");
const status = document.querySelector("#status");
const results = document.querySelector("#results");

// "5.206" and "5206" are one number.
const plain = (text) =>
  " " +
  text
    .normalize("NFD")
    .replace(/\p{M}|(?<=\d)\.(?=\d{3}\b)/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");
const entries = SEARCH_INDEX.map(([path, title, about, more]) => ({
  path,
  title,
  about,
  words: plain(`${title} ${about} ${more}`),
}));

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function row({ path, title, about }) {
  const link = element("a", { href: path, className: "title" }, title);
  return element("li", {}, element("div", {}, link, element("p", { className: "labels" }, about)));
}

function search() {
  const wanted = plain(input.value).split(" ").filter(Boolean);
  const found = wanted.length ? entries.filter(({ words }) => wanted.every((word) => words.includes(` ${word}`))) : [];
  const { none, one, many, first } = status.dataset;
  const count = [none, one][found.length] ?? (found.length > SHOWN ? first : many);
  status.textContent = wanted.length ? count.replace("{}", found.length).replace("{}", SHOWN) : "";
  results.replaceChildren(...found.slice(0, SHOWN).map(row));
}

input.value = new URLSearchParams(location.search).get("q") ?? "";
input.form.hidden = false;
input.addEventListener("input", search);
// So that "back" returns to the results.
input.addEventListener("blur", () => history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`));
search();
