// Enter would press the form's first button, such as Try it. Here it means the one that follows.

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || field.name !== "passphrase") return;
  event.preventDefault();
  const controls = [...field.form.elements];
  const later = controls.slice(controls.indexOf(field));
  later.find((each) => each.matches("button")).click();
});
