// Only ink-select-input's own pointer uses these, and our menus draw theirs.
export default {};
