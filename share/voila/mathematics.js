// Voilà runs a megabyte of MathJax over every page, so one with no formula is given a MathJax that
// does nothing. The comment at its end swallows the query that Voilà adds.
document.body.dataset.fullMathjaxUrl =
  "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//";

// "null" has Voilà use its own copy, not a CDN's.
window.dominatusMathematics = () =>
  Object.assign(document.body.dataset, { fullMathjaxUrl: "null", mathjaxConfig: "null" });
