// Loaded into a site whose pages all get the same nonce. Chromium keeps a compiled script under its
// tag's nonce, so with a new one it would compile React and the site again for every page.
const { btoa } = globalThis;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

globalThis.btoa = (text) => btoa(UUID.test(text) ? "the same for every page" : text);
