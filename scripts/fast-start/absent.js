// Stands in for React's developer tools, which a built game never connects to.
export default {};
