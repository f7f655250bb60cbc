"""The scenes that every game has. A game replaces one by declaring a screen of the same name."""
