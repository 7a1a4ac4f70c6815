// Turns away a browser that can't draw the game. It has a script to itself, in the oldest syntax,
// because such a browser may not even parse the others.
//
// Container queries came with iOS 16 and Chrome 105, and are the newest thing that the game needs.
if (!(window.CSS && CSS.supports("container-type", "size"))) {
  document.documentElement.setAttribute("data-too-old", "");
}
