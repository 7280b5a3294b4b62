// The command handles signals itself, and Ink must not draw another frame on the way out.
export const onExit = () => () => {};

export default onExit;
