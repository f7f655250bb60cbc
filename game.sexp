;;; The bundled demo. docs/reference/game.md lists every option.

(defgame
  :title "The Hollow Bell"
  :id hollow-bell
  :hero wanderer
  :start village
  :scripts ("demo/rules.py")
  :art-tile-width 128
  :icon "ui/app-icon.png")
